// How figures are written for other programs to read.

/** Digits alone for a whole total, else two decimals. */
export function plainTotal(total: number): string {
  return total.toFixed(Number.isInteger(total) ? 0 : 2);
}
