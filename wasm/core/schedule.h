// What a plan earns.
#pragma once

#include <vector>

#include "core/plan.h"
#include "core/table.h"

namespace hyperinvest {

// Above 2^53, a double no longer holds every whole number.
inline constexpr double kMaxTotal = 0x1p53;

struct ScoredRun : Run {
  double units;
  double proceeds;
};

struct Schedule {
  std::vector<ScoredRun> runs;
  double total = 0;
};

// A schedule, month by month.
struct Purchases {
  std::vector<double> prices;
  std::vector<double> units;
  std::vector<double> proceeds;
  std::vector<double> runningTotals;
};

// What `amount` spent at `price` finally sells for. A whole result comes out whole, also when the
// prices have no exact binary form.
double proceedsOf(double amount, double price, double buyBack);

// The plan must lie within the table and cover no gap. O(months).
Schedule score(const Table& table, const Plan& plan, double amount);

// How much less than the best a total is: 0 if they differ by rounding alone.
double shortfallOf(double total, double best);

Purchases purchasesOf(const Table& table, const Schedule& schedule, double amount);

}  // namespace hyperinvest
