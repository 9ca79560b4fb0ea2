// The best plan for a table. docs/algorithm.md explains the recurrence, in the same words.
#pragma once

#include <limits>
#include <vector>

#include "core/plan.h"
#include "core/schedule.h"
#include "core/table.h"

namespace hyperinvest {

inline constexpr double kImpossible = -std::numeric_limits<double>::infinity();

// A way to spend the first months. Its last run leads back to the best way before that run.
struct Way {
  double total = kImpossible;  // At the puzzle's amount.
  int runs = 0;
  int product = 0;  // Of the last run.
  int begin = 0;    // Likewise.
};

// best[t] is the best way to spend t months in runs that all last the lock-in. The list goes on
// past the table's end, and its last way is the best one whose last run may be short.
// Needs a month or more, a buy-back price for every product, and a lock-in of 1 or more.
// Time O(months × products), whatever the lock-in.
std::vector<Way> bestWays(const Table& table, int lockIn);

// The runs of a way to spend so many months; none if the way is impossible.
Plan planOf(Way way, int months, const std::vector<Way>& best);

// The largest total and, among the plans that earn it, one with the fewest switches.
// It has no runs if gaps leave no legal plan.
Schedule solve(const Table& table, const Rules& rules);

}  // namespace hyperinvest
