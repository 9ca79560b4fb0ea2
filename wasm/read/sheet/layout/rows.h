// Tells price rows from the lines around them.
#pragma once

#include <optional>
#include <span>

#include "read/sheet/split.h"

namespace hyperinvest {

// Where the rows have their dates, be they written out or numbers.
struct DatePlace {
  size_t column;
  Text name;
};

// What a table's price rows have in common.
struct Pattern {
  char separator = kSpaces;
  size_t width = 0;  // Without columns at the end that are empty throughout.
  size_t indent = 0;
  size_t words = 0;
  std::optional<size_t> dateColumn;  // Of dates that are written out.
  std::optional<DatePlace> datePlace;
};

// Stooq ends a row before its volume if there is none. Such a row gets an empty cell, unless it
// seems to have lost a price instead, or is the last and alone: that may be cut off.
void addMissingVolumes(std::span<Row> lines);

// The pattern of most of the first rows that look like prices; none if there are no such rows.
std::optional<Pattern> patternOf(std::span<const Row> rows, char separator);

// A date and "0.25 Dividend", as on Yahoo's page.
bool isEvent(const Row& row);

// Whether a line has the rows' shape, and a date where they have theirs.
bool isDatedLikeTheRows(const Row& row, const Pattern& pattern);

// Whether a row shows beyond doubt that the prices have begun.
bool isTypical(const Row& row, const Pattern& pattern);

// A summary, such as a total or a dividend, may stand between price rows. Text may not.
enum class RowKind : uint8_t { kPrices, kSummary, kText };

// A row that nearly fits the pattern is a price row, so that its typo will be an error.
RowKind kindOf(const Row& row, const Pattern& pattern);

}  // namespace hyperinvest
