// The errors that keep a table from being solved, with buttons for those that a choice fixes.

import { asksForColumns } from "../../app/files.ts";
import { changeSettings } from "../../editor/editor.ts";
import type { Diagnostic, Failure, Product } from "../../engine/index.ts";
import type { Settings } from "../../state/inputs.ts";
import { solved } from "../../state/results.ts";
import { Diagnostics } from "../Diagnostics.tsx";
import "./Problems.css";

type Remedy = [name: string, change: Partial<Settings>];

/** The columns of one currency go together, in all files. Others keep what they have in play. */
function answersTo({ code, inFile }: Diagnostic): Remedy[] {
  const products = solved.latest.value?.contents?.products ?? [];
  const mixed = code === "several-currencies";
  const ofFile = products.filter(({ file }) => file === (inFile?.index ?? 0));
  const reason = ofFile.find(({ currency }) => currency)?.leftOutAs;
  const offered = mixed ? products.filter(({ leftOutAs }) => leftOutAs === reason) : ofFile;
  const using = (chosen: Product[]) => ({
    products: products.flatMap((each) => (each.inPlay || chosen.includes(each) ? each.name : [])),
  });
  const groupOf = ({ currency, name }: Product) => currency || name;
  const answers = [...new Set(offered.map(groupOf))].slice(0, 8).map((key): Remedy => {
    const group = offered.filter((each) => groupOf(each) === key);
    const name = group.length > 1 ? `the ${group.length} columns in ${key}` : group[0]?.name;
    return [`Use ${name}`, using(group)];
  });
  return mixed ? [...answers, ["Use all, as if in one currency", using(offered)]] : answers;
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
  const question = errors.find(asksForColumns);
  if (question) return answersTo(question);
  return has("unknown-product", "no-products") ? [["Use all products", { products: null }]] : [];
}

interface Props {
  report: Failure;
  stale: boolean;
  /** The button that was pressed goes away with its error, so the focus has to move on. */
  onFixed: () => void;
}

export function Problems({ report, stale, onFixed }: Props) {
  const choose = (change: Partial<Settings>) => {
    changeSettings(change);
    onFixed();
  };
  return (
    <div class="problems" aria-busy={stale}>
      <h3>{report.errors.length === 1 ? "One thing to fix first" : "Some things to fix first"}</h3>
      <Diagnostics label="Errors" items={report.errors} />
      <div class="row">
        {remediesFor(report).map(([name, change]) => (
          <button type="button" key={name} onClick={() => choose(change)}>
            {name}
          </button>
        ))}
      </div>
    </div>
  );
}
