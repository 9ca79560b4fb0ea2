// A solution of the puzzle in awk, which starts fast and needs no compiler.
export function solutionWith({ lockIn = 15 }) {
  return `#!/bin/sh
exec awk -v L=${lockIn} '
NR == 1 { m = $1; next }
{ for (j = 1; j <= 5; j++) price[NR - 1, j] = $j }
END {
  for (t = 1; t < m + L; t++) {
    best[t] = -1e9
    for (j = 1; j <= 5; j++) {
      sum[t, j] = sum[t - 1, j] + (t <= m ? 2520 / price[t, j] * price[m + 1, j] : 0)
      if (t < L) continue
      if (t == L || best[t - L] - sum[t - L, j] > entry[j]) entry[j] = best[t - L] - sum[t - L, j]
      if (entry[j] + sum[t, j] > best[t]) best[t] = entry[j] + sum[t, j]
    }
  }
  printf "%d\\n", best[m + L - 1]
}'
`;
}
