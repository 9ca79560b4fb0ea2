#include "core/solver.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/window_sum.h"

namespace hyperinvest {
namespace {

// The greater total wins. Totals that differ by less than the share `noise` tie: then fewer runs
// win, and then the earlier switch and the earlier product, so that the choice is always the same.
bool isBetter(const Way& a, const Way& b, double noise) {
  if (a.total * (1 + noise) < b.total) return false;
  if (a.total * (1 - noise) > b.total) return true;
  return std::tie(a.runs, a.begin, a.product) < std::tie(b.runs, b.begin, b.product);
}

// `worth` is the amount times the buy-back price.
double valueAt(double price, double worth) { return price == kGap ? kImpossible : worth / price; }

struct Product {
  double worth;
  WindowSum window;  // What it yields in the latest lock-in.
  Way held;          // The best way so far that ends in it.
};

std::vector<Way> search(const Table& table, int lockIn, double noise) {
  const int months = table.months();
  const int width = table.width();
  std::vector<Product> products;
  for (const double buyBack : table.buyBack()) {
    products.push_back({kPuzzleAmount * buyBack, WindowSum(lockIn), {}});
  }

  // The months after the table yield nothing: a short last run may finish its lock-in there.
  std::vector<Way> best(months + lockIn);
  best[0].total = 0;
  for (int t = 1; t < months + lockIn; ++t) {
    const auto prices = table.row(std::min(t - 1, months));
    const Way before = t >= lockIn ? best[t - lockIn] : Way{};
    Way leader;
    for (int j = 0; j < width; ++j) {
      auto& [worth, window, held] = products[j];
      const double value = t <= months ? valueAt(prices[j], worth) : 0;
      // Either the run goes on, or a new one has just lasted the lock-in.
      held.total += value;
      const Way switched{before.total + window.push(value), before.runs + 1, j, t - lockIn};
      if (isBetter(switched, held, noise)) held = switched;
      if (isBetter(held, leader, noise)) leader = held;
    }
    best[t] = leader;
  }
  return best;
}

bool hasWholeValues(const Table& table) {
  for (size_t cell = 0; cell < table.prices.size(); ++cell) {
    const double worth = kPuzzleAmount * table.buyBack()[cell % table.width()];
    const double value = valueAt(table.prices[cell], worth);
    if (value != std::floor(value)) return false;
  }
  return true;
}

}  // namespace

std::vector<Way> bestWays(const Table& table, int lockIn) {
  lockIn = std::min(lockIn, table.months());
  // A bound on what rounding does to a sum over one lock-in, with room to spare.
  const double noise = (lockIn + 32) * 0x1p-53;
  std::vector<Way> best = search(table, lockIn, noise);
  // Whole values have no noise, and in a vast total the allowance for it could hide a dollar.
  if (best.back().total * noise > 0.25 && hasWholeValues(table)) best = search(table, lockIn, 0);
  return best;
}

Plan planOf(Way way, int months, const std::vector<Way>& best) {
  if (way.total == kImpossible) return {};
  Plan backwards;
  for (int end = months; end > 0; end = way.begin, way = best[end]) {
    backwards.push_back({way.product, way.begin, end});
  }
  // Totals at the very edge of a tie can leave two runs of one product side by side: join them.
  Plan plan;
  for (auto run = backwards.rbegin(); run != backwards.rend(); ++run) {
    extend(plan, run->product, run->months());
  }
  return plan;
}

Schedule solve(const Table& table, const Rules& rules) {
  const std::vector<Way> best = bestWays(table, rules.lockIn);
  return score(table, planOf(best.back(), table.months(), best), rules.amount);
}

}  // namespace hyperinvest
