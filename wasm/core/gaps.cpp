#include "core/gaps.h"

#include <algorithm>

#include "core/solver.h"

namespace hyperinvest {

int blockedMonth(const Table& table, int lockIn) {
  const std::vector<Way> best = bestWays(table, lockIn);
  std::vector<bool> holdable(table.width());
  for (int month = 0; month < table.months(); ++month) {
    const bool mayBegin = best[month].total != kImpossible;
    for (int product = 0; product < table.width(); ++product) {
      holdable[product] = table.row(month)[product] != kGap && (holdable[product] || mayBegin);
    }
    if (std::ranges::count(holdable, true) == 0) return month;
  }
  return table.months() - 1;
}

std::optional<int> earliestStart(const Table& table, int lockIn) {
  const int months = table.months();
  // For each month, the first start from it on that has a plan; past the end if there is none.
  std::vector<int> nextStart(months + 1, months + 1);
  std::vector<int> onSaleUntil(table.width(), months);
  for (int month = months - 1; month >= 0; --month) {
    for (int product = 0; product < table.width(); ++product) {
      if (table.row(month)[product] == kGap) onSaleUntil[product] = month;
    }
    const int reach = std::ranges::max(onSaleUntil);
    const bool works = reach == months || nextStart[std::min(month + lockIn, months)] <= reach;
    nextStart[month] = works ? month : nextStart[month + 1];
  }
  return nextStart[0] < months ? std::optional(nextStart[0]) : std::nullopt;
}

}  // namespace hyperinvest
