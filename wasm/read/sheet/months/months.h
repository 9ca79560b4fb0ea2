// A period's table: one price a month, and a buy-back price.
#pragma once

#include "read/sheet/months/period.h"

namespace hyperinvest {

// Fills in the reading's table, its period and where its rows stand.
void makeMonths(const WideTable& wide, const Span& span, Reading& reading, Findings& findings);

}  // namespace hyperinvest
