// The figures that the page and the command show around an answer.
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
  double unlockedReturn;
};

// The answer must be to this text, and have no errors.
Details detailsOf(const Answer& answer, Text text);

// The interest at which the payments would grow to the best return: 0.079 for 7.9%.
double yearlyRateOf(const Answer& answer);

// What buying only one product in every month returns. Nothing if it is not always on sale.
std::optional<double> heldAlone(const Answer& answer, int product);

// The same for any product that the text offers; or else why there is no such figure.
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
