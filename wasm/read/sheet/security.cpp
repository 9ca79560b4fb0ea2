// The open, high, low and close of a security are one product, not four.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

#include "read/sheet/columns.h"

namespace hyperinvest {
namespace {

// From kPrice on, each is a better close than the one before.
enum Field : uint8_t { kOpen, kHigh, kLow, kPrice, kClose, kAdjustedClose, kFields };

constexpr Text kFieldWords = "open|high|low|close|closing|last|adj|adjusted|adjclose|price|px";

std::optional<Field> fieldOf(Text heading) {
  if (mentions(heading, "open")) return kOpen;
  if (mentions(heading, "high")) return kHigh;
  if (mentions(heading, "low")) return kLow;
  if (mentions(heading, "adj|adjusted|adjclose")) return kAdjustedClose;
  if (mentions(heading, "close|closing|last")) return kClose;
  return mentions(heading, "price") ? std::optional(kPrice) : std::nullopt;
}

// "ACME" of "ACME.Close"; nothing of "4. close".
std::string tickerIn(Text heading) {
  if (heading.size() > 2 && isDigit(heading[0]) && heading[1] == '.') heading.remove_prefix(2);
  std::string ticker;
  for (const Text word : wordsIn(heading)) {
    if (!isAmong(folded(word), kFieldWords)) ticker.append(ticker.empty() ? "" : " ").append(word);
  }
  return ticker;
}

// The closes that one header line shows. Where it repeats "Close", the line beside it has the
// tickers.
std::vector<Column*> closesInLine(size_t line, std::span<const Row> lines, Columns& columns) {
  const auto isBareClose = [&](const Column& each) {
    return fieldOf(each.headings[line]) >= kClose && tickerIn(each.headings[line]).empty();
  };
  const size_t beside =
      line > 0 && !(lines[line - 1].isLone() && line + 1 < lines.size()) ? line - 1 : line + 1;
  std::map<std::string, std::array<Column*, kFields>> securities;
  const bool twoLines =
      beside < lines.size() && std::ranges::count_if(columns.all, isBareClose) > 1;
  std::string ticker;
  for (Column& column : columns.all) {
    if (column.role != Role::kPrice) continue;
    // A merged cell is saved as its text and then empty cells.
    if (twoLines && !column.headings[beside].empty()) ticker = nameIn(column.headings[beside]);
    column.ticker = twoLines ? ticker : tickerIn(column.headings[line]);
    const auto field = column.leftOutAs.empty() ? fieldOf(column.headings[line]) : std::nullopt;
    if (field && !securities[column.ticker][*field]) securities[column.ticker][*field] = &column;
  }

  std::vector<Column*> closes;
  bool sure = twoLines;
  for (const auto& [name, fields] : securities) {
    const auto named = std::ssize(fields) - std::ranges::count(fields, nullptr);
    Column* close = fields[kAdjustedClose] ? fields[kAdjustedClose]
                    : fields[kClose]       ? fields[kClose]
                                           : fields[kPrice];
    const bool isSecurity = named >= 3 || (named == 2 && fields[kClose]);
    sure = sure || isSecurity;
    // Beside a security, a lone "Silver Close" is another one.
    if (isSecurity || close) closes.push_back(close);
  }
  if (!sure) closes.clear();
  for (Column& column : columns.all) {
    if (closes.size() < 2) column.ticker.clear();
  }
  return closes;
}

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

enum class Evidence : uint8_t { kNone, kBar, kBarAndClose };

// Products that merely differ in level lie far apart for how little they move, keep their order,
// or keep their distance from the outer two. An open lies near the close before it.
Evidence evidenceOf(const Prices& low, const Prices& open, const Prices& close,
                    const Prices& high) {
  const size_t rows = low.size();
  const auto enclosed = [&](size_t row) {
    return low[row] <= std::min(open[row], close[row]) &&
           std::max(open[row], close[row]) <= high[row];
  };
  if (!nearlyAlways(rows, enclosed) ||
      distance(low, high, 0) > std::min(6 * distance(close, close, 1), 0.5))
    return Evidence::kNone;

  Prices margins;  // By which the high and the low reach beyond the other two.
  size_t rises = 0;
  for (size_t row = 0; row < rows; ++row) {
    const auto [least, most] = std::minmax(open[row], close[row]);
    margins.push_back(high[row] / most * least / low[row]);
    rises += open[row] < close[row] ? 1 : 0;
  }
  const double leap = distance(close, open, 1) / distance(open, close, 1);
  if (std::min(rises, rows - rises) * 10 < rows && leap > 0) return Evidence::kNone;
  // The fewer the rows, the clearer it must be.
  if (leap < std::min(0.2 + (0.02 * static_cast<double>(rows)), 0.65))
    return Evidence::kBarAndClose;
  const double unrest = distance(margins, margins, 1) / distance(Prices(rows, 1), margins, 0);
  return rows >= 6 && unrest > (rows >= 12 ? 0.2 : 0.4) ? Evidence::kBar : Evidence::kNone;
}

// An adjusted close starts under the close, and catches up with it at each dividend.
bool isAdjusted(const Prices& prices, const Prices& close) {
  const auto ratio = [&](size_t row) { return prices[row] / close[row]; };
  const size_t last = close.size() - 1;
  return ratio(last) > 0.95 && ratio(last) < 1.001 &&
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

// Evidence that holds in every language. Downloads have the four among their first five columns.
std::vector<Column*> closesByNumbers(std::span<const Row* const> rows, Columns& columns) {
  std::vector<Column*> tried;
  for (Column& column : columns.all) {
    const bool full = column.numbers * 2 > rows.size();
    if (column.role == Role::kPrice && column.leftOutAs.empty() && full && tried.size() < 5)
      tried.push_back(&column);
  }
  if (!columns.dated() || tried.size() < 4) return {};
  const std::vector<Prices> prices = pricesIn(tried, rows, columns);
  if (prices[0].size() < 3) return {};

  std::vector<Column*> closes;
  std::vector<size_t> order(tried.size());
  std::iota(order.begin(), order.end(), 0);
  do {
    const size_t close = order[2];
    const Evidence evidence =
        evidenceOf(prices[order[0]], prices[order[1]], prices[close], prices[order[3]]);
    if (evidence == Evidence::kBar) closes.resize(1);
    if (evidence != Evidence::kBarAndClose) continue;
    const bool adjusted = order.size() > 4 && isAdjusted(prices[order[4]], prices[close]);
    if (adjusted || closes.empty() || !closes[0]) closes = {tried[adjusted ? order[4] : close]};
  } while (std::ranges::next_permutation(order).found);
  return closes;
}

}  // namespace

void findSecurities(const Layout& layout, std::span<const Row* const> rowsInTime,
                    Columns& columns) {
  // One for each security; null if its close cannot be told.
  std::vector<Column*> closes;
  for (size_t line = 0; line < layout.headers.size() && closes.empty(); ++line)
    closes = closesInLine(line, layout.headers, columns);
  if (closes.empty()) closes = closesByNumbers(rowsInTime, columns);
  if (closes.empty()) return;

  columns.closeUnknown = std::ranges::count(closes, nullptr) > 0;
  for (Column& column : columns.all) {
    if (column.role != Role::kPrice) continue;
    column.leftOutAs = std::ranges::count(closes, &column) > 0 ? "" : "not the security's close";
  }
}

}  // namespace hyperinvest
