// What one would use in place of Hyperinvest. Each goes from text to the total and its runs.
const AMOUNT = 2520;
const LOCK_IN = 15;

/** `split`, `Number`, and a state for each product and each month of its lock-in. */
export function everyday(text) {
  const lines = text.trim().split("\n");
  const months = Number(lines[0]);
  const rows = lines.slice(1).map((line) => line.split(" ").map(Number));
  const buyBack = rows[months];
  const width = buyBack.length;
  const states = buyBack.map(() => new Array(LOCK_IN).fill(-Infinity));
  const leaders = new Uint8Array(months);
  const matured = new Uint8Array(months * width);
  let free = 0;
  for (let month = 0; month < months; month++) {
    let next = -Infinity;
    for (let product = 0; product < width; product++) {
      const gain = (AMOUNT / rows[month][product]) * buyBack[product];
      const held = states[product];
      if (held[LOCK_IN - 2] > held[LOCK_IN - 1]) {
        held[LOCK_IN - 1] = held[LOCK_IN - 2];
        matured[month * width + product] = 1;
      }
      held[LOCK_IN - 1] += gain;
      for (let age = LOCK_IN - 2; age > 0; age--) held[age] = held[age - 1] + gain;
      held[0] = free + gain;
      if (held[LOCK_IN - 1] > next) {
        next = held[LOCK_IN - 1];
        leaders[month] = product;
      }
    }
    free = next;
  }

  const total = Math.max(...states.flat());
  let product = states.findIndex((held) => held.includes(total));
  let age = states[product].indexOf(total);
  const runs = [];
  for (let end = months; end > 0; product = leaders[end - 1], age = LOCK_IN - 1) {
    let last = end - 1;
    if (age === LOCK_IN - 1) while (!matured[last * width + product]) last--;
    runs.push({ product, firstMonth: last - age + 1, lastMonth: end });
    end = last - age;
  }
  return { total, runs: runs.reverse() };
}

/** O(months × products) on typed arrays. A cell's proceeds are `gains[product * 16 + cell]`. */
export function tuned(text) {
  const bytes = new TextEncoder().encode(text);
  let start = 0;
  let months = 0;
  while (bytes[start] !== 10) months = months * 10 + bytes[start++] - 48;
  start++;
  const gains = new Float64Array(5 * 16);
  for (let product = 0; product < 5; product++) {
    const buyBack = bytes[start + months * 10 + product * 2] - 48;
    for (let price = 1; price <= 9; price++)
      gains[product * 16 + price] = (AMOUNT / price) * buyBack;
  }

  // Only the last 16 months' totals are needed, so they stay in the cache.
  const best = new Float64Array(16).fill(-Infinity);
  const sums = new Float64Array(16 * 5);
  const entries = new Float64Array(5).fill(-Infinity);
  const begins = new Int32Array(5);
  const pointers = new Int32Array(months + 1);
  best[0] = 0;
  for (let end = 1, at = start; end <= months; end++, at += 10) {
    const begin = end - LOCK_IN;
    const before = begin >= 0 ? best[begin & 15] : -Infinity;
    let top = -Infinity;
    let pointer = 0;
    for (let product = 0; product < 5; product++) {
      const sum =
        sums[((end - 1) & 15) * 5 + product] + gains[product * 16 + (bytes[at + product * 2] & 15)];
      sums[(end & 15) * 5 + product] = sum;
      const entry = before - sums[(begin & 15) * 5 + product];
      if (entry > entries[product]) {
        entries[product] = entry;
        begins[product] = begin;
      }
      if (entries[product] + sum > top) {
        top = entries[product] + sum;
        pointer = begins[product] * 8 + product;
      }
    }
    best[end & 15] = top;
    pointers[end] = pointer;
  }

  let total = best[months & 15];
  for (let begin = Math.max(0, months - LOCK_IN + 1); begin < months; begin++) {
    for (let product = 0; product < 5; product++) {
      const tail = sums[(months & 15) * 5 + product] - sums[(begin & 15) * 5 + product];
      if (best[begin & 15] + tail > total) {
        total = best[begin & 15] + tail;
        pointers[months] = begin * 8 + product;
      }
    }
  }
  const runs = [];
  for (let end = months; end > 0; end = pointers[end] >> 3) {
    runs.push({ product: pointers[end] & 7, firstMonth: (pointers[end] >> 3) + 1, lastMonth: end });
  }
  return { total, runs: runs.reverse() };
}

/**
 * The integer programme: x says that a product is bought in a month, and s that a run of it begins
 * there. The lock-in is the tight "minimum up time" constraint of unit commitment.
 */
export function integerProgramme(highs, text) {
  const [, ...rows] = text
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
  const buyBack = rows.pop();
  const objective = [];
  const constraints = [];
  const binaries = [];
  rows.forEach((prices, month) => {
    constraints.push(`${prices.map((_, product) => `x${month}_${product}`).join(" + ")} = 1`);
    prices.forEach((price, product) => {
      const x = `x${month}_${product}`;
      const starts = [];
      for (let begin = Math.max(0, month - LOCK_IN + 1); begin <= month; begin++) {
        starts.push(`s${begin}_${product}`);
      }
      objective.push(`${(AMOUNT / price) * buyBack[product]} ${x}`);
      constraints.push(
        `${starts.at(-1)} - ${x}${month > 0 ? ` + x${month - 1}_${product}` : ""} >= 0`,
      );
      constraints.push(`${starts.join(" + ")} - ${x} <= 0`);
      binaries.push(x);
    });
  });
  const model = [
    "Maximize",
    objective.join(" + "),
    "Subject To",
    ...constraints,
    "Binary",
    ...binaries,
    "End",
  ];
  return { total: highs.solve(model.join("\n"), { mip_rel_gap: 0 }).ObjectiveValue };
}
