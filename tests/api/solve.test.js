import { checkPlan, explainAnswer, makeTests, solve } from "hyperinvest";
import { describe, expect, test, vi } from "vitest";
import { plainTotal } from "../../build/package/format.js";
import { unpackRuns } from "../../build/package/schedule.js";
import { EVERY_MISREADING, puzzle, sheet, THREE_RUNS } from "../tables.js";

const firstError = async (report) => (await report).errors[0];

describe("solve", () => {
  test("reports the total and the schedule", async () => {
    expect(await solve(THREE_RUNS)).toEqual({
      ok: true,
      bestReturn: 816480,
      invested: 90720,
      months: 36,
      products: ["oil", "shares", "steel", "silver", "gold"],
      allProducts: ["oil", "shares", "steel", "silver", "gold"],
      leftOut: [],
      format: "puzzle",
      summary: "36 months · 5 products · sold at the prices of the last row",
      notes: [],
      schedule: [
        { product: "gold", firstMonth: 1, lastMonth: 18, units: 45360, proceeds: 408240 },
        { product: "silver", firstMonth: 19, lastMonth: 33, units: 37800, proceeds: 340200 },
        { product: "gold", firstMonth: 34, lastMonth: 36, units: 7560, proceeds: 68040 },
      ],
    });
  });

  test("is exact above 2^32", async () => {
    const { bestReturn } = await solve(`200000\n${"1 2 3 4 5\n".repeat(200_000)}9 9 9 9 9\n`);
    expect(bestReturn).toBe(4_536_000_000);
  });

  test("takes the amount, the lock-in and the products", async () => {
    expect((await solve(THREE_RUNS, { amount: 1 })).bestReturn).toBe(324);
    expect((await solve(THREE_RUNS, { lockIn: 1e15 })).schedule).toHaveLength(1);
    expect((await solve(THREE_RUNS, { products: ["OIL"] })).bestReturn).toBe(90720);
  });

  test("gives a spreadsheet's yearly rate, and what each product returns alone", async () => {
    expect(await solve("a,b\n,100\n5,110\n5,121", { amount: 100 })).toMatchObject({
      yearlyRate: expect.closeTo(1.1 ** 12 - 1),
      heldAlone: [
        { product: "a", total: null },
        { product: "b", total: 231 },
      ],
    });
  });

  test("dates the runs of a dated table", async () => {
    const { schedule } = await solve(sheet(14, 2));
    expect(schedule).toMatchObject([{ firstDate: "1990-01", lastDate: "1991-02" }]);
  });

  test("decodes UTF-8, UTF-16 and Windows-1252", async () => {
    const text = "\ufeffCafé €,b\n5,6\n7,8";
    const utf16 = Buffer.from(text, "utf16le");
    const windows = Buffer.from("Caf\xe9 \x80,b\n5,6\n7,8", "latin1");
    for (const input of [
      text,
      new TextEncoder().encode(text).buffer,
      utf16,
      Buffer.from(utf16).swap16(),
      new DataView(Uint8Array.from(utf16).buffer),
      windows,
    ]) {
      expect((await solve(input)).products).toEqual(["Café €", "b"]);
    }
  });

  test("takes a detached buffer for an empty one", async () => {
    const buffer = new ArrayBuffer(8);
    const inputs = [buffer, new Uint8Array(buffer), new DataView(buffer)];
    structuredClone(buffer, { transfer: [buffer] });
    for (const input of inputs) expect((await firstError(solve(input))).code).toBe("no-prices");
  });

  test("reads its arguments when it is called", async () => {
    const options = { lockIn: 1, products: ["silver", "gold"] };
    const first = solve(THREE_RUNS, options);
    options.lockIn = 36;
    options.products.pop();
    const second = solve(THREE_RUNS, options);
    expect([(await first).bestReturn, (await second).bestReturn]).toEqual([816480, 393120]);
  });

  test("counts columns as the editor does", async () => {
    expect(await firstError(solve("n,a,b\n😀é,1,2\n😀é,3,oops"))).toMatchObject({
      line: 3,
      column: 7,
      length: 4,
      source: "table",
    });
  });

  test("places an error in its file too", async () => {
    const error = await firstError(
      solve("==> a <==\n2020-01,5\n2020-02,6\n==> b <==\n2020-01,5\n2020-02,x"),
    );
    expect([error.line, error.inFile]).toEqual([6, { index: 1, path: "b", line: 2 }]);
  });

  test.each([
    [undefined, {}, "bad-input"],
    [THREE_RUNS, { amount: 0 }, "bad-amount"],
    [THREE_RUNS, { amount: 1e9 + 1 }, "bad-amount"],
    [THREE_RUNS, { amount: "5" }, "bad-amount"],
    [THREE_RUNS, { lockIn: 1.5 }, "bad-lock-in"],
    [THREE_RUNS, { decimal: "dot" }, "bad-decimal"],
    [THREE_RUNS, { products: [] }, "no-products"],
    [THREE_RUNS, { products: [7] }, "unknown-product"],
  ])("reports bad input and does not throw (%#)", async (table, options, code) => {
    expect((await firstError(solve(table, options))).code).toBe(code);
  });

  test("takes 32 MiB and no more", async () => {
    const full = THREE_RUNS.padEnd(32 * 2 ** 20);
    expect((await solve(full)).bestReturn).toBe(816480);
    for (const over of [`${full} `, Buffer.from(`${full} `), `${full.slice(0, -1)}é`]) {
      expect((await firstError(solve(over))).code).toBe("too-large");
    }
  });

  test("takes 1 MiB of titles or footnotes and no more", async () => {
    const prose = `${"x".repeat(999)}\n`.repeat(1100);
    expect((await firstError(solve(prose + THREE_RUNS))).message).toMatch("limit for titles");
    expect((await firstError(solve(THREE_RUNS + prose))).message).toMatch("limit for footnotes");
  });

  test("does not grow its memory over repeated calls", async () => {
    const instantiate = vi.spyOn(WebAssembly, "instantiate");
    const { default: createEngine } = await import("#engine");
    const engine = await createEngine({ unpackRuns });
    const { instance } = await instantiate.mock.results.at(-1).value;
    const memory = Object.values(instance.exports).find(
      (each) => each instanceof WebAssembly.Memory,
    );
    const table = puzzle(10_000);
    const settings = { amount: 1, lockIn: 15, products: ["oil", "gold"], decimal: "point" };
    const round = () => {
      engine.solveInDetail(table, settings);
      engine.solve(`${table}1 2`, settings);
      engine.checkPlan(table, settings, "oil 10000");
      return engine.solve(table, settings).months;
    };
    expect(round()).toBe(10_000);
    const size = memory.buffer.byteLength;
    for (let time = 0; time < 100; time++) round();
    expect(memory.buffer.byteLength).toBe(size);
  });
});

