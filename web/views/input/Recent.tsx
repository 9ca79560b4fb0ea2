// The work that other tables have replaced. One click brings it back.

import { useRef } from "preact/hooks";
import { replaceWork, takeStep, undoEdit } from "../../editor/editor.ts";
import { PUZZLE_RULES } from "../../state/inputs.ts";
import { showNotice, showProblem } from "../../state/notice.ts";
import { save } from "../../storage/currentWork.ts";
import type { Label } from "../../storage/format.ts";
import { clearRecent, recent } from "../../storage/recent.ts";
import { readWork } from "../../storage/savedWork.ts";
import { choicesIn } from "../ChangedSettings.tsx";
import { money } from "../format.ts";
import "./Recent.css";

const shortened = (text: string): string =>
  text
    .trim()
    .replaceAll("\n", ", ")
    .replace(/(?<=.{40}).+/, "…");

/** What tells apart two pieces with one summary. */
function particularsOf({ savedAt, settings, plan, printed }: Label): string {
  const when = new Date(savedAt).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const entered = [
    settings.amount !== PUZZLE_RULES.amount && `amount ${settings.amount}`,
    settings.lockIn !== PUZZLE_RULES.lockIn && `lock-in ${settings.lockIn}`,
    ...choicesIn(settings),
    plan && `plan: ${shortened(plan)}`,
    printed && `printed ${shortened(printed)}`,
  ];
  return [when, ...entered].filter(Boolean).join(" · ");
}

const showRefusal = (): void => showProblem("The browser refused to change what is saved.");

async function clear(): Promise<void> {
  const setKept = await clearRecent();
  let kept = true;
  const write = (keep: boolean) => {
    kept = keep;
    setKept(keep).catch(showRefusal);
  };
  takeStep({ read: () => kept, write, value: false });
  showNotice({ text: "Recent is cleared.", action: { name: "Bring it back", act: undoEdit } });
}

async function open({ id }: Label): Promise<void> {
  const work = await readWork(id);
  if (!work) return showProblem("This work can no longer be read from the browser's storage.");
  replaceWork(work);
  await save();
}

export function Recent() {
  const drawer = useRef<HTMLDetailsElement>(null);
  if (recent.value.length === 0) return null;
  // The button that was pressed goes away, and the drawer may too, so the focus has to move on.
  const thenMoveFocus = async (change: Promise<void>) => {
    const [own, settings] = [
      drawer.current,
      drawer.current?.parentElement?.querySelector(".drawer"),
    ];
    await change.catch(showRefusal);
    (recent.value.length > 0 ? own : settings)?.querySelector("summary")?.focus();
  };
  return (
    <details class="card drawer recent screen-only" ref={drawer}>
      <summary>
        Recent <span class="aside">{recent.value.length}</span>
      </summary>
      <div class="body">
        <ul aria-label="Recent">
          {recent.value.map((label) => (
            <li key={label.id}>
              <button type="button" onClick={() => thenMoveFocus(open(label))}>
                <span>
                  {label.summary.replace(/ · sold .*/, "")}{" "}
                  <small class="aside">{particularsOf(label)}</small>
                </span>{" "}
                <b>
                  {label.bestReturn === undefined
                    ? "not solved"
                    : money(label.bestReturn, undefined, label.currency ?? "USD")}
                </b>
              </button>
            </li>
          ))}
        </ul>
        <button type="button" onClick={() => thenMoveFocus(clear())}>
          Clear the list
        </button>
      </div>
    </details>
  );
}
