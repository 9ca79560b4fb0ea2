// A period's table: one price a month, and a buy-back price.
#pragma once

#include "read/sheet/months/period.h"

namespace hyperinvest {

// Nothing if there is an error.
std::optional<Months> makeMonths(const WideTable& wide, const Span& span, Findings& findings);

}  // namespace hyperinvest
