// A solution of the puzzle in awk, which starts fast and needs no compiler. Each part can slip.
export function solutionWith({
  lockIn = "15",
  months = "m",
  products = "5",
  print = 'printf "%d\\n", answer',
}) {
  return `#!/bin/sh
exec awk '
NR == 1 { m = $1; next }
{ for (j = 1; j <= 5; j++) price[NR - 1, j] = $j }
END {
  n = ${months}
  for (t = 1; t <= n + 14; t++) {
    L = ${lockIn}
    best[t] = -1e9
    for (j = 1; j <= ${products}; j++) {
      sum[t, j] = sum[t - 1, j] + (t <= n ? 2520 / price[t, j] * price[m + 1, j] : 0)
      if (t < L) continue
      if (t == L || best[t - L] - sum[t - L, j] > entry[j]) entry[j] = best[t - L] - sum[t - L, j]
      if (entry[j] + sum[t, j] > best[t]) best[t] = entry[j] + sum[t, j]
    }
  }
  answer = best[n + 14]
  ${print}
}'
`;
}
