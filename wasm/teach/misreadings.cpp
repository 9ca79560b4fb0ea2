#include "teach/misreadings.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "core/solver.h"

namespace hyperinvest {
namespace {

// A price at which a month yields nothing.
constexpr double kWorthless = std::numeric_limits<double>::infinity();

Outcome outcomeOf(Schedule schedule) {
  return schedule.runs.empty() ? std::nullopt : Outcome(std::move(schedule));
}

Outcome withLockIn(const Table& table, Rules rules, int lockIn) {
  return lockIn < 1 ? std::nullopt : outcomeOf(solve(table, {rules.amount, lockIn}));
}

Outcome bestOf(const Table& table, Rules rules) { return outcomeOf(solve(table, rules)); }

// Months that yield nothing go before the table, and the first run serves its lock-in there.
Outcome shortFirstRun(const Table& table, Rules rules) {
  const int extra = std::min(rules.lockIn, table.months()) - 1;
  Table longer = table;
  longer.prices.insert(longer.prices.begin(), static_cast<size_t>(extra) * table.width(),
                       kWorthless);
  Plan plan;
  for (const Run& run : solve(longer, {.lockIn = extra + 1}).runs) {
    extend(plan, run.product, run.end - std::max(run.begin, extra));
  }
  return outcomeOf(score(table, plan, rules.amount));
}

Outcome fullLastRun(const Table& table, Rules rules) {
  const std::vector<Way> best = bestWays(table, rules.lockIn);
  return outcomeOf(score(table, planOf(best[table.months()], table.months(), best), rules.amount));
}

// Each block becomes one month, at the price at which a dollar buys as many units as in the block.
Outcome fixedBlocks(const Table& table, Rules rules) {
  const auto beginOf = [&](int block) { return std::min(block * rules.lockIn, table.months()); };
  Table blocks{table.products, {}};
  for (int block = 0; beginOf(block) < table.months(); ++block) {
    for (int product = 0; product < table.width(); ++product) {
      double units = 0;
      for (int month = beginOf(block); month < beginOf(block + 1); ++month) {
        const double price = table.row(month)[product];
        units += price == kGap ? kImpossible : kPuzzleAmount / price;
      }
      blocks.prices.push_back(units == kImpossible ? kGap : kPuzzleAmount / units);
    }
  }
  blocks.prices.insert(blocks.prices.end(), table.buyBack().begin(), table.buyBack().end());
  Plan plan;
  for (const Run& run : solve(blocks, {.lockIn = 1}).runs) {
    extend(plan, run.product, beginOf(run.end) - beginOf(run.begin));
  }
  return outcomeOf(score(table, plan, rules.amount));
}

Outcome profit(const Table& table, Rules rules) {
  Outcome outcome = bestOf(table, rules);
  if (outcome) outcome->total -= rules.amount * table.months();
  return outcome;
}

Outcome soldAtLastMonth(const Table& table, Rules rules) {
  const auto last = table.row(table.months() - 1);
  if (std::ranges::count(last, kGap) > 0) return std::nullopt;
  Table changed = table;
  std::ranges::copy(last, changed.prices.end() - table.width());
  return bestOf(changed, rules);
}

// Raises each price until the true ratio equals the truncated one.
Outcome dividesFirst(const Table& table, Rules rules) {
  Table changed = table;
  for (size_t cell = 0; cell < table.prices.size(); ++cell) {
    double& price = changed.prices[cell];
    if (price != std::floor(price)) return std::nullopt;
    if (price == kGap) continue;
    const double buyBack = table.buyBack()[cell % table.width()];
    const double ratio = std::floor(buyBack / price);
    price = ratio > 0 ? buyBack / ratio : kWorthless;
  }
  return bestOf(changed, rules);
}

constexpr auto kMisreadings = std::to_array<Misreading>({
    {"lock-in-too-short",
     "The program keeps a product one month too few. In the puzzle, a run that begins in month 1 "
     "lasts through month 15, so the first switch is in month 16.",
     [](const Table& table, Rules rules) { return withLockIn(table, rules, rules.lockIn - 1); }},
    {"lock-in-too-long",
     "The program keeps a product one month too many. The month in which a run begins counts "
     "towards its lock-in.",
     [](const Table& table, Rules rules) { return withLockIn(table, rules, rules.lockIn + 1); }},
    {"short-first-run",
     "The program lets the first run be any length. The first product is locked in like every "
     "other; only the last run may be short.",
     shortFirstRun},
    {"full-last-run",
     "The program makes the last run last the whole lock-in too. The last run may be any length, "
     "even one month.",
     fullLastRun},
    {"fixed-blocks",
     "The program switches only between whole lock-ins (in the puzzle, in months 16, 31, 46 and so "
     "on). Once its lock-in is over, a run may end in any month.",
     fixedBlocks},
    {"never-switch",
     "The program keeps one product throughout. A plan may switch whenever the lock-in is over.",
     [](const Table& table, Rules rules) { return withLockIn(table, rules, table.months()); }},
    {"no-lock-in",
     "The program picks each month's best product. Every run but the last must last the lock-in.",
     [](const Table& table, Rules rules) { return withLockIn(table, rules, 1); }},
    {"profit-not-total",
     "The program subtracts what was paid in. The answer is the total received, not the profit.",
     profit},
    {"sold-at-last-month",
     "The program sells at the last month's prices. The buy-back prices are one more row, after "
     "the last month.",
     soldAtLastMonth},
    {"divides-first",
     "The program computes buy-back / price in whole numbers and then multiplies, which drops the "
     "remainder. Divide the amount by the price first.",
     dividesFirst},
});

}  // namespace

std::span<const Misreading> misreadings() { return kMisreadings; }

}  // namespace hyperinvest
