// Decides from the header and the first rows what each column is.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "read/findings.h"
#include "read/sheet/columns.h"
#include "read/sheet/head.h"

namespace hyperinvest {

inline constexpr size_t kMaxProducts = 1000;

// The columns that say which month a row is.
struct Labels {
  LabelKind kind = LabelKind::kNone;
  size_t column = 0;  // For kDateParts, the year's.
  size_t monthColumn = 0;
  std::optional<size_t> dayColumn;
  std::vector<size_t> twins;  // More columns of dates, as when series are pasted side by side.

  bool dated() const { return kind == LabelKind::kDates || kind == LabelKind::kDateParts; }
};

struct Layout {
  char separator;
  size_t width;
  Text body;
  std::optional<Text> count;
  Tally skipped;  // The lines above that are neither header nor count.
  std::optional<Row> header;
  Labels labels;
  std::vector<size_t> columns;       // All that are no labels.
  std::vector<size_t> priceColumns;  // Those of them that have a number in the first rows.
  std::optional<Text> oneSecurity;   // A line that heads the columns Open, High, Low and Close.

  bool bare() const { return !header && columns.size() == width; }
  bool fiveBare() const { return bare() && priceColumns.size() == 5; }
};

Layout findLayout(const Head& head, Findings& findings);

}  // namespace hyperinvest
