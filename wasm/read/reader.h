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

namespace hyperinvest {

inline constexpr size_t kMaxTextBytes = size_t{32} << 20;

struct ReadOptions {
  std::optional<std::vector<std::string>> products;
  DecimalMark decimal = DecimalMark::kUndecided;
  // The first and the last month of buying, as "2020-01", a year or a month's number.
  std::optional<std::string> from;
  std::optional<std::string> to;
};

// Where a table's months lie in its text: as serial months if it is dated, else counted from 0.
struct Period {
  bool dated = false;
  int first = 0;
  std::string sale = "the last row";  // Or its date.

  // "Jan 2020", or "month 7".
  std::string nameOf(int month) const;
};

// A product that is not in play unless it is chosen.
struct LeftOut {
  std::string product;
  Text reason;
};

struct Reading {
  Diagnostics errors;
  Diagnostics notes;
  // These are often known in spite of errors, and so is whether the period is dated.
  std::vector<std::string> allProducts;
  std::vector<std::string> covers;  // For each of them in a sheet, when it has prices.
  std::vector<LeftOut> leftOut;
  size_t leftOutButChosen = 0;

  // The rest means something only when there are no errors.
  Table table;
  std::vector<uint32_t> rowStarts;  // Where each of the table's rows stands in the text.
  Period period;
  bool puzzleFormat = false;  // A count line over five bare columns.
  bool puzzleShape = false;   // Either of the two.

  size_t usualProducts() const { return allProducts.size() - leftOut.size(); }
};

// Refuses a text that is too long, or is not text.
void checkText(Text text, Findings& findings);

// Tries the puzzle's own format, and then a sheet. The text is UTF-8.
// Time and memory are linear in its size.
Reading readTable(Text text, const ReadOptions& options = {});

// "789 months, Jan 1960 to Sep 2025 · 67 of 71 products · sold at the prices of 1 Oct 2025".
std::string summaryOf(const Reading& reading);

}  // namespace hyperinvest
