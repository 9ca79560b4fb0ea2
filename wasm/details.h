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
  Schedule single;  // The best with one product; no runs if gaps break them all.
  double unlockedReturn;
  double yearlyRate;
};

// The answer must be to this text, and have no errors.
Details detailsOf(const Answer& answer, Text text);

// What buying only one product in every month of the period returns; or else why it cannot.
struct Alone {
  std::optional<double> total;
  std::string obstacle;  // "starts Mar 2021". Empty for a product that is merely not in play.
};

// One for each offer. If the answer has errors, each only tells its months.
std::vector<Alone> aloneOf(const Answer& answer);

// From a file's first price to its last: "Jan 2020–Mar 2024". The answer may have errors.
std::string monthsOfFile(const Answer& answer, size_t file);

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
