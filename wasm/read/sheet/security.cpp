// The open, high, low and close of a security are one product, not four.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "read/sheet/columns.h"

namespace hyperinvest {
namespace {

// From kPrice on, each is a better close than the one before.
enum Field : uint8_t { kOpen, kHigh, kLow, kPrice, kClose, kAdjustedClose, kFields };

constexpr Text kFieldWords = "open|high|low|close|closing|last|adj|adjusted|price|px";

std::optional<Field> fieldOf(Text heading) {
  if (mentions(heading, "close|closing"))
    return mentions(heading, "adj|adjusted") ? kAdjustedClose : kClose;
  if (mentions(heading, "open")) return kOpen;
  if (mentions(heading, "high")) return kHigh;
  if (mentions(heading, "low")) return kLow;
  return mentions(heading, "price|last") ? std::optional(kPrice) : std::nullopt;
}

// "ACME" of "ACME.Close"; nothing of "4. close".
std::string tickerIn(Text heading) {
  std::string ticker;
  for (const Text word : wordsIn(heading)) {
    if (isAmong(folded(word), kFieldWords) || (word.size() == 1 && isDigit(word[0]))) continue;
    ticker.append(ticker.empty() ? "" : " ").append(word);
  }
  return ticker;
}

// The closes that one header line shows. Where it repeats "Close", another line has the tickers.
std::vector<Column*> closesInLine(size_t line, Columns& columns, size_t lines) {
  const auto isBareClose = [&](const Column& each) {
    return fieldOf(each.headings[line]) == kClose && tickerIn(each.headings[line]).empty();
  };
  const bool twoLines = lines > 1 && std::ranges::count_if(columns.all, isBareClose) > 1;
  std::map<std::string, std::array<Column*, kFields>> securities;
  std::vector<std::string> tickers(columns.all.size());
  std::string ticker;
  for (Column& column : columns.all) {
    if (column.role != Role::kPrice) continue;
    // A merged cell is saved as its text and then empty cells.
    const Text other = twoLines ? column.headings[line == 0 ? 1 : line - 1] : "";
    if (!twoLines || !other.empty())
      ticker = twoLines ? nameIn(other) : tickerIn(column.headings[line]);
    tickers[column.index] = ticker;
    const auto field = column.leftOutAs.empty() ? fieldOf(column.headings[line]) : std::nullopt;
    if (field && !securities[ticker][*field]) securities[ticker][*field] = &column;
  }

  std::vector<Column*> closes;
  for (const auto& [name, fields] : securities) {
    const size_t named = fields.size() - std::ranges::count(fields, nullptr);
    if (named < 3 && !(fields[kClose] && (twoLines || fields[kAdjustedClose]))) continue;
    closes.push_back(fields[kAdjustedClose] ? fields[kAdjustedClose]
                     : fields[kClose]       ? fields[kClose]
                                            : fields[kPrice]);
  }
  for (Column& column : columns.all) {
    if (closes.size() > 1) column.ticker = tickers[column.index];
  }
  return closes;
}

using Prices = std::vector<double>;

// Whether a test holds of all but a stray row in fifty.
bool nearlyAlways(size_t rows, const auto& test) {
  size_t misses = 0;
  for (size_t row = 0; row < rows && misses <= rows / 50; ++row) misses += test(row) ? 0 : 1;
  return misses <= rows / 50;
}

// Whether two columns are an open and a close between a low and a high. Products that merely
// differ in level lie far apart, or keep their order and never meet.
bool isBar(const Prices& low, const Prices& a, const Prices& b, const Prices& high) {
  const size_t rows = low.size();
  const auto enclosed = [&](size_t row) {
    return low[row] <= std::min(a[row], b[row]) && std::max(a[row], b[row]) <= high[row];
  };
  if (!nearlyAlways(rows, enclosed)) return false;
  double spread = 0;
  size_t rises = 0;
  size_t falls = 0;
  size_t overlaps = 0;
  for (size_t row = 0; row < rows; ++row) {
    spread += std::log(high[row] / low[row]);
    rises += a[row] < b[row] ? 1 : 0;
    falls += a[row] > b[row] ? 1 : 0;
    overlaps += row > 0 && (a[row] == b[row - 1] || b[row] == a[row - 1]) ? 1 : 0;
  }
  const bool mingle =
      std::min(rises, falls) * 10 >= rows || (overlaps * 2 >= rows && rises + falls > 0);
  return mingle && spread < 0.4 * static_cast<double>(rows);
}

// How far the prices of one column lie from those of another in the row before.
double leapBetween(const Prices& before, const Prices& after) {
  double leap = 0;
  for (size_t row = 1; row < after.size(); ++row)
    leap += std::abs(std::log(after[row] / before[row - 1]));
  return leap;
}

// An adjusted close starts under the close, and catches up with it at each dividend.
bool isAdjusted(const Prices& prices, const Prices& close) {
  const auto ratio = [&](size_t row) { return prices[row] / close[row]; };
  const size_t last = close.size() - 1;
  return ratio(last) > 0.95 && ratio(last) < 1.001 &&
         nearlyAlways(last, [&](size_t row) { return ratio(row) < ratio(row + 1) * 1.002; });
}

// The prices of some columns, oldest first, in the rows in which all of them have one.
std::vector<Prices> pricesIn(const std::vector<Column*>& chosen, const Layout& layout,
                             const Columns& columns) {
  std::vector<Prices> prices(chosen.size());
  const Labels labels(columns);
  const auto monthIn = [&](const Row* row) {
    const Date date = labels.dateOf(*row).value_or(Date{});
    return date.eitherOrder && date.month > 12 ? date.swapped().serialMonth() : date.serialMonth();
  };
  for (const Row* row : layout.rows) {
    const auto priceIn = [&](const Column* column) {
      return row->cells[column->index].number(columns.mark).value_or(0);
    };
    if (priceIn(std::ranges::min(chosen, {}, priceIn)) <= 0) continue;
    for (size_t index = 0; index < chosen.size(); ++index)
      prices[index].push_back(priceIn(chosen[index]));
  }
  for (Prices& each : prices) {
    if (monthIn(layout.rows.front()) > monthIn(layout.rows.back())) std::ranges::reverse(each);
  }
  return prices;
}

// Evidence that holds in every language. The open is the one that lies near the close before it.
std::vector<Column*> closesByNumbers(const Layout& layout, Columns& columns) {
  constexpr size_t kMostColumns = 7;
  std::vector<Column*> tried;
  for (Column& column : columns.all) {
    const bool full = column.numbers * 2 > layout.rows.size();
    if (column.role == Role::kPrice && column.leftOutAs.empty() && full) tried.push_back(&column);
  }
  // Among many products, four may look like a bar by chance.
  if (!columns.dated() || tried.size() < 4 || tried.size() > 2 * kMostColumns) return {};
  tried.resize(std::min(tried.size(), kMostColumns));
  const std::vector<Prices> prices = pricesIn(tried, layout, columns);
  if (prices[0].size() < 4) return {};

  std::vector<Column*> closes;
  double clearest = 0.65;
  const size_t count = tried.size();
  for (size_t choice = 0; choice < count * count * count * count; ++choice) {
    const std::array at = {choice % count, choice / count % count, choice / count / count % count,
                           choice / count / count / count};
    const auto [low, open, close, high] = at;
    if (std::ranges::any_of(at, [&](size_t each) { return std::ranges::count(at, each) > 1; }))
      continue;
    if (!isBar(prices[low], prices[open], prices[close], prices[high])) continue;
    closes.resize(1);
    const double leaps =
        leapBetween(prices[close], prices[open]) / leapBetween(prices[open], prices[close]);
    if (leaps >= clearest) continue;
    clearest = leaps;
    closes[0] = tried[close];
    for (size_t other = 0; other < count; ++other) {
      if (std::ranges::count(at, other) == 0 && isAdjusted(prices[other], prices[close]))
        closes[0] = tried[other];
    }
  }
  return closes;
}

}  // namespace

void findSecurities(const Layout& layout, Columns& columns) {
  // One for each security; null if its close cannot be told.
  std::vector<Column*> closes;
  const size_t lines = layout.headers.size();
  for (size_t line = 0; line < lines && closes.empty(); ++line)
    closes = closesInLine(line, columns, lines);
  if (closes.empty()) closes = closesByNumbers(layout, columns);
  if (closes.empty()) return;

  columns.closeUnknown = std::ranges::count(closes, nullptr) > 0;
  for (Column& column : columns.all) {
    if (column.role != Role::kPrice) continue;
    column.leftOutAs = std::ranges::count(closes, &column) > 0 ? "" : "not the security's close";
  }
}

}  // namespace hyperinvest
