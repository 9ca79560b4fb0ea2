// Sums up and prints the benchmark's timings.

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function printTable(columns, rows) {
  const lines = [
    columns,
    columns.map(() => "---"),
    ...rows.map((row) => columns.map((name) => row[name] ?? "")),
  ];
  console.log(`${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}
