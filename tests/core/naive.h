// The solver's naive twin: tries every plan.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>

#include "core/plan.h"
#include "core/table.h"
#include "teach/random.h"

namespace hyperinvest {

struct Optimum {
  double total;
  size_t runs;
};

struct Enumeration {
  const Table& table;
  // Whether a plan may have this run.
  std::function<bool(const Run&)> allows;
  std::function<double(int month, int product)> proceeds = [&table = table](int month,
                                                                            int product) {
    return 2520 / table.row(month)[product] * table.buyBack()[product];
  };
  std::optional<Optimum> best;
  int furthest = 0;  // The most months that any plan gets through.

  void extend(int begin = 0, int previous = -1, double total = 0, size_t runs = 0) {
    if (begin == table.months()) {
      const bool tie = best && std::abs(total - best->total) < 1e-7;
      if (!best || (tie ? runs < best->runs : total > best->total)) best = {total, runs};
    }
    for (int product = 0; product < table.width(); ++product) {
      double sum = total;
      for (int end = begin + 1; end <= table.months() && product != previous; ++end) {
        if (table.row(end - 1)[product] == kGap) break;
        furthest = std::max(furthest, end);
        sum += proceeds(end - 1, product);
        if (allows({product, begin, end})) extend(end, product, sum, runs + 1);
      }
    }
  }
};

inline Table smallTable(Random& random, int months, int width, int highestPrice) {
  Table table;
  for (int product = 0; product < width; ++product) table.products.emplace_back(1, 'a' + product);
  for (int cell = 0; cell < (months + 1) * width; ++cell) {
    table.prices.push_back(random.between(1, highestPrice));
  }
  return table;
}

}  // namespace hyperinvest
