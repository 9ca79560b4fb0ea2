import { expect, test } from "vitest";
import { differences } from "../../web/views/runs.ts";

const run = (product, firstMonth, lastMonth) => ({ product, firstMonth, lastMonth });

test("two plans differ only in the months in which they buy other products", () => {
  const best = [run("oil", 1, 15), run("gold", 16, 36)];
  expect(differences(best, best)).toEqual([]);
  expect(differences(best, [run("oil", 1, 18), run("gold", 19, 34), run("tin", 35, 36)])).toEqual([
    run("oil", 16, 18),
    run("tin", 35, 36),
  ]);
});
