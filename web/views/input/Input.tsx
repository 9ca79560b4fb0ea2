// The editor with its buttons, and under it how the table was read.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { addFiles, inTurn, openFiles } from "../../app/files.ts";
import {
  canRedo,
  canUndo,
  mountEditor,
  redoEdit,
  replaceText,
  undoEdit,
} from "../../editor/editor.ts";
import { EXAMPLES, isExample, text } from "../../state/inputs.ts";
import { canAddFile, hasProductList, isDated, rules, solved } from "../../state/results.ts";
import { engineFailure } from "../../state/track.ts";
import { readFailed, saveFailed } from "../../storage/currentWork.ts";
import { Diagnostics } from "../Diagnostics.tsx";
import { ExampleMark } from "../ExampleMark.tsx";
import { counted, price, sign } from "../format.ts";
import { Recent } from "./Recent.tsx";
import { Settings } from "./Settings.tsx";
import "./Input.css";

const STATEMENT =
  "https://github.com/noisg/sg_noi_archive/blob/HEAD/2009/statements/noi_tasks_2009.pdf";

function FileButton({ name, onPick }: { name: string; onPick: (files: File[]) => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    inTurn(() => onPick(files));
    currentTarget.value = "";
  };
  return (
    <>
      <input type="file" multiple hidden ref={picker} onChange={pick} />
      <button type="button" class="quiet" onClick={() => picker.current?.click()}>
        {name}
      </button>
    </>
  );
}

interface HistoryProps {
  name: "Undo" | "Redo";
  possible: boolean;
  onClick: () => void;
}

function HistoryButton({ name, possible, onClick }: HistoryProps) {
  return (
    <button
      type="button"
      class="quiet history"
      aria-label={name}
      title={name}
      aria-disabled={!possible}
      data-repeats
      onClick={onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path
          d={
            name === "Undo"
              ? "M5 3 2 6l3 3M2 6h8a3.5 3.5 0 0 1 0 7H7"
              : "m11 3 3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h3"
          }
        />
      </svg>
    </button>
  );
}

function Toolbar() {
  return (
    <div class="toolbar screen-only">
      <h2>Prices</h2>
      {isExample.value && <span class="badge">Example</span>}
      <div class="row push">
        <FileButton name="Open file" onPick={openFiles} />
        {canAddFile.value && <FileButton name="Add file" onPick={addFiles} />}
        <button type="button" class="quiet" onClick={() => replaceText("")}>
          Clear
        </button>
        <HistoryButton name="Undo" possible={canUndo.value} onClick={undoEdit} />
        <HistoryButton name="Redo" possible={canRedo.value} onClick={redoEdit} />
      </div>
    </div>
  );
}

function Introduction() {
  const { amount, lockIn } = rules.value;
  return (
    <p class="rules screen-only">
      <a
        href={STATEMENT}
        target="_blank"
        rel="noreferrer"
        title="Singapore's NOI 2009: the statement"
      >
        Task INVEST
      </a>
      : each month {amount > 0 ? sign.value + price(amount) : "a fixed amount"} buys one product,
      and you go on buying it for at least {lockIn > 0 ? counted(lockIn, "month") : "the lock-in"},
      or to the end, when all is sold
      {isDated.value
        ? ". Drop several downloads together, or load the"
        : " at the last row's prices. Paste a table like the"}{" "}
      <button type="button" class="link" onClick={() => replaceText(EXAMPLES.puzzle)}>
        puzzle example
      </button>{" "}
      or the{" "}
      <button type="button" class="link" onClick={() => replaceText(EXAMPLES.sheet)}>
        spreadsheet example
      </button>
      .
    </p>
  );
}

function Reading() {
  const report = engineFailure.value ? ({ ok: false } as const) : solved.latest.value?.report;
  const refusal = text.value ? "Not solved: see the errors." : "No table yet.";
  return (
    <div class="reading" aria-busy={!solved.current.value && !engineFailure.value}>
      <p>{report?.ok ? report.summary : report ? refusal : "Reading…"}</p>
      {report?.ok && report.notes.length > 0 && !hasProductList.value && (
        <Diagnostics label="Notes" items={report.notes} />
      )}
      {(readFailed.value || saveFailed.value) && (
        <p class="flag screen-only" role="alert">
          {readFailed.value && "Saved work could not be read, and is left as it is. "}
          {saveFailed.value
            ? "The browser refused to save this work, or does not answer. It may be lost when you close or reload this tab."
            : "A reload tries again."}
        </p>
      )}
    </div>
  );
}

function revealDrawer({ target }: Event): void {
  if (target instanceof HTMLDetailsElement && target.open)
    target.scrollIntoView({ block: "nearest" });
}

export function Input({ productList }: { productList: ComponentChildren }) {
  return (
    <section
      class={hasProductList.value ? "input" : "input fitted"}
      aria-label="Input"
      onToggleCapture={revealDrawer}
    >
      <Introduction />
      <ExampleMark />
      <div class="card sheet">
        <Toolbar />
        <div class="editor screen-only" ref={mountEditor} />
        <Reading />
      </div>
      <Settings />
      {productList}
      <Recent />
    </section>
  );
}
