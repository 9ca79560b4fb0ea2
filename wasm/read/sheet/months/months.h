// A period's table: one price a month, and a buy-back price.
#pragma once

#include "read/sheet/months/period.h"

namespace hyperinvest {

// Nothing if there is an error.
std::optional<MonthlyTable> makeMonthlyTable(const WideTable& wide, const Period& period,
                                             Findings& findings);

}  // namespace hyperinvest
