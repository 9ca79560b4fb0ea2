// Decides from the header and the first rows what each column is.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "read/findings.h"
#include "read/head.h"

namespace hyperinvest {

inline constexpr size_t kMaxProducts = 1000;

// The columns that say which month a row is.
struct Labels {
  enum class Kind : uint8_t { kNone, kDates, kDateParts, kMonthNames, kCounter };

  Kind kind = Kind::kNone;
  size_t column = 0;  // For kDateParts, the year's.
  size_t monthColumn = 0;
  std::optional<size_t> dayColumn;

  bool dated() const { return kind == Kind::kDates || kind == Kind::kDateParts; }
};

struct Layout {
  char separator;
  size_t width;
  Text body;
  std::optional<Text> count;
  std::optional<Row> header;
  Labels labels;
  std::vector<size_t> columns;       // All that are no labels.
  std::vector<size_t> priceColumns;  // Those of them that have a number in the first rows.
  Tally skipped;                     // The lines above that are neither header nor count.

  bool bare() const { return !header && columns.size() == width; }
  bool fiveBare() const { return bare() && priceColumns.size() == 5; }
};

Layout findLayout(const Head& head, Findings& findings);

}  // namespace hyperinvest
