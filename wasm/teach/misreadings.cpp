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
  return outcomeOf(solve(table, {rules.amount, lockIn}));
}

Outcome bestOf(const Table& table, Rules rules) { return outcomeOf(solve(table, rules)); }

// Adds one month that yields as much as these months of the source do together.
void addMergedMonth(Table& table, const Table& source, int begin, int end) {
  for (int product = 0; product < source.width(); ++product) {
    double units = 0;
    for (int month = begin; month < end; ++month) {
      const double price = source.row(month)[product];
      units += price == kGap ? kImpossible : kPuzzleAmount / price;
    }
    table.prices.push_back(units == kImpossible ? kGap : kPuzzleAmount / units);
  }
}

// The first run has a lock-in of its own. Its months are merged into one, and months that yield
// nothing fill that up to the later lock-in, so that the solver needs only one.
Outcome withLockIns(const Table& table, Rules rules, int first, int later) {
  if (first < 1 || later < 1) return std::nullopt;
  if (first == later) return withLockIn(table, rules, later);
  first = std::min(first, table.months());
  later = std::min(later, table.months());
  const ptrdiff_t width = table.width();
  Table changed{table.products, std::vector((later - 1) * width, kWorthless)};
  addMergedMonth(changed, table, 0, first);
  changed.prices.insert(changed.prices.end(), table.prices.begin() + (first * width),
                        table.prices.end());
  Plan plan;
  for (const Run& run : solve(changed, {.lockIn = later}).runs) {
    extend(plan, run.product, run.end - later + first - monthsOf(plan));
  }
  return outcomeOf(score(table, plan, rules.amount));
}

// The lock-in of the first run, and that of the later ones, are off by so many months.
template <int kFirst, int kLater>
Outcome offBy(const Table& table, Rules rules) {
  return withLockIns(table, rules, rules.lockIn + kFirst, rules.lockIn + kLater);
}

Outcome fullLastRun(const Table& table, Rules rules) {
  const std::vector<Way> best = bestWays(table, rules.lockIn);
  return outcomeOf(score(table, planOf(best[table.months()], table.months(), best), rules.amount));
}

// Each block becomes one month.
Outcome fixedBlocks(const Table& table, Rules rules) {
  const auto beginOf = [&](int block) { return std::min(block * rules.lockIn, table.months()); };
  Table blocks{table.products, {}};
  for (int block = 0; beginOf(block) < table.months(); ++block) {
    addMergedMonth(blocks, table, beginOf(block), beginOf(block + 1));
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

// The month is the first or the last.
Outcome withoutMonth(const Table& table, Rules rules, ptrdiff_t month) {
  if (table.months() < 2) return std::nullopt;
  Table shorter = table;
  const auto row = shorter.prices.begin() + (month * table.width());
  shorter.prices.erase(row, row + table.width());
  Schedule schedule = solve(shorter, rules);
  for (Run& run : schedule.runs)
    run = month > 0 ? run : Run{run.product, run.begin + 1, run.end + 1};
  return outcomeOf(std::move(schedule));
}

// A mistake belongs here only if its number does not depend on how the program is written. New ones
// go at the end, since the pack's first tests follow this order.
constexpr auto kMisreadings = std::to_array<Misreading>({
    {"lock-in-too-short", "Switches a month early",
     "Such a program buys a product for one month too few. In the puzzle, a run that begins in "
     "month "
     "1 lasts through month 15, so the first switch is in month 16.",
     offBy<-1, -1>},
    {"lock-in-too-long", "Switches a month late",
     "Such a program buys a product for one month too many. The month in which a run begins counts "
     "towards its lock-in.",
     offBy<1, 1>},
    {"short-first-run", "Allows a short first run",
     "Such a program lets the first run be any length. The first product is locked in like every "
     "other; only the last run may be short.",
     [](const Table& table, Rules rules) { return withLockIns(table, rules, 1, rules.lockIn); }},
    {"full-last-run", "Forbids a short last run",
     "Such a program makes the last run last the whole lock-in too. The last run may be any "
     "length, even one month.",
     fullLastRun, kPuzzleLockIn},
    {"fixed-blocks", "Switches only every 15 months",
     "Such a program switches only between whole lock-ins (in the puzzle, in months 16, 31, 46 and "
     "so on). Once its lock-in is over, a run may end in any month.",
     fixedBlocks},
    {"never-switch", "Never switches",
     "Such a program buys one product throughout. A plan may switch whenever the lock-in is over.",
     [](const Table& table, Rules rules) { return withLockIn(table, rules, table.months()); }},
    {"no-lock-in", "Ignores the lock-in",
     "Such a program picks each month's best product. Every run but the last must last the "
     "lock-in.",
     [](const Table& table, Rules rules) { return withLockIn(table, rules, 1); }},
    {"profit-not-total", "Prints the profit",
     "Such a program subtracts what was paid in. The answer is the total received, not the profit.",
     profit},
    {"sold-at-last-month", "Sells at the last month's prices",
     "Such a program sells at the last month's prices. The buy-back prices are one more row, after "
     "the last month.",
     soldAtLastMonth},
    {"divides-first", "Divides in whole numbers",
     "Such a program computes buy-back / price in whole numbers and then multiplies, which drops "
     "the remainder. Divide the amount by the price first.",
     dividesFirst},
    {"skips-last-month", "Skips the last month",
     "Such a program buys nothing in the last month. All m months count, and the buy-back row "
     "comes after them.",
     [](const Table& table, Rules rules) {
       return withoutMonth(table, rules, table.months() - 1);
     }},
    {"skips-first-month", "Skips the first month",
     "Such a program begins in the second month. Check whether its loops count from 0 or from 1.",
     [](const Table& table, Rules rules) { return withoutMonth(table, rules, 0); }},
    {"first-switch-early", "First switch a month early",
     "Such a program buys the first product for one month too few, and later ones for long enough. "
     "Check "
     "how the months of the first run are counted.",
     offBy<-1, 0>},
    {"first-switch-late", "First switch a month late",
     "Such a program buys the first product for one month too many, and later ones as it should. "
     "Check how the months of the first run are counted.",
     offBy<1, 0>},
    {"later-switch-early", "Later switches a month early",
     "Such a program buys the first product for long enough, but later ones for one month too few. "
     "Check "
     "how the months after a switch are counted.",
     offBy<0, -1>},
    {"later-switch-late", "Later switches a month late",
     "Such a program buys the first product as it should, but later ones for one month too many. "
     "Check how the months after a switch are counted.",
     offBy<0, 1>},
});

}  // namespace

std::span<const Misreading> misreadings() { return kMisreadings; }

}  // namespace hyperinvest
