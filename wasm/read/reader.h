// Text to a table, or to errors. docs/input.md says what is accepted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/table.h"
#include "read/cell/number.h"
#include "read/findings.h"
#include "read/sheet/calendar.h"

namespace hyperinvest {

inline constexpr size_t kMaxTextBytes = size_t{32} << 20;

struct ReadOptions {
  std::optional<std::vector<std::string>> products;
  DecimalMark decimal = DecimalMark::kUndecided;
};

struct Reading {
  Diagnostics errors;
  Diagnostics notes;
  std::vector<std::string> allProducts;  // Often known in spite of errors.

  // The rest means something only when there are no errors.
  Table table;
  std::vector<uint32_t> rowStarts;  // Where each of the table's rows stands in the text.
  std::optional<Period> period;
  bool puzzleFormat = false;  // A count line over five bare columns.
};

// Tries the puzzle's own format, and then a sheet. The text is UTF-8.
// Time and memory are linear in its size.
Reading readTable(Text text, const ReadOptions& options = {});

// "789 months, Jan 1960 to Sep 2025 · 67 of 71 products · sold at the prices of Oct 2025".
std::string summaryOf(const Reading& reading);

}  // namespace hyperinvest
