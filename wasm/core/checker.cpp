#include "core/checker.h"

#include <algorithm>

#include "core/wording.h"

namespace hyperinvest {

std::vector<Violation> violationsOf(const Table& table, const Plan& plan, int lockIn) {
  constexpr size_t kMaxViolations = 20;
  const int months = table.months();
  std::vector<Violation> violations;
  const auto add = [&](int month, const std::string& what) {
    if (violations.size() == kMaxViolations) return;
    violations.push_back({month, what});
  };

  for (const Run& run : plan) {
    const std::string& name = table.products[run.product];
    for (int month = run.begin; month < std::min(run.end, months); ++month) {
      if (table.row(month)[run.product] != kGap) continue;
      add(month, fill("{} is not on sale.", {name}));
      break;
    }
    if (&run != &plan.back() && run.end < months && run.months() < lockIn) {
      add(run.end, fill("the plan switches too early. It has bought {} for {}; the lock-in is {}.",
                        {name, counted(run.months(), "month"), std::to_string(lockIn)}));
    }
  }
  if (const int planned = monthsOf(plan); planned != months) {
    add(std::min(planned, months),
        fill("the plan has too {} months. It covers {}; the table has {}.",
             {planned < months ? "few" : "many", std::to_string(planned), std::to_string(months)}));
  }
  return violations;
}

}  // namespace hyperinvest
