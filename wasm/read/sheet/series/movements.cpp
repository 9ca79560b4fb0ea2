#include "read/sheet/series/movements.h"

#include <cmath>

#include "core/wording.h"

namespace hyperinvest {
namespace {

struct Figure {
  int month;
  double value;
};

using Figures = std::vector<Figure>;  // The first of each month that has one.

std::vector<Figures> figuresOf(std::span<const Product* const> products) {
  const Part& part = *products[0]->part;
  const Column* symbols = part.columns.symbols;
  std::vector<Figures> all(products.size());
  for (Figures& each : all) each.reserve(part.calendar.moments.size());
  for (const Moment& moment : part.calendar.moments) {
    const std::vector<Cell>& cells = moment.row->cells;
    if (symbols && cells[symbols->index].text != products[0]->symbol) continue;
    for (size_t at = 0; at < all.size(); ++at) {
      if (!all[at].empty() && all[at].back().month == moment.month) continue;
      const double value = cells[products[at]->column->index].number(part.mark).value_or(0);
      if (value > 0) all[at].push_back({moment.month, value});
    }
  }
  return all;
}

// How often a figure is from `least` to `most` times the one before.
size_t stepsIn(std::span<const Figure> all, double least, double most) {
  size_t count = 0;
  for (size_t at = 1; at < all.size(); ++at)
    count +=
        all[at].value >= all[at - 1].value * least && all[at].value <= all[at - 1].value * most;
  return count;
}

// Of more than 0.1%.
size_t fallsIn(std::span<const Figure> all) { return stepsIn(all, 0, 0.998999); }

bool staysTheSame(const Figures& all, double within) {
  return all.size() >= 6 && stepsIn(all, 1 - within, 1 + within) * 3 >= (all.size() - 1) * 2;
}

// Two columns divided or multiplied. If that moves like a price at first, it ends there.
Figures combined(const Figures& one, const Figures& other, auto operation) {
  constexpr size_t kTrialMonths = 30;
  Figures both;
  both.reserve(kTrialMonths);
  for (auto beside = other.begin(); const auto [month, value] : one) {
    while (beside != other.end() && beside->month < month) ++beside;
    if (beside == other.end() || beside->month != month) continue;
    both.push_back({month, operation(value, beside->value)});
    if (both.size() == kTrialMonths && fallsIn(both) > 8 && stepsIn(both, 0.998, 1.002) < 4) break;
  }
  return both;
}

// A deposit or a fee; but not cash at 1.00, nor a student's small whole prices.
bool repeats(const Figures& all, double within = 0) {
  if (!staysTheSame(all, within)) return false;
  const double usual = all[all.size() / 2].value;
  return std::abs(usual - 1) > 0.05 && (usual >= 20 || usual != std::floor(usual));
}

// The units held, or their value. A coin that triples soon falls.
bool startsFromNothing(std::span<const Figure> all) {
  return all.size() >= 5 && all[4].value >= 3 * all[0].value &&
         fallsIn(all.first(std::min<size_t>(all.size(), 8))) == 0;
}

// The total paid in. A money fund gains less.
bool climbs(const Figures& all, double gainAMonth = 0.015) {
  if (all.size() < 12) return false;
  const double least = all[0].value * std::pow(1 + gainAMonth, all.back().month - all[0].month);
  return all.back().value >= least && fallsIn(all) * 16 < all.size();
}

// A value, against its price. An index gains less by its dividends, and cash never falls.
bool climbsAgainst(const Figures& one, const Figures& other) {
  return climbs(combined(one, other, std::divides()), 0.005) && fallsIn(other) > 0;
}

// The units that a fixed sum buys.
bool mirrors(const Figures& one, const Figures& other) {
  return repeats(combined(one, other, std::multiplies()), 0.002) && !staysTheSame(one, 0.006);
}

Text signOfBooks(const Figures& all) {
  if (repeats(all)) return "is the same month after month";
  if (climbs(all)) return fallsIn(all) > 0 ? "seldom falls" : "only rises";
  return startsFromNothing(all) ? "only rises at first, and soon triples" : "";
}

}  // namespace

Movements movementsOf(std::span<const Product* const> products) {
  const std::vector<Figures> all = figuresOf(products);
  Movements found;
  const auto see = [&](size_t column, Text words, bool isBook) {
    if (found.seen.empty()) found.seen = fill("{} {}", {products[column]->quoted(), words});
    if (isBook) found.books.push_back(products[column]);
  };
  for (size_t one = 0; one < all.size(); ++one) {
    if (const Text words = signOfBooks(all[one]); !words.empty()) see(one, words, true);
  }
  for (size_t one = 0; one < all.size(); ++one) {
    for (size_t other = 0; other < all.size(); ++other) {
      if (one == other) continue;
      if (climbsAgainst(all[one], all[other]))
        see(one, "divided by " + products[other]->quoted() + " climbs", true);
      if (mirrors(all[one], all[other]))
        see(one, "times " + products[other]->quoted() + " hardly changes", false);
    }
  }
  return found;
}

}  // namespace hyperinvest
