#include "read/sheet/parts/security.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "read/sheet/parts/ohlc.h"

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

std::optional<Field> firstFieldIn(Text words) {
  for (const auto& [field, list] : kFieldWords) {
    if (mentions(words, list)) return field;
  }
  return std::nullopt;
}

// In "High Yield Open" and "LOW.Adjusted", the first word belongs to the ticker; not in "Low adj".
size_t tickerWordLength(Text heading) {
  const std::vector<Text> words = wordsIn(heading);
  if (words.empty() || !mentions(words[0], "open|high|low")) return 0;
  const Text rest(words[0].end(), heading.end());
  const auto hasSmallLetter = [](Text text) {
    return std::ranges::any_of(text, [](char each) { return each >= 'a' && each <= 'z'; });
  };
  const bool capitals =
      !hasSmallLetter(words[0]) && hasSmallLetter(rest) && mentions(rest, "adj|adjusted");
  return capitals || mentions(rest, "open|high|low|close") ? heading.size() - rest.size() : 0;
}

std::optional<Field> fieldOf(Text heading) {
  return firstFieldIn(heading.substr(tickerWordLength(heading)));
}

// "ACME" of "ACME.Close"; nothing of "4. close".
std::string tickerIn(Text heading) {
  if (heading.size() > 2 && isDigit(heading[0]) && heading[1] == '.') heading.remove_prefix(2);
  std::string ticker(heading.substr(0, tickerWordLength(heading)));
  for (const Text word : wordsIn(heading.substr(ticker.size()))) {
    if (!firstFieldIn(word)) ticker.append(ticker.empty() ? "" : " ").append(word);
  }
  return ticker;
}

// The columns that are headed with one ticker.
struct Security {
  std::map<Field, Column*> fields;

  // The best close that it has; none if it has only an open, a high or a low.
  Column* close() const {
    return fields.rbegin()->first >= Field::kPrice ? fields.rbegin()->second : nullptr;
  }
  // "Gold price" alone is just a product's name.
  bool isSure() const {
    return fields.size() > 2 || (fields.size() == 2 &&
                                 (fields.contains(Field::kClose) || fields.contains(Field::kLast)));
  }
};

using Securities = std::map<std::string, Security>;

// A column with a reason of its own, such as a volume, keeps that.
void joinSecurity(Column& column, Text field, bool isClose) {
  column.field = field;
  if (isClose) column.leftOutAs = LeftOutAs::kNothing;
  if (!isClose && !column.isLeftOut()) column.leftOutAs = LeftOutAs::kSameSecurity;
}

// Where a line repeats "Close", the line beside it has the tickers.
bool findUnderTickers(size_t line, std::span<const Row> lines, Columns& columns) {
  const auto isBareClose = [&](const Column& each) {
    return fieldOf(each.headings[line]) >= Field::kLast && tickerIn(each.headings[line]).empty();
  };
  const bool underTitle = line > 0 && lines[line - 1].isLone() && line + 1 < lines.size();
  const size_t beside = line == 0 || underTitle ? line + 1 : line - 1;
  if (beside == lines.size() || std::ranges::count_if(columns.all, isBareClose) < 2) return false;

  Securities securities;
  std::string ticker;
  for (Column& column : columns.all) {
    if (!column.holdsPrices()) continue;
    // A merged cell is saved as its text and then empty cells.
    if (!column.headings[beside].empty()) ticker = nameIn(column.headings[beside]);
    column.ticker = ticker;
    const auto field =
        namesMeasure(column.headings[line]) ? std::nullopt : fieldOf(column.headings[line]);
    if (field) securities[ticker].fields.emplace(*field, &column);
  }
  std::erase_if(securities,
                [](const auto& each) { return !each.second.isSure() && !each.second.close(); });
  for (Column& column : columns.all) {
    const auto own = securities.find(column.ticker);
    if (own != securities.end() && column.holdsPrices()) {
      joinSecurity(column, column.headings[line], &column == own->second.close());
      if (!own->second.close()) columns.closeUnknown = true;
    }
    if (securities.size() < 2) column.ticker.clear();
  }
  return !securities.empty();
}

