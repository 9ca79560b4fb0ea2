// The currency signs that stand in the rows: "$5", "5 €", or "EUR" in a column of its own.
#pragma once

#include "read/sheet/series/prices.h"

namespace hyperinvest {

// That of a product's first price in these rows, which are its symbol's. It may be empty.
std::string currencyOfFirstPrice(const Product& product, std::span<const Row* const> rows);

// Adds a fault for each price whose sign does not fit the others. One without a sign fits any.
void findWrongSigns(Series& series);

}  // namespace hyperinvest
