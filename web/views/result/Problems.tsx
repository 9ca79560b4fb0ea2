// The errors that keep a table from being solved, with buttons for those that a choice fixes.

import { changeSettings } from "../../editor/editor.ts";
import type { Failure } from "../../engine/index.ts";
import type { Settings } from "../../state/inputs.ts";
import { joinedFiles } from "../../state/results.ts";
import { Diagnostics } from "../Diagnostics.tsx";
import "./Problems.css";

function remediesFor(report: Failure): [string, Partial<Settings>][] {
  const { errors, allProducts = [], earliestStart: from } = report;
  const has = (...codes: string[]) => errors.some(({ code }) => codes.includes(code));
  if (has("ambiguous-decimal")) {
    return [
      ["Decimal point: 1,234.5", { decimal: "point" }],
      ["Decimal comma: 1.234,5", { decimal: "comma" }],
    ];
  }
  if (from) return [[`Start in ${from.includes("-") ? from : `month ${from}`}`, { from }]];
  if (has("bad-period")) return [["Use all months", { from: "", to: "" }]];
  if (has("one-security") && joinedFiles.value.length < 2)
    return allProducts.slice(0, 8).map((name) => [`Use ${name}`, { products: [name] }]);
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
