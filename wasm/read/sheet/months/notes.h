// Notes on the prices that a period uses.
#pragma once

#include "read/sheet/months/period.h"

namespace hyperinvest {

// A product's prices in the period, and last that of the sale. None if it has no buy-back price.
struct Traded {
  const Series* series;
  std::span<const Quote> quotes;
};

// Each file gets notes of its own: on missing buy-back prices, later dates, jumps, late
// starts and gaps.
void notePrices(std::span<const Traded> all, const Period& period, Findings& findings);

}  // namespace hyperinvest
