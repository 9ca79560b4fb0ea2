// Stage 5: series to a table, with one price a month and a buy-back price, for the chosen period.
#pragma once

#include "read/reader.h"
#include "read/sheet/series/series.h"

namespace hyperinvest {

// Fills in the reading's table, its period and where its rows stand.
void makeMonths(const std::vector<Series>& all, const Calendar& calendar,
                const ReadOptions& options, Reading& reading, Findings& findings);

}  // namespace hyperinvest