// "Open, High, Low, Close", or "ACME.Open, ACME.Close, ZETA.Close".
bool findInLine(size_t line, Columns& columns) {
  Securities securities;
  for (Column& column : columns.all) {
    const auto field = fieldOf(column.headings[line]);
    if (field && column.isUsualProduct())
      securities[tickerIn(column.headings[line])].fields.emplace(*field, &column);
  }
  std::set<std::string> tickers;
  std::vector<Column*> closes;
  std::vector<Column*> lone;  // Closes without an open, a high or a low.
  for (const auto& [ticker, each] : securities) {
    if (each.isSure()) tickers.insert(ticker);
    if (each.close()) (each.isSure() ? closes : lone).push_back(each.close());
  }
  if (tickers.empty()) return false;
  // A close may be worded unlike the rest: "24h Open, 24h High, 24h Low, Closing Price".
  const bool wordedOtherwise = tickers.size() == 1 && closes.empty() && lone.size() == 1;
  columns.closeUnknown = closes.size() < tickers.size() && !wordedOtherwise;
  // Beside a plain "Close", "Prev Close" is not another security. Beside "Gold Close", "Tin Close"
  // is.
  const bool unnamed = tickers.contains("");
  if (!unnamed || wordedOtherwise) closes.insert(closes.end(), lone.begin(), lone.end());

  for (Column& column : columns.all) {
    const std::string own = tickerIn(column.headings[line]);
    const bool isClose = std::ranges::count(closes, &column) > 0;
    const bool belongs = unnamed || std::ranges::any_of(tickers, [&](const std::string& ticker) {
                           return own == ticker || own.starts_with(ticker + ' ');
                         });
    if (column.holdsPrices() && (isClose || belongs))
      joinSecurity(column, column.headings[line], isClose);
    if (isClose && closes.size() > 1 && !unnamed) column.ticker = own;
  }
  return true;
}

// Such headings support the numbers, but are too terse or too varied to decide without them.
bool saysOpenHighOrLow(const Column* column) {
  return mentions(
      column->name,
      "o|h|l|open|high|low|max|min|maximum|minimum|eröffnung|eroeffnung|eröffn|erster|hoch|tief|"
      "ouverture|ouv|haut|bas|apertura|abertura|máximo|maximo|máxima|mínimo|minimo|mínima|massimo|"
      "opening|hoog|laag|otwarcie|najwyższy|najwyzszy|najniższy|najnizszy|açılış|yüksek|düşük|"
      "högsta|lägsta|открытие|откр|максимум|макс|минимум|мин|开盘|开盘价|最高|最高价|最低|最低价|"
      "始値|高値|安値|시가|고가|저가");
}

// Under a header of other names, the numbers overrule those only beyond doubt.
void findByNumbers(std::span<const Row* const> rowsInTime, Columns& columns) {
  const auto ohlc = findOhlc(rowsInTime, columns);
  if (!ohlc) return;
  if (columns.header && !ohlc->beyondDoubt &&
      std::ranges::count_if(ohlc->four, saysOpenHighOrLow) < 2) {
    columns.mayBeOneSecurity = ohlc->four;
    return;
  }
  columns.closeUnknown = !ohlc->closeIsClear;
  for (Column& column : columns.all) {
    if (column.holdsPrices())
      joinSecurity(column, column.name, ohlc->closeIsClear && &column == ohlc->close);
  }
}

}  // namespace

void findSecurities(const Layout& layout, std::span<const Row* const> rowsInTime,
                    Columns& columns) {
  for (size_t line = 0; line < layout.headers.size(); ++line) {
    if (findUnderTickers(line, layout.headers, columns) || findInLine(line, columns)) return;
  }
  findByNumbers(rowsInTime, columns);
}

}  // namespace hyperinvest
