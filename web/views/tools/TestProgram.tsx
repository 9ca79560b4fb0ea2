// "Test my program": the user runs a pack of tests, and the page judges what that printed.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { LOOPS } from "../../engine/index.ts";
import { changeEntries, outputs } from "../../state/inputs.ts";
import { tested } from "../../state/tools.ts";
import { copy } from "../share.ts";
import { Marks } from "./Marks.tsx";
import { Pack } from "./Pack.tsx";
import "./TestProgram.css";

function Loop() {
  const shell = useSignal<keyof typeof LOOPS>(
    navigator.userAgent.includes("Windows") ? "PowerShell" : "Shell",
  );
  return (
    <>
      <div class="row">
        <select
          aria-label="Kind of terminal"
          value={shell.value}
          onChange={(event) => {
            shell.value = event.currentTarget.value as keyof typeof LOOPS;
          }}
        >
          {Object.keys(LOOPS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button type="button" onClick={() => copy(LOOPS[shell.value], "Loop copied.")}>
          Copy the loop
        </button>
      </div>
      <pre>{LOOPS[shell.value]}</pre>
    </>
  );
}

export function TestProgram() {
  const result = outputs.value.trim() && tested.latest.value;
  const verdict = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (result) verdict.current?.scrollIntoView({ block: "nearest" });
  }, [result]);
  return (
    <>
      <ol class="steps">
        <li>
          <p>Download the tests, and unzip them beside your program.</p>
          <Pack />
        </li>
        <li>
          <p>
            Run this there, with your own command in place of <code>./solution</code>.
          </p>
          <Loop />
        </li>
        <li>
          <label>
            Paste all that it printed
            <textarea
              rows={3}
              spellcheck={false}
              value={outputs.value}
              onInput={(event) => changeEntries({ outputs: event.currentTarget.value })}
            />
          </label>
        </li>
      </ol>
      <div
        class="verdict"
        ref={verdict}
        aria-live="polite"
        aria-busy={!!result && !tested.current.value}
      >
        {result && <Marks {...result} />}
      </div>
    </>
  );
}
