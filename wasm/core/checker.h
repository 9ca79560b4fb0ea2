// Whether a plan obeys the rules, and where it does not.
#pragma once

#include <string>
#include <vector>

#include "core/plan.h"
#include "core/table.h"

namespace hyperinvest {

struct Violation {
  int month;
  std::string message;  // Without the month.
};

// The first 20 violations in the order of their months; none for a legal plan. O(months + runs).
std::vector<Violation> violationsOf(const Table& table, const Plan& plan, int lockIn);

}  // namespace hyperinvest
