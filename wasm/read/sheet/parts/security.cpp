#include "read/sheet/parts/security.h"

#include <algorithm>
#include <map>
#include <set>

#include "read/sheet/parts/ohlc.h"

namespace hyperinvest {
namespace {

// The columns that are headed with one ticker.
struct Security {
  std::map<Field, const Column*> fields;

  // The best close that it has; none if it has only an open, a high or a low.
  const Column* close() const {
    return fields.rbegin()->first >= Field::kPrice ? fields.rbegin()->second : nullptr;
  }
  // "Gold price" alone is just a product's name.
  bool isSure() const {
    return fields.size() > 2 || (fields.size() == 2 &&
                                 (fields.contains(Field::kClose) || fields.contains(Field::kLast)));
  }
};

using ByTicker = std::map<std::string, Security>;

// Where a line repeats "Close", the line beside it has the tickers.
std::optional<Securities> findUnderTickers(size_t line, std::span<const Row> lines,
                                           const Columns& columns) {
  const auto isUnnamedClose = [&](const Column& each) {
    return fieldOf(each.headings[line]) >= Field::kLast && tickerIn(each.headings[line]).empty();
  };
  const bool underTitle = line > 0 && lines[line - 1].isLone() && line + 1 < lines.size();
  const size_t beside = line == 0 || underTitle ? line + 1 : line - 1;
  if (beside == lines.size() || std::ranges::count_if(columns.all, isUnnamedClose) < 2)
    return std::nullopt;

  Securities found{std::vector<Member>(columns.all.size())};
  ByTicker securities;
  std::string ticker;
  for (const Column& column : columns.all) {
    if (!column.holdsPrices()) continue;
    // A merged cell is saved as its text and then empty cells.
    if (!column.headings[beside].empty()) ticker = nameIn(column.headings[beside]);
    found.members[column.index].ticker = ticker;
    const auto field =
        namesMeasure(column.headings[line]) ? std::nullopt : fieldOf(column.headings[line]);
    if (field) securities[ticker].fields.emplace(*field, &column);
  }
  std::erase_if(securities,
                [](const auto& each) { return !each.second.isSure() && !each.second.close(); });
  if (securities.empty()) return std::nullopt;

  for (const Column& column : columns.all) {
    Member& member = found.members[column.index];
    const auto own = securities.find(member.ticker);
    if (own != securities.end() && column.holdsPrices()) {
      member.field = column.headings[line];
      member.isClose = &column == own->second.close();
      if (!own->second.close()) found.closeUnknown = true;
    }
    if (securities.size() < 2) member.ticker.clear();
  }
  return found;
}

// What one line of headings says: "Open, High, Low, Close", or "ACME.Open, ACME.Close, ZETA.Close".
struct Headed {
  std::set<std::string> tickers;  // Of the securities that are sure.
  std::vector<const Column*> closes;
  bool closeUnknown;

  bool unnamed() const { return tickers.contains(""); }
  // "Gold Volume" is Gold's.
  bool owns(const std::string& name) const {
    return unnamed() || std::ranges::any_of(tickers, [&](const std::string& ticker) {
             return name == ticker || name.starts_with(ticker + ' ');
           });
  }
};

Headed classifyLine(size_t line, const Columns& columns) {
  ByTicker securities;
  for (const Column& column : columns.all) {
    const auto field = fieldOf(column.headings[line]);
    if (field && column.isUsualProduct())
      securities[tickerIn(column.headings[line])].fields.emplace(*field, &column);
  }
  Headed headed;
  auto& [tickers, closes, closeUnknown] = headed;
  std::vector<const Column*> lone;  // Closes without an open, a high or a low.
  for (const auto& [ticker, each] : securities) {
    if (each.isSure()) tickers.insert(ticker);
    if (each.close()) (each.isSure() ? closes : lone).push_back(each.close());
  }
  // A close may be worded unlike the rest: "24h Open, 24h High, 24h Low, Closing Price".
  const bool wordedOtherwise = tickers.size() == 1 && closes.empty() && lone.size() == 1;
  closeUnknown = closes.size() < tickers.size() && !wordedOtherwise;
  // "Tin Close" beside "Gold Close" is another security; "Prev Close" beside a plain "Close" is
  // not.
  if (!headed.unnamed() || wordedOtherwise) closes.insert(closes.end(), lone.begin(), lone.end());
  return headed;
}

std::optional<Securities> findInLine(size_t line, const Columns& columns) {
  const Headed headed = classifyLine(line, columns);
  if (headed.tickers.empty()) return std::nullopt;
  const bool severalNamed = headed.closes.size() > 1 && !headed.unnamed();
  Securities found{.closeUnknown = headed.closeUnknown};
  for (const Column& column : columns.all) {
    const std::string ticker = tickerIn(column.headings[line]);
    Member& member = found.members.emplace_back();
    member.isClose = std::ranges::count(headed.closes, &column) > 0;
    if (member.isClose || (column.holdsPrices() && headed.owns(ticker)))
      member.field = column.headings[line];
    if (member.isClose && severalNamed) member.ticker = ticker;
  }
  return found;
}

// Under a header of other names, the numbers overrule those only beyond doubt.
Securities findByNumbers(const Columns& columns, const Calendar& calendar, DecimalMark mark) {
  Securities found{std::vector<Member>(columns.all.size())};
  const auto ohlc = findOhlc(columns, calendar, mark);
  if (!ohlc) return found;
  if (columns.header && !ohlc->beyondDoubt &&
      std::ranges::count_if(ohlc->four, saysOpenHighOrLow, &Column::name) < 2) {
    found.mayBeOne = ohlc->four;
    return found;
  }
  found.closeUnknown = !ohlc->closeIsClear;
  for (const Column& column : columns.all) {
    if (column.holdsPrices())
      found.members[column.index] = {"", column.name, ohlc->closeIsClear && &column == ohlc->close};
  }
  return found;
}

}  // namespace

Securities findSecurities(const Layout& layout, const Columns& columns, const Calendar& calendar,
                          DecimalMark mark) {
  for (size_t line = 0; line < layout.headers.size(); ++line) {
    if (auto found = findUnderTickers(line, layout.headers, columns)) return *found;
    if (auto found = findInLine(line, columns)) return *found;
  }
  return findByNumbers(columns, calendar, mark);
}

}  // namespace hyperinvest
