// A period's table: one price a month, and a buy-back price.
#pragma once

#include "read/sheet/months/period.h"

namespace hyperinvest {

// The month after the last one of the period that has no row, if that leaves a month to buy in.
std::optional<int> startAfterMissingMonths(const WideTable& wide, const Period& period);

// Nothing if there is an error.
std::optional<MonthlyTable> makeMonthlyTable(const WideTable& wide, const Period& period,
                                             Findings& findings);

}  // namespace hyperinvest
