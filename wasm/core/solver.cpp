#include "core/solver.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace hyperinvest {
namespace {

constexpr double kImpossible = -std::numeric_limits<double>::infinity();

// Totals that differ by less than this share of their size differ by rounding alone.
constexpr double kNoise = 0x1p-46;

// A way to spend the first months: what it earns, and its last run.
struct Way {
  double total = kImpossible;
  int runs = 0;
  int begin = 0;
  int product = 0;
};

bool beats(const Way& way, const Way& other, double slack) {
  return way.total + (way.runs < other.runs ? slack : -slack) > other.total ||
         (way.total == other.total && way.runs < other.runs);
}

// One product's progress through the months.
struct Lane {
  double worth = 0;   // The buy-back price times the amount.
  int since = 0;      // No run that is still going began before this month.
  double sum = 0;     // The proceeds from `since` to the present.
  double lagged = 0;  // The proceeds from `since` to the next month on offer as a beginning.
  Way entry;          // The best beginning so far; its total plus `sum` is what it has earned.
};

class Search {
 public:
  Search(const Table& table, const Rules& rules, double noise)
      : table_(table), rules_(rules), noise_(noise) {
    for (const double buyBack : table.buyBack()) {
      Lane lane{.worth = kPuzzleAmount * buyBack};
      if (rules.shortFirstRun) lane.entry = {0, 1, 0, static_cast<int>(lanes_.size())};
      lanes_.push_back(lane);
    }
    best_.reserve(table.months() + 1);
    best_.push_back({.total = 0});
  }

  Solution run() {
    const int months = table_.months();
    const int lockIn = std::min(rules_.lockIn, months);
    for (int end = 1; end <= months; ++end) {
      if (!buy(end - 1)) return {.blockedMonth = end - 1};
      if (end >= lockIn) offer(end - lockIn);
      best_.push_back(!rules_.fixedBlocks || end % lockIn == 0 ? leader() : Way{});
    }
    if (!rules_.fullLastRun) {
      for (int begin = months - lockIn + 1; begin < months; ++begin) offer(begin);
    }
    const Way last = leader();
    if (last.total == kImpossible) return {.blockedMonth = months - 1};
    return {score(table_, trace(last), rules_.amount)};
  }

 private:
  bool buy(int month) {
    const auto prices = table_.row(month);
    const bool mayBegin = best_[month].total != kImpossible;
    bool any = false;
    for (size_t product = 0; product < lanes_.size(); ++product) {
      Lane& lane = lanes_[product];
      if (prices[product] == kGap || (lane.since == month && !mayBegin)) {
        lane = {.worth = lane.worth, .since = month + 1};
      } else {
        lane.sum += lane.worth / prices[product];
        any = true;
      }
    }
    return any;
  }

  void offer(int begin) {
    const auto prices = table_.row(begin);
    const Way before = best_[begin];
    for (size_t product = 0; product < lanes_.size(); ++product) {
      Lane& lane = lanes_[product];
      if (begin < lane.since) continue;
      const Way entry{before.total - lane.lagged, before.runs + 1, begin, int(product)};
      if (beats(entry, lane.entry, before.total * noise_)) lane.entry = entry;
      lane.lagged += lane.worth / prices[product];
    }
  }

  Way leader() const {
    Way best;
    for (const Lane& lane : lanes_) {
      Way way = lane.entry;
      way.total += lane.sum;
      if (beats(way, best, way.total * noise_)) best = way;
    }
    return best;
  }

  Plan trace(Way way) const {
    Plan backwards;
    for (int end = table_.months(); end > 0; end = way.begin, way = best_[end]) {
      backwards.push_back({way.product, way.begin, end});
    }
    Plan plan;
    for (auto run = backwards.rbegin(); run != backwards.rend(); ++run) {
      extend(plan, run->product, run->months());
    }
    return plan;
  }

  const Table& table_;
  Rules rules_;
  double noise_;
  std::vector<Lane> lanes_;
  std::vector<Way> best_;
};

}  // namespace

Solution solve(const Table& table, const Rules& rules) {
  return Search(table, rules, kNoise).run();
}

}  // namespace hyperinvest
