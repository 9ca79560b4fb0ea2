// How figures are written for other programs to read.

/** Digits alone for a whole total, else two decimals. */
export function plainTotal(total: number): string {
  return total.toFixed(Number.isInteger(total) ? 0 : 2);
}

/** "2020-01", from the months since January of the year 0. */
export function isoMonth(serial: number): string {
  const year = String(Math.floor(serial / 12)).padStart(4, "0");
  return `${year}-${String((serial % 12) + 1).padStart(2, "0")}`;
}
