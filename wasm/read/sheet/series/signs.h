// The currency signs that stand in the rows: "$5", "5 €", or "EUR" in a column of its own.
#pragma once

#include "read/sheet/series/prices.h"

namespace hyperinvest {

// What a row says of a price's currency. Either may be empty.
struct Signs {
  Text sign;
  std::string code;  // From the column "Currency", unless the sign rules it out.
};

// Of a product's first price in these rows, which are its symbol's.
Signs firstSignsOf(const Product& product, std::span<const Row* const> rows);

// Adds a fault for each price whose sign does not fit the others. One without a sign fits any.
void findWrongSigns(Series& series);

}  // namespace hyperinvest
