#include "read/sheet/columns/ohlc.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hyperinvest {
namespace {

using Prices = std::vector<double>;

// Whether a test holds of all but a stray row in fifty.
bool nearlyAlways(size_t rows, const auto& test) {
  const size_t allowed = (rows + 30) / 50;
  size_t misses = 0;
  for (size_t row = 0; row < rows && misses <= allowed; ++row) misses += test(row) ? 0 : 1;
  return misses <= allowed;
}

// How far, on average, the prices of one column lie from those of another so many rows before.
double distance(const Prices& before, const Prices& after, size_t rows) {
  double sum = 0;
  for (size_t row = rows; row < after.size(); ++row)
    sum += std::abs(std::log(after[row] / before[row - rows]));
  return sum / static_cast<double>(after.size() - rows);
}

// The fewer the rows, the clearer it must be.
bool tellsClose(double overnightMove, size_t rows) {
  return overnightMove < std::min(0.2 + (0.02 * static_cast<double>(rows)), 0.65);
}

// Products that merely differ in level lie far apart for how little they move, keep their order,
// or keep their distance from the outer two. If these four are none of that, the result is how far
// an open lies from the close before it, as a share of how far a close lies from the open before
// it.
std::optional<double> overnightMoveOf(const Prices& low, const Prices& open, const Prices& close,
                                      const Prices& high) {
  const size_t rows = low.size();
  const auto enclosed = [&](size_t row) {
    return low[row] <= std::min(open[row], close[row]) &&
           std::max(open[row], close[row]) <= high[row];
  };
  if (!nearlyAlways(rows, enclosed)) return std::nullopt;
  if (distance(low, high, 0) > std::min(6 * distance(close, close, 1), 0.5)) return std::nullopt;

  Prices margins;  // By which the high and the low reach beyond the other two.
  size_t rises = 0;
  for (size_t row = 0; row < rows; ++row) {
    const auto [least, most] = std::minmax(open[row], close[row]);
    margins.push_back(high[row] / most * least / low[row]);
    rises += open[row] < close[row] ? 1 : 0;
  }
  const double overnightMove = distance(close, open, 1) / distance(open, close, 1);
  if (std::min(rises, rows - rises) * 10 < rows && overnightMove > 0) return std::nullopt;
  const double marginChange = distance(margins, margins, 1) / distance(Prices(rows, 1), margins, 0);
  const bool marginsVary = rows >= 6 && marginChange > (rows >= 12 ? 0.2 : 0.4);
  return marginsVary || tellsClose(overnightMove, rows) ? std::optional(overnightMove)
                                                        : std::nullopt;
}

// An adjusted close starts under the close, and catches up with it at each dividend.
bool isAdjusted(const Prices& prices, const Prices& close) {
  const auto ratio = [&](size_t row) { return prices[row] / close[row]; };
  const size_t last = close.size() - 1;
  return ratio(last) > 0.95 && ratio(last) < 1.001 && ratio(0) < ratio(last) - 0.001 &&
         nearlyAlways(last, [&](size_t row) { return ratio(row) < ratio(row + 1) * 1.002; });
}

// The prices of some columns, in those rows of one symbol in which all of them have one.
std::vector<Prices> pricesIn(const std::vector<Column*>& chosen, std::span<const Row* const> rows,
                             const Columns& columns) {
  std::vector<Prices> prices(chosen.size());
  const Column* symbols = columns.with(Role::kSymbol);
  for (const Row* row : rows) {
    if (symbols && row->cells[symbols->index].text != rows[0]->cells[symbols->index].text) continue;
    const auto priceIn = [&](const Column* column) {
      return row->cells[column->index].number(columns.mark).value_or(0);
    };
    if (priceIn(std::ranges::min(chosen, {}, priceIn)) <= 0) continue;
    for (size_t index = 0; index < chosen.size(); ++index)
      prices[index].push_back(priceIn(chosen[index]));
  }
  return prices;
}

}  // namespace

// Downloads have the four early, and side by side.
std::vector<Column*> closesByNumbers(std::span<const Row* const> rows, Columns& columns) {
  constexpr size_t kMostTried = 8;
  constexpr size_t kNeighbours = 5;
  std::vector<Column*> tried;
  for (Column& column : columns.all) {
    const bool full = column.prices * 2 > rows.size() && column.role == Role::kPrice;
    if (full && !column.isLeftOut() && tried.size() < kMostTried) tried.push_back(&column);
  }
  if (!columns.dated() || tried.size() < 4) return {};
  const std::vector<Prices> prices = pricesIn(tried, rows, columns);
  if (prices[0].size() < 3) return {};

  std::optional<std::pair<double, size_t>> best;  // The least overnightMove, and its close.
  std::vector<size_t> order(std::min(tried.size(), kNeighbours));
  for (size_t first = 0; first + order.size() <= tried.size(); ++first) {
    std::iota(order.begin(), order.end(), first);
    do {
      const auto overnightMove =
          overnightMoveOf(prices[order[0]], prices[order[1]], prices[order[2]], prices[order[3]]);
      // The more columns are tried, the likelier is a chance fit: so later ones must show more.
      if (!overnightMove || (first > 0 && (prices[0].size() < 12 || *overnightMove > 0.5)))
        continue;
      if (!best || *overnightMove < best->first) best = {*overnightMove, order[2]};
    } while (std::ranges::next_permutation(order).found);
  }
  if (!best) return {};
  const auto [overnightMove, close] = *best;
  if (!tellsClose(overnightMove, prices[0].size())) return {nullptr};
  for (size_t other = 0; other < tried.size(); ++other) {
    if (other != close && isAdjusted(prices[other], prices[close])) return {tried[other]};
  }
  return {tried[close]};
}

}  // namespace hyperinvest
