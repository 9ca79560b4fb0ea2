// "Test my program": the user runs a pack of tests, and the page judges what that printed.
import { type Signal, useSignal } from "@preact/signals";
import { TERMINALS } from "../../engine/index.ts";
import { outputs } from "../../state/inputs.ts";
import { pastedRounds, tested } from "../../state/tools.ts";
import { copy } from "../share.ts";
import { Marks } from "./Marks.tsx";
import { Pack } from "./Pack.tsx";
import { Verdict } from "./Verdict.tsx";
import "./TestProgram.css";

type Terminal = keyof typeof TERMINALS;

function Loop({ terminal }: { terminal: Signal<Terminal> }) {
  const { loop } = TERMINALS[terminal.value];
  return (
    <>
      <div class="row">
        <select
          aria-label="Kind of terminal"
          value={terminal.value}
          onChange={(event) => {
            terminal.value = event.currentTarget.value as Terminal;
          }}
        >
          {Object.keys(TERMINALS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button type="button" onClick={() => copy(loop, "Loop copied.")}>
          Copy the loop
        </button>
      </div>
      <pre>{loop}</pre>
    </>
  );
}

export function TestProgram() {
  const terminal = useSignal<Terminal>(
    navigator.userAgent.includes("Windows") ? "PowerShell" : "Shell",
  );
  const result = outputs.value.trim() && tested.latest.value;
  const seed = tested.latest.value?.round.seed ?? "1";
  return (
    <>
      <ol class="steps">
        <li>
          <p>Download the tests, and unzip them beside your program.</p>
          <Pack key={seed} firstSeed={seed} />
        </li>
        <li>
          <p>
            Run this there, with your own command in place of <code>./solution</code>. If it hangs,
            press Ctrl+C and paste what is there. This page measures no time;{" "}
            <code>hyperinvest stress</code> does.
          </p>
          <Loop terminal={terminal} />
        </li>
        <li>
          <label>
            Paste all that it printed
            <textarea
              rows={3}
              spellcheck={false}
              value={outputs.value}
              onInput={(event) => {
                outputs.value = event.currentTarget.value;
              }}
            />
          </label>
        </li>
      </ol>
      <Verdict of={result} busy={!tested.current.value} pastes={pastedRounds.value}>
        {result && <Marks {...result} oneTest={TERMINALS[terminal.value].oneTest} />}
      </Verdict>
    </>
  );
}
