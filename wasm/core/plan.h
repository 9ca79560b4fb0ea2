// A plan, and the rules that it must obey.
#pragma once

#include <vector>

namespace hyperinvest {

inline constexpr double kPuzzleAmount = 2520;
inline constexpr int kPuzzleLockIn = 15;

struct Rules {
  double amount = kPuzzleAmount;
  int lockIn = kPuzzleLockIn;
};

// One product, bought in the months from `begin` up to but not including `end`.
struct Run {
  int product;
  int begin;
  int end;

  int months() const { return end - begin; }
  bool operator==(const Run&) const = default;
};

using Plan = std::vector<Run>;

inline int monthsOf(const Plan& plan) { return plan.empty() ? 0 : plan.back().end; }

// Adds months to the end of a plan; they join its last run if that has the same product.
inline void extend(Plan& plan, int product, int months) {
  const int begin = monthsOf(plan);
  if (!plan.empty() && plan.back().product == product) {
    plan.back().end += months;
  } else {
    plan.push_back({product, begin, begin + months});
  }
}

}  // namespace hyperinvest
