// Stage 4: each product's prices in time. Nothing after this knows the file's shape.
#pragma once

#include "read/sheet/series/calendar.h"
#include "read/sheet/series/products.h"

namespace hyperinvest {

struct Quote {
  const Moment* when;
  const Cell* cell;
  double price;
};

struct Series {
  std::string name;
  std::vector<Quote> quotes;  // Oldest first, and one a day at most.
};

// For the products in play. One pass, without guessing: a cell that is neither a price nor a gap
// is an error. Marks the moments that have a price.
std::vector<Series> readSeries(const Layout& layout, const Columns& columns,
                               const Products& products, Calendar& calendar, Findings& findings);

}  // namespace hyperinvest
