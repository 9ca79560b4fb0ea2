// The errors that keep a table from being solved, with buttons for those that a choice fixes.

import { asksForColumn } from "../../app/files.ts";
import { changeSettings } from "../../editor/editor.ts";
import { type Diagnostic, type Failure, NOT_STARTED, type Product } from "../../engine/index.ts";
import type { Settings } from "../../state/inputs.ts";
import { solved } from "../../state/results.ts";
import { Diagnostics } from "../Diagnostics.tsx";
import { keepFocusNear } from "../focus.ts";
import { namesOf } from "../format.ts";
import "./Problems.css";

type Remedy = [name: string, change: Partial<Settings>];

/** The likely price comes first. Other files keep what they have in play. */
function answersTo({ inFile }: Diagnostic): Remedy[] {
  const products = solved.latest.value?.contents?.products ?? [];
  const use = (label: string, chosen: Product[]): Remedy => {
    const stays = (each: Product) =>
      each.inPlay || !(each.inQuestion || each.leftOutAs || each.currency);
    const using = products.filter((each) => chosen.includes(each) || stays(each));
    return [`Use ${label}`, { products: using.map(({ name }) => name) }];
  };
  const asked = products.filter(({ inQuestion }) => inQuestion);
  const likely = asked.filter(({ isLikelyPrice }) => isLikelyPrice);
  const usual = asked.filter(({ leftOutAs }) => !leftOutAs);
  const singles = [...new Set([...likely, ...asked])]
    .filter(({ file }) => file === (inFile?.index ?? 0))
    .slice(0, 8);
  return [
    ...(likely.length > 1 ? [use(namesOf(likely.map(({ name }) => name)), likely)] : []),
    ...singles.map((each) => use(each.name, [each])),
    ...(usual.length > 1 ? [use("all", usual)] : []),
  ];
}

function remediesFor({ errors, earliestStart: from }: Failure): Remedy[] {
  const has = (...codes: string[]) => errors.some(({ code }) => codes.includes(code));
  if (has("ambiguous-decimal")) {
    return [
      ["Decimal point: 1,234.5", { decimal: "point" }],
      ["Decimal comma: 1.234,5", { decimal: "comma" }],
    ];
  }
  if (from) return [[`Start in ${from.includes("-") ? from : `month ${from}`}`, { from }]];
  if (has("bad-period")) return [["Use all months", { from: "", to: "" }]];
  const question = errors.find(asksForColumn);
  if (question) return answersTo(question);
  return has("unknown-product", "no-products") ? [["Use all products", { products: null }]] : [];
}

export function Problems({ report, stale }: { report: Failure; stale: boolean }) {
  const choose = (change: Partial<Settings>) => (event: { currentTarget: HTMLElement }) => {
    keepFocusNear(event);
    changeSettings(change);
  };
  return (
    <div class="problems" aria-busy={stale}>
      <h3>{report.errors.length === 1 ? "One thing to fix first" : "Some things to fix first"}</h3>
      <Diagnostics label="Errors" items={report.errors} />
      <div class="row screen-only">
        {remediesFor(report).map(([name, change]) => (
          <button type="button" key={name} onClick={choose(change)}>
            {name}
          </button>
        ))}
      </div>
      {report.errors.some(asksForColumn) && <p class="aside">Or tick several under Products.</p>}
    </div>
  );
}

export function EngineFailure({ cause }: { cause: string }) {
  return (
    <div class="problems">
      <h3>{cause === NOT_STARTED ? cause : "The solver stopped"}</h3>
      <p>
        {cause === NOT_STARTED
          ? "It needs a browser and a host that allow WebAssembly and a worker."
          : `The browser reports: ${cause}.`}{" "}
        Your text is kept, and the next edit tries again.
      </p>
    </div>
  );
}