describe("explainAnswer", () => {
  test.each(
    Object.entries({
      "lock-in-too-short": 410532,
      "lock-in-too-long": 401031,
      "short-first-run": 419815,
      "full-last-run": 397448,
      "fixed-blocks": 397743,
      "never-switch": 387963,
      "no-lock-in": 644532,
      "profit-not-total": 284229,
      "sold-at-last-month": 315935,
      "divides-first": 375480,
    }),
  )("names %s", async (id, printed) => {
    const { correct, matches } = await explainAnswer(EVERY_MISREADING, printed);
    expect([correct, matches[0].id]).toEqual([false, id]);
  });

  test("accepts the total as it is printed, at any amount", async () => {
    for (const amount of [0.01, 0.03, 1e9]) {
      for (let sale = 1; sale < 400; sale++) {
        const table = `a\n${amount < 1 ? 2 : 0.0007}\n${sale}.0`;
        const printed = plainTotal((await solve(table, { amount })).bestReturn);
        expect((await explainAnswer(table, printed, { amount })).correct, printed).toBe(true);
      }
    }
  });

  test("knows the right answer, however it is written", async () => {
    for (const printed of [402669, 402669n, " 402669\n", "$402,669.00"]) {
      expect(await explainAnswer(EVERY_MISREADING, printed)).toMatchObject({
        correct: true,
        matches: [],
      });
    }
    expect((await firstError(explainAnswer(EVERY_MISREADING, "many"))).code).toBe("bad-number");
  });
});

describe("checkPlan", () => {
  test("scores a legal plan, and places the faults of others", async () => {
    expect(await checkPlan(THREE_RUNS, "oil 36")).toMatchObject({
      legal: true,
      planReturn: 90720,
      shortfall: 725760,
      violations: [],
    });
    expect(await checkPlan(THREE_RUNS, "gold 15\noil 14\nsteel 7")).toMatchObject({
      legal: false,
      planReturn: null,
      violations: [{ month: 30 }],
    });
    expect(await firstError(checkPlan(THREE_RUNS, "oil 3\n tin 3"))).toMatchObject({
      source: "plan",
      line: 2,
      column: 2,
      length: 3,
    });
  });

  test("takes dates, and gives them", async () => {
    const { violations } = await checkPlan(
      sheet(20, 2),
      "Fund 1 Jan\u00a01990–Mar\u00a01990, Fund 2 1990-04 to 1991-08",
    );
    expect(violations).toEqual([
      { month: 4, message: expect.stringMatching(/^Month 4 \(Apr 1990\): /) },
    ]);
  });

  test("confirms the solver's schedules", async () => {
    for (const table of [sheet(300, 9), ...(await makeTests()).map(({ input }) => input)]) {
      const { schedule, bestReturn } = await solve(table);
      const plan = schedule
        .map((run) => `${run.product} ${run.lastMonth - run.firstMonth + 1}`)
        .join("\n");
      expect(await checkPlan(table, plan)).toMatchObject({
        legal: true,
        planReturn: bestReturn,
        shortfall: 0,
      });
    }
  });
});

test("makeTests gives the bytes of the native build, and others for another seed", async () => {
  const checksumOf = (tests) => {
    const bytes = Buffer.from(
      tests
        .slice(0, 30)
        .map(({ name, input, output }) => name + input + output)
        .join(""),
    );
    return bytes.reduce((sum, byte) => (Math.imul(sum, 31) + byte) >>> 0, 0);
  };
  expect(checksumOf(await makeTests({ seed: 1 }))).toBe(3075374465);
  expect(checksumOf(await makeTests({ seed: 2 }))).not.toBe(3075374465);
});
