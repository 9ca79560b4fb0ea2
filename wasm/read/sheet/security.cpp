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
enum class Field : uint8_t { kOpen, kHigh, kLow, kPrice, kLast, kClose, kAdjustedClose };

// The first that a heading mentions counts: "Open price" is an open.
constexpr auto kFieldWords = std::to_array<std::pair<Field, Text>>({
    {Field::kOpen, "open|opening"},
    {Field::kHigh, "high"},
    {Field::kLow, "low"},
    {Field::kAdjustedClose, "adj|adjusted|adjclose"},
    {Field::kClose, "close|closing"},
    {Field::kLast, "last"},
    {Field::kPrice, "price|px"},
});

std::optional<Field> fieldOf(Text heading) {
  for (const auto& [field, words] : kFieldWords) {
    if (mentions(heading, words)) return field;
  }
  return std::nullopt;
}

// "ACME" of "ACME.Close"; nothing of "4. close".
std::string tickerIn(Text heading) {
  if (heading.size() > 2 && isDigit(heading[0]) && heading[1] == '.') heading.remove_prefix(2);
  std::string ticker;
  for (const Text word : wordsIn(heading)) {
    if (!fieldOf(word)) ticker.append(ticker.empty() ? "" : " ").append(word);
  }
  return ticker;
}

// The columns that are headed with one ticker.
struct Security {
  std::map<Field, Column*> fields;

  Column* close() const {
    return fields.rbegin()->first >= Field::kPrice ? fields.rbegin()->second : nullptr;
  }
  // "Gold price" alone is just a product's name.
  bool isSure() const {
    return fields.size() > 2 || (fields.size() == 2 &&
                                 (fields.contains(Field::kClose) || fields.contains(Field::kLast)));
  }
};

// Where a line repeats "Close", the line beside it has the tickers.
std::vector<Column*> closesUnderTickers(size_t line, std::span<const Row> lines, Columns& columns) {
  const auto isBareClose = [&](const Column& each) {
    return fieldOf(each.headings[line]) >= Field::kLast && tickerIn(each.headings[line]).empty();
  };
  const bool underTitle = line > 0 && lines[line - 1].isLone() && line + 1 < lines.size();
  const size_t beside = line == 0 || underTitle ? line + 1 : line - 1;
  if (beside == lines.size() || std::ranges::count_if(columns.all, isBareClose) < 2) return {};

  std::map<std::string, Security> securities;
  std::string ticker;
  for (Column& column : columns.all) {
    if (column.role != Role::kPrice) continue;
    // A merged cell is saved as its text and then empty cells.
    if (!column.headings[beside].empty()) ticker = nameIn(column.headings[beside]);
    column.ticker = ticker;
    const auto field =
        namesMeasure(column.headings[line]) ? std::nullopt : fieldOf(column.headings[line]);
    if (field) securities[ticker].fields.emplace(*field, &column);
  }
  std::vector<Column*> closes;
  for (const auto& [name, each] : securities) {
    if (each.isSure() || each.close()) closes.push_back(each.close());
  }
  for (Column& column : columns.all) {
    if (closes.size() < 2) column.ticker.clear();
  }
  return closes;
}

