// Makes all parts trade on the days of monthly ones:
//
//     tin, daily    Jan 2: 5   Jan 30: 6   Feb 3: 7   Feb 28: 8   Mar 2: 9
//     oats, monthly            Jan 31: 2              Feb 29: 3             Mar 31: 4
//     tin, thinned             Jan 30: 6              Feb 28: 8   (it ends too long before Mar 31)
#pragma once

#include "read/sheet/series/prices.h"

namespace hyperinvest {

// It changes nothing unless one of several parts is monthly.
std::vector<Prices> thin(std::vector<Prices> parts, Findings& findings);

}  // namespace hyperinvest
