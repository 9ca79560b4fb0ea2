// Links and saved work hold ticks and plans by name, and a name must go on meaning its column.
import { readFileSync } from "node:fs";
import { checkPlan } from "hyperinvest";
import { expect, test } from "vitest";

// For each release, the names that it stored and what each returned alone. Entries never change.
const STORED = JSON.parse(readFileSync(new URL("stored-names.json", import.meta.url)));

test.each(STORED)("stored ticks and plans mean the same columns: %#", async ({ text, totals }) => {
  for (const [release, byName] of Object.entries(totals)) {
    for (const [name, total] of Object.entries(byName)) {
      for (const products of [[name], Object.keys(byName)]) {
        const report = await checkPlan(text, `${name} 1`, { products });
        expect(report.planReturn, `${name} in ${release}`).toBeCloseTo(total, 1);
        expect(report.products).toHaveLength(products.length);
      }
    }
  }
});
