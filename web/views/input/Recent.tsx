// The work that other tables have replaced. One click brings it back.

import { useRef } from "preact/hooks";
import { replaceWork, takeStep, undoEdit } from "../../editor/editor.ts";
import { PUZZLE_RULES } from "../../state/inputs.ts";
import { showNotice } from "../../state/notice.ts";
import { keepInRecent, recent, unstored } from "../../storage/currentWork.ts";
import type { Saved } from "../../storage/format.ts";
import { choicesIn } from "../ChangedSettings.tsx";
import { money } from "../format.ts";
import "./Recent.css";

/** What tells apart two pieces with one summary. */
function particularsOf(piece: Saved): string {
  const { savedAt, settings, plan, printed } = piece;
  const when = new Date(savedAt).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const entered = [
    settings.amount !== PUZZLE_RULES.amount && `amount ${settings.amount}`,
    settings.lockIn !== PUZZLE_RULES.lockIn && `lock-in ${settings.lockIn}`,
    ...choicesIn(settings),
    plan &&
      `plan: ${plan
        .trim()
        .replaceAll("\n", ", ")
        .replace(/(?<=.{40}).+/, "…")}`,
    printed && `printed ${printed}`,
    unstored.value.includes(piece) && "in this tab only",
  ];
  return [when, ...entered].filter(Boolean).join(" · ");
}

function clearRecent(): void {
  const pieces = recent.value;
  let kept = true;
  const write = (keep: boolean) => {
    kept = keep;
    keepInRecent(pieces, keep);
  };
  takeStep({ read: () => kept, write, value: false });
  showNotice({ text: "Recent is cleared.", action: { name: "Bring it back", act: undoEdit } });
}

export function Recent() {
  const drawer = useRef<HTMLDetailsElement>(null);
  if (recent.value.length === 0) return null;
  // The button that was pressed goes away, and the drawer may too, so the focus has to move on.
  const moveFocus = () => {
    const staying =
      recent.value.length > 0 ? drawer.current : drawer.current?.previousElementSibling;
    staying?.querySelector("summary")?.focus();
  };
  const open = (work: Saved) => {
    replaceWork(work);
    moveFocus();
  };
  const clear = () => {
    clearRecent();
    moveFocus();
  };
  return (
    <details class="card drawer recent screen-only" ref={drawer}>
      <summary>
        Recent <span class="aside">{recent.value.length}</span>
        {unstored.value.length > 0 && (
          <span class="flag" role="status">
            The browser's storage has no room for {unstored.value.length} of these, which will go
            when you close or reload this tab.
          </span>
        )}
      </summary>
      <div class="body">
        <ul aria-label="Recent">
          {recent.value.map((work) => (
            <li key={work.id}>
              <button type="button" onClick={() => open(work)}>
                <span>
                  {work.summary.replace(/ · sold .*/, "")}{" "}
                  <small class="aside">{particularsOf(work)}</small>
                </span>{" "}
                <b>{work.bestReturn === undefined ? "not solved" : money(work.bestReturn)}</b>
              </button>
            </li>
          ))}
        </ul>
        <button type="button" onClick={clear}>
          Clear the list
        </button>
      </div>
    </details>
  );
}
