// What a cell or a row looks like by itself, before the table's layout is known.
#pragma once

#include <cstddef>
#include <cstdint>

#include "read/sheet/split.h"

namespace hyperinvest {

// How many cells of each kind a row or a column has. Empty cells are not counted.
struct Census {
  size_t numbers = 0;
  size_t gaps = 0;
  size_t dates = 0;
  size_t labels = 0;  // "Jan", "Month 7".
  size_t words = 0;

  void add(Text cell);
  size_t all() const { return numbers + gaps + dates + labels + words; }
};

Census censusOf(const Row& row);

enum class RowKind : uint8_t { kBlank, kText, kSummary, kPrices };

RowKind kindOf(const Row& row, char separator);

// Whether a line of text, right beside rows that fill `width` columns, is rather one of them gone
// wrong: all its cells start with digits, it has another separator, or, beside five bare columns,
// it has five cells with a lone digit among them.
bool isMistypedRow(const Row& row, size_t width, bool fiveBare);

// Whether a row lists dates or months, over one that has a price for each of them.
bool runsAcross(const Row& row, const Row& below);

// A row with one cell, which is a whole number with or without a sign.
bool isLoneWholeNumber(const Row& row);

}  // namespace hyperinvest
