// Turns dated rows into consecutive months, oldest first.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "read/findings.h"
#include "read/sheet/labels.h"

namespace hyperinvest {

// As serial months.
struct Period {
  int firstMonth;
  std::optional<int> buyBackMonth;  // None if that row's label is a word.
};

struct Calendar {
  std::vector<uint32_t> rows;  // The row of each month, then the buy-back row.
  Period period{};
};

// `rowCount` is one more than there are dates if the last row's label is a word. `hasTextColumn`
// helps to explain a repeated date.
Calendar arrangeMonths(std::vector<DatedRow> dates, size_t rowCount, bool hasTextColumn,
                       Findings& findings);

}  // namespace hyperinvest
