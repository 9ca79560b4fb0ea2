// The editor with its buttons, and under it how the table was read.
import { useRef } from "preact/hooks";
import { openFiles } from "../../app/incoming.ts";
import { canUndo, mountEditor, replaceText, undoEdit } from "../../editor/editor.ts";
import { EXAMPLES, isExample, text } from "../../state/inputs.ts";
import { solved } from "../../state/results.ts";
import { saveFailed } from "../../storage/currentWork.ts";
import { Diagnostics } from "../Diagnostics.tsx";
import { ExampleMark } from "../ExampleMark.tsx";
import { Recent } from "./Recent.tsx";
import { Settings } from "./Settings.tsx";
import "./Input.css";

function Toolbar() {
  const picker = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    openFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return (
    <div class="toolbar screen-only">
      <h2>Prices</h2>
      {isExample.value && <span class="badge">Example</span>}
      <input type="file" hidden ref={picker} onChange={open} />
      <button type="button" class="quiet push" onClick={() => picker.current?.click()}>
        Open file
      </button>
      <button type="button" class="quiet" onClick={() => replaceText("")}>
        Clear
      </button>
      <button type="button" class="quiet" aria-disabled={!canUndo.value} onClick={undoEdit}>
        Undo
      </button>
    </div>
  );
}

function Reading() {
  const report = solved.latest.value?.report;
  const refusal = text.value ? "Not solved: see the errors." : "No table yet.";
  return (
    <div class="reading" aria-busy={!solved.current.value}>
      <p>{report?.ok ? report.summary : report ? refusal : "Reading…"}</p>
      {report?.ok && report.notes.length > 0 && <Diagnostics label="Notes" items={report.notes} />}
      {saveFailed.value && (
        <p>
          The browser's storage is blocked or full, so a reload will not keep this text. Clearing
          Recent may make room.
        </p>
      )}
    </div>
  );
}

export function Input() {
  return (
    <section class="input" aria-label="Input">
      <p class="rules screen-only">
        Each month $2,520 buys one product, which must be kept for 15 months, unless the table ends
        first; then all is sold. Paste one row of prices a month and a last row of buy-back prices,
        as in the{" "}
        <button type="button" class="link" onClick={() => replaceText(EXAMPLES.puzzle)}>
          puzzle example
        </button>{" "}
        or the{" "}
        <button type="button" class="link" onClick={() => replaceText(EXAMPLES.sheet)}>
          spreadsheet example
        </button>
        .
      </p>
      <ExampleMark />
      <div class="card sheet">
        <Toolbar />
        <div class="editor screen-only" ref={mountEditor} />
        <Reading />
      </div>
      <Settings />
      <Recent />
    </section>
  );
}
