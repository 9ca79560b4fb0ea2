// Made-up tables for the tests and the benchmark. The same arguments give the same text.

function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

const linesOf = (count, line) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");

/** A puzzle input with random prices. */
export function puzzle(months, seed = 1) {
  const random = randomFrom(seed);
  const digit = () => 1 + Math.floor(random() * 9);
  return `${months}\n${linesOf(months + 1, () => [digit(), digit(), digit(), digit(), digit()].join(" "))}`;
}

/** A count line over many columns of decimal prices. */
export function wideDecimals(months, width) {
  const random = randomFrom(1);
  const row = () => Array.from({ length: width }, () => (1 + random() * 999).toFixed(2)).join(" ");
  return `${months}\n${linesOf(months + 1, row)}`;
}

/** A CSV file with a header and dates from January 1990. */
export function sheet(months, width, cellOf = (price) => price.toFixed(2)) {
  const random = randomFrom(1);
  const prices = Array.from({ length: width }, () => 100);
  const header = ["Date", ...prices.map((_, index) => `Fund ${index + 1}`)].join();
  const row = (month) => {
    for (const index of prices.keys()) prices[index] = 1 + prices[index] * (0.89 + random() * 0.2);
    const date = `${1990 + Math.floor(month / 12)}-${String((month % 12) + 1).padStart(2, "0")}`;
    return [date, ...prices.map((price, column) => cellOf(price, month, column))].join();
  };
  return `${header}\n${linesOf(months + 1, row)}`;
}

/** The same with a row for each day. */
export function dailyRows(days, width) {
  let day = 0;
  const dateOf = () => new Date(Date.UTC(1990, 0, ++day)).toISOString().slice(0, 10);
  return sheet(days, width, (price) => price.toFixed(6)).replace(/^[\d-]+/gm, dateOf);
}

/** Gold is cheap for 18 months, then silver for 15, then gold for 3: 36 × 2520 × 9 = 816480. */
export const THREE_RUNS = `36\n${"9 9 9 9 1\n".repeat(18)}${"9 9 9 1 9\n".repeat(15)}${"9 9 9 9 1\n".repeat(3)}9 9 9 9 9\n`;

/** The first ten misreadings each give another number here; the right one is 402669. */
export const EVERY_MISREADING = `47\n${`
32528 88742 81771 85426 11191 74719 48894 64485 17923 52697 94558 97184
77369 62892 39768 18157 33941 49947 96685 91793 99471 86949 78676 19968
14393 29512 21815 45236 52335 93558 68821 57674 52594 71417 31389 79498
49176 71534 15225 53753 19148 39174 62474 82759 81675 13463 67452 79698`
  .match(/\d+/g)
  .map((row) => `${[...row].join(" ")}\n`)
  .join("")}`;
