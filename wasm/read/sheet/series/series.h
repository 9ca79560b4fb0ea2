// Stage 4: each product's prices in time. Nothing after this knows the file's shape.
#pragma once

#include <functional>

#include "read/sheet/series/products.h"

namespace hyperinvest {

struct Quote {
  const Moment* when;
  const Cell* cell;
  double price;
};

struct Series {
  const Product* product;
  std::vector<Quote> quotes;  // Oldest first, and one a day at most.
  std::vector<Quote> faults;  // Cells that are neither a price nor a gap.
};

// For the products in play. One pass, without guessing. Marks the moments that have a price.
std::vector<Series> readSeries(Parts& parts, Products& products, Findings& findings);

// Each fault that matters is an error, but for a day with zero or less among many days.
void reportFaults(const std::vector<Series>& all,
                  const std::function<bool(const Series&, const Moment&)>& matters,
                  Findings& findings);

}  // namespace hyperinvest
