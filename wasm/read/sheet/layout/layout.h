// Which of a few whole readings of a text leaves the least unexplained.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "read/findings.h"
#include "read/sheet/layout/rows.h"

namespace hyperinvest {

// Titles, and likewise footnotes, may take this much. More would be slow to tell from a table.
inline constexpr size_t kMaxSkippedBytes = 1 << 20;

// A text under one separator: titles, header lines and a count; price rows; footnotes.
struct Layout : Pattern {
  std::vector<Row> lines;         // All of them. What follows points into these.
  std::vector<const Row*> above;  // Before the prices, but for the count.
  const Cell* count = nullptr;
  std::vector<Row> headers;  // Those above that can be lined up over the columns.
  std::vector<const Row*> rows;
  std::vector<const Row*> badLines;  // Price rows of another width, and text between price rows.
  std::vector<const Row*> skipped;   // Sums and footnotes.
};

// Obeys a "sep=;" line. Reports an error unless the layout has price rows to go on with.
Layout findLayout(Text text, DecimalMark mark, Findings& findings);

}  // namespace hyperinvest
