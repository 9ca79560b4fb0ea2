// Which months are bought, and when all is sold.
#pragma once

#include "read/reading.h"
#include "read/sheet/months/cut.h"

namespace hyperinvest {

struct MonthRange {
  int from;
  int to;
};

// The months of buying, and the sale.
struct Period : MonthRange {
  const Moment* soldAtLatest;  // If null, all is sold in the month after `to`.

  int saleMonth() const { return soldAtLatest ? soldAtLatest->month : to + 1; }
};

// The table's own months, unless the options name others. Nothing if there is an error.
std::optional<Period> choosePeriod(const WideTable& table, const ReadOptions& options,
                                   Findings& findings);

}  // namespace hyperinvest
