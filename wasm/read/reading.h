// What the reader is told, and what it makes of a text.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/table.h"
#include "read/cell/date.h"
#include "read/cell/number.h"
#include "read/findings.h"
#include "read/names.h"

namespace hyperinvest {

struct ReadOptions {
  std::optional<std::vector<std::string>> products;
  DecimalMark decimal = DecimalMark::kUndecided;
  // The first and the last month of buying, as "2020-01", a year or a month's number.
  std::optional<std::string> from;
  std::optional<std::string> to;
};

// Where a table's months lie in its text: as serial months if it is dated, else counted from 0.
struct TableDates {
  bool dated = false;
  int first = 0;
  std::string sale = "the last row";  // Or its date.

  std::string nameOf(int month) const {
    return dated ? nameOfMonth(month) : "month " + std::to_string(month + 1);
  }
};

// A product that the text offers.
struct Offer {
  std::string name;
  bool inPlay = true;
  Text leftOutAs;  // If it is in play only when it is chosen, why.
  size_t file = 0;
  std::string currency;
  bool goesWithCurrency = false;  // Picking its currency buys it; or any, if it has none.
  bool inQuestion = false;        // It is among the columns that the reader asks about.
  bool isLikelyPrice = false;
  std::optional<std::pair<int, int>> months;  // Of its first and last price, if those were read.
};

// The months that are bought, and the sale.
struct MonthlyTable {
  Table table;
  std::vector<uint32_t> rowStarts;  // Where each of the table's rows stands in the text.
  TableDates dates;
};

// In spite of errors, the offers are often known, and so is whether the table is dated.
struct Reading : MonthlyTable {
  Diagnostics errors;
  Diagnostics notes;
  std::vector<Offer> offers;
  ProductNames names;            // Of the offers.
  bool asksForCurrency = false;  // Unless products are chosen.
  std::string earliestStart;     // If months or legal plans are lacking, a value for `from`.
  bool hasDecimalComma = false;  // In a part that is in play.
  bool puzzleFormat = false;     // A count line over five bare columns.
  bool puzzleShape = false;      // Either of the two.

  size_t usualProducts() const { return std::ranges::count(offers, "", &Offer::leftOutAs); }
};

}  // namespace hyperinvest