// "Open, High, Low, Close", or "ACME.Open, ACME.Close, ZETA.Close".
std::vector<Column*> closesInLine(size_t line, Columns& columns) {
  std::map<std::string, Security> securities;
  for (Column& column : columns.all) {
    const auto field = fieldOf(column.headings[line]);
    if (!field || column.role != Role::kPrice || !column.leftOutAs.empty()) continue;
    securities[tickerIn(column.headings[line])].fields.emplace(*field, &column);
  }
  std::vector<Column*> closes;
  std::vector<Column*> lone;
  for (const auto& [ticker, each] : securities) {
    if (each.isSure() || each.close()) (each.isSure() ? closes : lone).push_back(each.close());
  }
  if (closes.size() == 1 && !closes[0] && lone.size() == 1) return lone;
  // Beside a plain "Close", "Prev Close" is no other security. Beside "Gold Close", "Tin Close" is.
  if (closes.empty() || (securities.contains("") && securities[""].isSure())) return closes;
  closes.insert(closes.end(), lone.begin(), lone.end());
  for (Column* close : closes) {
    if (close && closes.size() > 1) close->ticker = tickerIn(close->headings[line]);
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

// The fewer the rows, the clearer it must be.
bool tellsClose(double leap, size_t rows) {
  return leap < std::min(0.2 + (0.02 * static_cast<double>(rows)), 0.65);
}

// Products that merely differ in level lie far apart for how little they move, keep their order,
// or keep their distance from the outer two. If these four are none of that, the result is how far
// an open lies from the close before it, as a share of how far a close lies from the open before
// it.
std::optional<double> leapOf(const Prices& low, const Prices& open, const Prices& close,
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
  const double leap = distance(close, open, 1) / distance(open, close, 1);
  if (std::min(rises, rows - rises) * 10 < rows && leap > 0) return std::nullopt;
  const double unrest = distance(margins, margins, 1) / distance(Prices(rows, 1), margins, 0);
  const bool restless = rows >= 6 && unrest > (rows >= 12 ? 0.2 : 0.4);
  return restless || tellsClose(leap, rows) ? std::optional(leap) : std::nullopt;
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

// Evidence that holds in every language. Downloads have the four early, and side by side.
std::vector<Column*> closesByNumbers(std::span<const Row* const> rows, Columns& columns) {
  constexpr size_t kMostTried = 8;
  constexpr size_t kNeighbours = 5;
  std::vector<Column*> tried;
  for (Column& column : columns.all) {
    const bool full = column.prices * 2 > rows.size() && column.role == Role::kPrice;
    if (full && column.leftOutAs.empty() && tried.size() < kMostTried) tried.push_back(&column);
  }
  if (!columns.dated() || tried.size() < 4) return {};
  const std::vector<Prices> prices = pricesIn(tried, rows, columns);
  if (prices[0].size() < 3) return {};

  std::optional<std::pair<double, size_t>> best;  // The least leap, and its close.
  std::vector<size_t> order(std::min(tried.size(), kNeighbours));
  for (size_t first = 0; first + order.size() <= tried.size(); ++first) {
    std::iota(order.begin(), order.end(), first);
    do {
      const auto leap =
          leapOf(prices[order[0]], prices[order[1]], prices[order[2]], prices[order[3]]);
      // The more columns are tried, the likelier is a chance fit: so later ones must show more.
      if (!leap || (first > 0 && (prices[0].size() < 12 || *leap > 0.5))) continue;
      if (!best || *leap < best->first) best = {*leap, order[2]};
    } while (std::ranges::next_permutation(order).found);
  }
  if (!best) return {};
  const auto [leap, close] = *best;
  if (!tellsClose(leap, prices[0].size())) return {nullptr};
  for (size_t other = 0; other < tried.size(); ++other) {
    if (other != close && isAdjusted(prices[other], prices[close])) return {tried[other]};
  }
  return {tried[close]};
}

}  // namespace

void findSecurities(const Layout& layout, std::span<const Row* const> rowsInTime,
                    Columns& columns) {
  // One for each security; null if its close cannot be told.
  std::vector<Column*> closes;
  for (size_t line = 0; line < layout.headers.size() && closes.empty(); ++line) {
    closes = closesUnderTickers(line, layout.headers, columns);
    if (closes.empty()) closes = closesInLine(line, columns);
  }
  if (closes.empty()) closes = closesByNumbers(rowsInTime, columns);
  if (closes.empty()) return;

  columns.closeUnknown = std::ranges::count(closes, nullptr) > 0;
  for (Column& column : columns.all) {
    if (column.role != Role::kPrice) continue;
    column.leftOutAs = std::ranges::count(closes, &column) > 0 ? "" : "not the security's close";
  }
}

}  // namespace hyperinvest
