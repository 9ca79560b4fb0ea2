// One thing in several currencies is one product, in dollars. A header does not tell that, but the
// pound does: since 1949 it has been worth between one and three dollars.
//
//     Date,USD,GBP,EURO            Date,USD,GBP,EURO
//     2020-01-02,1520,1151,1358    2020-01-02,71.3,94.1,80.0
//     gold, three times            three currencies, in rupees
#pragma once

#include "read/sheet/series/products.h"

namespace hyperinvest {

// Of one part's products, marks "GBP (AM)" and "USD (PM)" as left out beside "USD (AM)".
void leaveOutOtherCurrencies(Products& products, const Part& part);

}  // namespace hyperinvest
