// The best plan for a table. docs/algorithm.md explains the recurrence.
#pragma once

#include "core/plan.h"
#include "core/schedule.h"
#include "core/table.h"

namespace hyperinvest {

struct Solution {
  Schedule schedule;     // Empty when gaps leave no legal plan.
  int blockedMonth = 0;  // In that case, the month that no plan gets past.

  bool found() const { return !schedule.runs.empty(); }
};

// Finds the largest total and, among the plans that earn it, one with the fewest switches.
// Needs a month or more, under 2^31 prices, a buy-back price for every product, and a lock-in of 1
// or more. Time O(months × products) whatever the lock-in; memory O(months + products).
Solution solve(const Table& table, Rules rules);

}  // namespace hyperinvest
