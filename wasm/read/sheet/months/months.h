// Stage 5: series to a table, with one price a month and a buy-back price, for a period.
#pragma once

#include "read/sheet/months/period.h"
#include "read/sheet/series/series.h"

namespace hyperinvest {

// Fills in the reading's table, its period and where its rows stand.
void makeMonths(const std::vector<Series>& all, const Calendar& calendar, const Span& span,
                Reading& reading, Findings& findings);

}  // namespace hyperinvest
