#include "read/sheet/parts/ohlc.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace hyperinvest {
namespace {

using Values = std::vector<double>;

// With fewer rows, four products fit the pattern by chance too often.
constexpr size_t kEnoughRows = 12;

// Whether a test holds of all but a stray row in fifty; the first is forgiven at twenty rows.
bool nearlyAlways(size_t rows, const auto& test) {
  const size_t allowed = (rows + 30) / 50;
  size_t misses = 0;
  for (size_t row = 0; row < rows && misses <= allowed; ++row) misses += test(row) ? 0 : 1;
  return misses <= allowed;
}

// How far, on average, the prices of one column lie from those of another so many rows before.
// It is a logarithm: 0.1 is about a tenth of the price.
double distance(const Values& before, const Values& after, size_t rows) {
  double sum = 0;
  for (size_t row = rows; row < after.size(); ++row)
    sum += std::abs(std::log(after[row] / before[row - rows]));
  return sum / static_cast<double>(after.size() - rows);
}

// Four columns, tried in these roles.
struct Candidate {
  const Values &low, &open, &close, &high;

  size_t rows() const { return low.size(); }

  bool isEnclosed() const {
    return nearlyAlways(rows(), [&](size_t row) {
      return low[row] <= std::min(open[row], close[row]) &&
             std::max(open[row], close[row]) <= high[row];
    });
  }

  // Products that differ in level, as gold and silver do, lie far apart for how little they move.
  bool isNarrow() const {
    constexpr double kMostMoves = 6;  // A day's range is about two of its usual moves.
    constexpr double kWidest = 0.5;   // Even a wild month's high is seldom 65% above its low.
    return distance(low, high, 0) <= std::min(kMostMoves * distance(close, close, 1), kWidest);
  }

  // Two grades of oil keep their order. A security both rises and falls, in a tenth of the rows.
  bool crosses() const {
    size_t rises = 0;
    for (size_t row = 0; row < rows(); ++row) rises += open[row] < close[row] ? 1 : 0;
    return std::min(rises, rows() - rises) * 10 >= rows();
  }

  // Grades keep their distance from each other. A high and a low reach out anew in each row.
  bool marginsVary() const {
    constexpr double kLeastChange = 0.2;  // From row to row, as a share of the usual margin.
    if (rows() < kEnoughRows / 2) return false;
    Values margins;
    for (size_t row = 0; row < rows(); ++row) {
      const auto [least, most] = std::minmax(open[row], close[row]);
      margins.push_back(high[row] / most * least / low[row]);
    }
    const double change = distance(margins, margins, 1) / distance(Values(rows(), 1), margins, 0);
    return change > (rows() >= kEnoughRows ? kLeastChange : 2 * kLeastChange);
  }

  // From a close to the next open, as a share of the way from an open to the next close. It is
  // near 0 for a security, and near 1 for two products.
  double overnightMove() const { return distance(close, open, 1) / distance(open, close, 1); }

  // The fewer the rows, the smaller that move must be: 0.26 for three, 0.44 for a dozen.
  bool closeIsClear() const {
    constexpr double kAtFirst = 0.2;
    constexpr double kForEachRow = 0.02;
    constexpr double kAtMost = 0.65;  // A market that is shut while the world trades comes near it.
    return overnightMove() <
           std::min(kAtFirst + (kForEachRow * static_cast<double>(rows())), kAtMost);
  }

  bool fits() const {
    return isEnclosed() && isNarrow() && (crosses() || overnightMove() == 0) &&
           (marginsVary() || closeIsClear());
  }

  // The more columns are tried, the likelier is a chance fit: so later ones must show more.
  bool fitsFurtherRight() const {
    constexpr double kMostMove = 0.5;
    return fits() && rows() >= kEnoughRows && overnightMove() <= kMostMove;
  }
};

// An adjusted close starts under the close, and catches up with it at each dividend.
bool isAdjusted(const Values& prices, const Values& close) {
  constexpr double kRounding = 0.001;
  constexpr double kLaterDividends = 0.05;  // Those paid since the last row.
  const auto ratio = [&](size_t row) { return prices[row] / close[row]; };
  const auto neverFalls = [&](size_t row) {
    return ratio(row) < ratio(row + 1) * (1 + (2 * kRounding));
  };
  const size_t last = close.size() - 1;
  return ratio(last) > 1 - kLaterDividends && ratio(last) < 1 + kRounding &&
         ratio(0) < ratio(last) - kRounding && nearlyAlways(last, neverFalls);
}

// The prices of some columns, in those rows of one symbol in which all of them have one.
std::vector<Values> pricesIn(const std::vector<const Column*>& chosen, const Columns& columns,
                             const Calendar& calendar, DecimalMark mark) {
  std::vector<Values> prices(chosen.size());
  const Column* symbols = columns.symbols;
  const Row* first = calendar.moments[0].row;
  for (const Moment& moment : calendar.moments) {
    const Row* row = moment.row;
    if (symbols && row->cells[symbols->index].text != first->cells[symbols->index].text) continue;
    const auto priceIn = [&](const Column* column) {
      return row->cells[column->index].number(mark).value_or(0);
    };
    if (priceIn(std::ranges::min(chosen, {}, priceIn)) <= 0) continue;
    for (size_t index = 0; index < chosen.size(); ++index)
      prices[index].push_back(priceIn(chosen[index]));
  }
  return prices;
}

}  // namespace

std::optional<Ohlc> findOhlc(const Columns& columns, const Calendar& calendar, DecimalMark mark) {
  // Downloads have the four early, and side by side but for an adjusted close or an average.
  constexpr size_t kMostTried = 8;
  constexpr size_t kNeighbours = 5;
  std::vector<const Column*> tried;
  for (const Column& column : columns.all) {
    const bool mostlyFilled = column.prices * 2 > calendar.moments.size();
    if (column.isUsualProduct() && mostlyFilled && tried.size() < kMostTried)
      tried.push_back(&column);
  }
  if (!columns.labels.dated() || tried.size() < 4) return std::nullopt;
  const std::vector<Values> prices = pricesIn(tried, columns, calendar, mark);
  if (prices[0].size() < 3) return std::nullopt;

  const auto candidateOf = [&](const std::vector<size_t>& order) {
    return Candidate{prices[order[0]], prices[order[1]], prices[order[2]], prices[order[3]]};
  };
  std::vector<size_t> best;
  std::vector<size_t> order(std::min(tried.size(), kNeighbours));
  for (size_t first = 0; first + order.size() <= tried.size(); ++first) {
    std::iota(order.begin(), order.end(), first);
    do {
      const Candidate each = candidateOf(order);
      if (!(first == 0 ? each.fits() : each.fitsFurtherRight())) continue;
      if (best.empty() || each.overnightMove() < candidateOf(best).overnightMove()) best = order;
    } while (std::ranges::next_permutation(order).found);
  }
  if (best.empty()) return std::nullopt;

  const Candidate found = candidateOf(best);
  const bool clear = found.closeIsClear();
  const auto adjusted = std::ranges::find_if(
      prices, [&](const Values& other) { return isAdjusted(other, found.close); });
  Ohlc ohlc{{tried[best[0]], tried[best[1]], tried[best[2]], tried[best[3]]},
            tried[adjusted == prices.end() ? best[2] : adjusted - prices.begin()],
            clear,
            clear && found.rows() >= kEnoughRows};
  std::ranges::sort(ohlc.four);
  return ohlc;
}

}  // namespace hyperinvest
