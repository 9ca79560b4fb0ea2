// Ways to spend a table's first months, compared two at a time and without branches: which of two
// ways is better is a coin toss that a processor would often guess wrong.
#pragma once

#include <cstdint>
#include <cstring>
#include <limits>

namespace hyperinvest {

// Two numbers that are computed on as one, by SIMD in WebAssembly and natively.
using Pair = double __attribute__((vector_size(16)));
using WholePair = int64_t __attribute__((vector_size(16)));

inline Pair pairAt(const double* first) {
  Pair pair;
  std::memcpy(&pair, first, sizeof pair);
  return pair;
}

inline constexpr double kImpossible = -std::numeric_limits<double>::infinity();

// A way's rank is its number of runs times this, plus the index of the price at which its last run
// begins. So the lower rank has fewer switches, and ranks lead back through the plan.
inline constexpr int64_t kRankPerRun = int64_t{1} << 32;

struct Way {
  double total = kImpossible;
  int64_t rank = 0;
};

struct Ways {
  Pair total = {kImpossible, kImpossible};
  WholePair rank = {};

  Ways swapped() const { return {Pair{total[1], total[0]}, WholePair{rank[1], rank[0]}}; }
};

// The greater total wins. Totals that differ by less than the share `noise` tie, and then the
// lower rank wins.
inline Ways better(const Ways& a, const Ways& b, double noise) {
  const Pair slack = a.total * noise;
  const WholePair wins =
      (a.total - slack > b.total) | ((a.total + slack >= b.total) & (a.rank < b.rank));
  return {wins ? a.total : b.total, wins ? a.rank : b.rank};
}

inline Way betterOf(const Ways& two, double noise) {
  const Ways best = better(two.swapped(), two, noise);
  return {best.total[0], best.rank[0]};
}

}  // namespace hyperinvest
