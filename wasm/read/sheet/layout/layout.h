// Stage 2: which of a few whole readings of a text leaves the least unexplained.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "read/findings.h"
#include "read/sheet/split.h"

namespace hyperinvest {

// Titles, and likewise footnotes, may take this much. More is no table, and slow to tell from one.
inline constexpr size_t kMaxSkippedBytes = 1 << 20;

inline constexpr size_t kMaxProducts = 1000;

// What a table's price rows have in common.
struct Pattern {
  char separator = kSpaces;
  size_t width = 0;  // Without columns at the end that are empty throughout.
  size_t indent = 0;
  size_t words = 0;
  std::optional<size_t> dateColumn;
};

// A text under one separator: titles, header lines and a count; price rows; footnotes.
struct Layout : Pattern {
  std::vector<Row> lines;         // All of them. What follows points into these.
  std::vector<const Row*> above;  // Before the prices, but for the count.
  const Cell* count = nullptr;
  std::vector<Row> headers;  // Those above that can be lined up over the columns.
  std::vector<const Row*> rows;
  std::vector<const Row*> intruders;  // Price rows of another width, and text between price rows.
  std::vector<const Row*> skipped;    // Sums and footnotes.
};

// Obeys a "sep=;" line. Reports an error unless the layout has price rows to go on with.
Layout findLayout(Text text, DecimalMark mark, Findings& findings);

// rows.cpp tells price rows from the lines around them.

// The pattern of most of the first rows that look like prices; none if there are no such rows.
std::optional<Pattern> patternOf(std::span<const Row> rows, char separator);

// Whether a row shows beyond doubt that the prices have begun.
bool isTypical(const Row& row, const Pattern& pattern);

enum class RowKind : uint8_t { kPrices, kSummary, kText };

// A row that nearly fits the pattern is a price row, so that its typo will be an error.
RowKind kindOf(const Row& row, const Pattern& pattern);

// header.cpp tells headers from titles.

// The lines that could be headers, with their cells lined up over the table's columns.
std::vector<Row> headerLines(const Layout& layout);

// Whether a line that does not fit the rows is their header all the same.
bool isPlainlyHeader(const Row& line, const Layout& layout);

// shape.cpp judges the layout as a whole.

// Refuses a layout that is no table at all: nothing more can be said of it.
void checkShape(const Layout& layout, Text text, Findings& findings);

// Refuses intruders, too few rows, and a count that disagrees with them. Notes the lines that are
// skipped, which the header that names the products is not.
void checkRows(const Layout& layout, const Row* header, bool labelled, Findings& findings);

}  // namespace hyperinvest
