#include "core/solver.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "core/ways.h"

namespace hyperinvest {
namespace {

// Goes through the months in blocks of one lock-in, and through the products in pairs. A run that
// completes its lock-in in one block began in the block before, whose best ways are known by then.
class Search {
 public:
  Search(const Table& table, const Rules& rules, double noise)
      : table_(table),
        rules_(rules),
        noise_(noise),
        months_(table.months()),
        width_(table.width()),
        best_(months_ + 1),
        youngTotals_(rules.lockIn, Ways{}.total),
        youngRanks_(rules.lockIn),
        leaders_(rules.lockIn) {
    best_[0].total = 0;
    for (int product = 0; product < width_; product += 2) {
      // Beside an odd last product stands a spare one. It is worth NaN, and so never wins.
      const double second = product + 1 < width_ ? table.buyBack()[product + 1] : NAN;
      Products pair{{product, product + 1}, kPuzzleAmount * Pair{table.buyBack()[product], second}};
      if (rules.shortFirstRun) pair.held = {Pair{}, kRankPerRun + pair.columns};
      pairs_.push_back(pair);
    }
  }

  Solution run() {
    for (int begin = 0; begin < months_; begin += rules_.lockIn) crossBlock(begin);
    if (!rules_.fullLastRun) allowShortLastRun();
    if (best_[months_].total == kImpossible) return {.blockedMonth = blockedMonth()};
    return {score(table_, trace(), rules_.amount)};
  }

 private:
  struct Products {
    WholePair columns;
    Pair worth;  // The amount times the buy-back price.
    Ways held;   // The best way to the present block in a run whose lock-in is over.
  };

  void crossBlock(int begin) {
    const std::span leaders(leaders_.data(), std::min(rules_.lockIn, months_ - begin));
    rankYoungRuns(begin);
    for (Products& pair : pairs_) {
      sumYoungRuns(pair, begin);
      hold(pair, begin, leaders);
    }
    const double noise = noise_;
    const size_t first = rules_.fixedBlocks ? leaders.size() - 1 : 0;
    Way* best = &best_[begin + first];
    for (const Ways& two : leaders.subspan(first)) *++best = betterOf(two, noise);
  }

  // A young run began less than a lock-in before month `now`. This gives its rank in product 0.
  void rankYoungRuns(int now) {
    const Way* best = best_.data();
    int64_t* rank = youngRanks_.data() + rules_.lockIn;
    for (int begin = now, first = std::max(now - rules_.lockIn + 1, 0); begin >= first; --begin) {
      *--rank = (best[begin].rank | (kRankPerRun - 1)) + 1 + (int64_t{begin} * width_);
    }
  }

  // What each young run has earned by month `now`, together with the best way to its beginning.
  void sumYoungRuns(const Products& pair, int now) {
    const Pair worth = pair.worth;
    const int width = width_;
    const double* prices = table_.row(now).data() + pair.columns[0];
    const Way* before = &best_[now];
    Pair* total = &youngTotals_.back();
    Pair sum = {};
    *total = before->total + sum;
    for (int left = std::min(rules_.lockIn - 1, now); left > 0; --left) {
      prices -= width;
      sum += worth / pairAt(prices);
      *--total = (--before)->total + sum;
    }
  }

  // In each month of a block, the oldest young run completes its lock-in, and may take over.
  void hold(Products& pair, int begin, std::span<Ways> leaders) {
    auto [columns, worth, held] = pair;
    const int width = width_;
    const double noise = noise_;
    const double* prices = table_.row(begin).data() + columns[0];
    const Pair* total = youngTotals_.data();
    const int64_t* rank = youngRanks_.data();
    const bool isFirst = &pair == pairs_.data();
    Pair sum = {};
    for (Ways& leader : leaders) {
      held = better({*total++, *rank++ + columns}, held, noise);
      sum += worth / pairAt(prices);
      prices += width;
      const Ways way{held.total + sum, held.rank};
      leader = isFirst ? way : better(way, leader, noise);
    }
    pair.held = {held.total + sum, held.rank};
  }

  void allowShortLastRun() {
    Ways best{{best_[months_].total, kImpossible}, {best_[months_].rank, 0}};
    rankYoungRuns(months_);
    for (const Products& pair : pairs_) {
      sumYoungRuns(pair, months_);
      for (int young = 0; young + 1 < rules_.lockIn; ++young) {
        best = better({youngTotals_[young], youngRanks_[young] + pair.columns}, best, noise_);
      }
    }
    best_[months_] = betterOf(best, noise_);
  }

  // The first month in which no product can be held, or else the last month.
  int blockedMonth() const {
    std::vector<bool> holdable(width_);
    for (int month = 0; month < months_; ++month) {
      const bool mayBegin = best_[month].total != kImpossible;
      bool any = false;
      for (int product = 0; product < width_; ++product) {
        holdable[product] = table_.row(month)[product] != kGap && (holdable[product] || mayBegin);
        any = any || holdable[product];
      }
      if (!any) return month;
    }
    return months_ - 1;
  }

  Plan trace() const {
    Plan plan(best_[months_].rank / kRankPerRun);
    int end = months_;
    for (auto run = plan.rbegin(); run != plan.rend(); end = run++->begin) {
      const auto cell = static_cast<int>(best_[end].rank % kRankPerRun);
      *run = {cell % width_, cell / width_, end};
    }
    // Totals at the very edge of a tie can leave two runs of one product side by side.
    Plan joined;
    joined.reserve(plan.size());
    for (const Run& run : plan) extend(joined, run.product, run.months());
    return joined;
  }

  const Table& table_;
  const Rules rules_;
  const double noise_;
  const int months_;
  const int width_;
  std::vector<Products> pairs_;
  std::vector<Way> best_;  // For each number of months, the best way after which a run may begin.
  std::vector<Pair> youngTotals_;    // The oldest first.
  std::vector<int64_t> youngRanks_;  // Likewise.
  std::vector<Ways> leaders_;        // For each month of a block, the best of the pairs so far.
};

bool hasWholeProceeds(const Table& table) {
  for (size_t cell = 0; cell < table.prices.size(); ++cell) {
    const double worth = kPuzzleAmount * table.buyBack()[cell % table.width()];
    if (worth / table.prices[cell] != std::floor(worth / table.prices[cell])) return false;
  }
  return true;
}

}  // namespace

Solution solve(const Table& table, Rules rules) {
  rules.lockIn = std::min(rules.lockIn, table.months());
  // A bound on what rounding does to a sum over one lock-in, with room to spare.
  const double noise = (rules.lockIn + 32) * 0x1p-53;
  Solution solution = Search(table, rules, noise).run();
  // Whole proceeds have no noise, and in a vast total the allowance for it could hide a dollar.
  const bool vast = solution.schedule.total / rules.amount * kPuzzleAmount * noise > 0.25;
  if (vast && hasWholeProceeds(table)) solution = Search(table, rules, 0).run();
  return solution;
}

}  // namespace hyperinvest
