#include "teach/misreadings.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

#include "core/solver.h"

namespace hyperinvest {
namespace {

Outcome bestOf(const Table& table, const Rules& rules) {
  if (rules.lockIn < 1) return std::nullopt;
  Solution solution = solve(table, rules);
  return solution.found() ? Outcome(std::move(solution.schedule)) : std::nullopt;
}

Outcome withLockIn(const Table& table, Rules rules, int lockIn) {
  rules.lockIn = lockIn;
  return bestOf(table, rules);
}

template <bool Rules::* kFlag>
Outcome withFlag(const Table& table, Rules rules) {
  rules.*kFlag = true;
  return bestOf(table, rules);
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
    price = ratio > 0 ? buyBack / ratio : std::numeric_limits<double>::infinity();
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
     withFlag<&Rules::shortFirstRun>},
    {"full-last-run",
     "The program makes the last run last the whole lock-in too. The last run may be any length, "
     "even one month.",
     withFlag<&Rules::fullLastRun>},
    {"fixed-blocks",
     "The program switches only between whole lock-ins (in the puzzle, in months 16, 31, 46 and so "
     "on). Once its lock-in is over, a run may end in any month.",
     withFlag<&Rules::fixedBlocks>},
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

// Exact halves of a cent print upwards, and 100 times a fraction rounds less than 100 times a
// total.
bool printAlike(double a, double b) {
  const auto cents = [](double value) {
    return (static_cast<long long>(value) * 100) + std::llround((value - std::trunc(value)) * 100);
  };
  return std::abs(a) <= kMaxTotal && std::abs(b) <= kMaxTotal && cents(a) == cents(b);
}

}  // namespace

std::span<const Misreading> misreadings() { return kMisreadings; }

const Misreading& misreading(std::string_view id) {
  return *std::ranges::find(kMisreadings, id, &Misreading::id);
}

Diagnosis diagnose(const Table& table, const Rules& rules, double best, double printed) {
  if (printAlike(printed, best)) return {true, "That is the right answer.", {}};

  std::vector<Match> matches;
  for (const Misreading& each : kMisreadings) {
    Outcome outcome = each.outcome(table, rules);
    if (outcome && printAlike(outcome->total, printed)) {
      matches.push_back({&each, std::move(*outcome)});
    }
  }
  if (!matches.empty()) {
    return {false, "That is wrong. A program prints exactly this number if it misreads the puzzle:",
            std::move(matches)};
  }
  return {false,
          printed > best
              ? "That is wrong, and no known misreading gives it. It is above the best, so it "
                "cannot come from a legal plan: look for a broken rule or a month counted twice."
              : "That is wrong, and no known misreading gives it. It is below the best: the "
                "program misses a better plan, or loses money in its arithmetic.",
          {}};
}

}  // namespace hyperinvest
