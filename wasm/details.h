// The figures that the page shows around an answer.
#pragma once

#include <cmath>
#include <vector>

#include "answer.h"

namespace hyperinvest {

struct Details {
  Purchases purchases;
  std::vector<int> lines;     // Where each month stands in the text.
  std::vector<double> cells;  // Each month's proceeds in each product, unless they are too many.
  double leastCell = INFINITY;
  double mostCell = 0;
  bool hasGaps = false;
  Schedule single;            // The best with one product; no runs if gaps break them all.
  std::vector<double> alone;  // What each product returns by itself; NaN if it has a gap.
  double unlockedReturn;
  double yearlyRate;
};

// The answer must be to this text, and have no errors.
Details detailsOf(const Answer& answer, Text text);

// Whether the prices are not the puzzle's, however the table is written. It may have errors.
bool hasRealPrices(const Answer& answer);

// The best plan that buys a product in a month; it has no runs if there is none.
Schedule forcedPlan(const Answer& answer, int month, int product);

// What a month finally yields in a product; NaN for a gap.
double yieldOf(const Answer& answer, int month, int product);

// All products of a narrow table. Of a wide one, the first dozen that the best plan buys.
std::vector<int> productsToShow(const Answer& answer);

// best[t] of docs/algorithm.md at the answer's amount, from t = 1 to the t that holds the answer;
// NaN where it is impossible.
std::vector<double> bestTotals(const Answer& answer);

}  // namespace hyperinvest
