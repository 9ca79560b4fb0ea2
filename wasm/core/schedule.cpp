#include "core/schedule.h"

#include <algorithm>
#include <cmath>

namespace hyperinvest {
namespace {

double withoutNoise(double value) {
  const double whole = std::rint(value);
  return std::abs(value - whole) <= value * 0x1p-50 ? whole : value;
}

// Knuth's two-sum: keeps what each addition rounds away, so that a million terms lose no digits.
class Sum {
 public:
  void add(double term) {
    const double next = sum_ + term;
    const double added = next - sum_;
    lost_ += (sum_ - (next - added)) + (term - added);
    sum_ = next;
  }
  double value() const { return sum_ + lost_; }

 private:
  double sum_ = 0;
  double lost_ = 0;
};

double scaled(double atPuzzleAmount, double amount) {
  return withoutNoise(atPuzzleAmount * (amount / kPuzzleAmount));
}

}  // namespace

double proceedsOf(double amount, double price, double buyBack) {
  return withoutNoise(amount * buyBack / price);
}

Schedule score(const Table& table, const Plan& plan, double amount) {
  Schedule schedule;
  schedule.runs.reserve(plan.size());
  Sum total;
  for (const Run& run : plan) {
    const double buyBack = table.buyBack()[run.product];
    Sum sum;
    for (int month = run.begin; month < run.end; ++month) {
      sum.add(proceedsOf(kPuzzleAmount, table.row(month)[run.product], buyBack));
    }
    total.add(sum.value());
    const double proceeds = scaled(sum.value(), amount);
    schedule.runs.push_back({run, withoutNoise(proceeds / buyBack), proceeds});
  }
  schedule.total = scaled(total.value(), amount);
  return schedule;
}

double shortfallOf(double total, double best) {
  return best - total > std::min(best * 1e-13, 0.5) ? best - total : 0;
}

Purchases purchasesOf(const Table& table, const Schedule& schedule, double amount) {
  Purchases purchases;
  Sum total;
  for (const Run& run : schedule.runs) {
    for (int month = run.begin; month < run.end; ++month) {
      const double price = table.row(month)[run.product];
      const double proceeds = proceedsOf(amount, price, table.buyBack()[run.product]);
      total.add(proceeds);
      purchases.prices.push_back(price);
      purchases.units.push_back(withoutNoise(amount / price));
      purchases.proceeds.push_back(proceeds);
      purchases.runningTotals.push_back(withoutNoise(total.value()));
    }
  }
  return purchases;
}

}  // namespace hyperinvest
