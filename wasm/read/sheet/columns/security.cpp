#include "read/sheet/columns/security.h"

#include <algorithm>
#include <array>
#include <map>

#include "read/sheet/columns/ohlc.h"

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
    if (!field || column.role != Role::kPrice || column.isLeftOut()) continue;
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
    column.leftOutAs =
        std::ranges::count(closes, &column) > 0 ? LeftOutAs::kNothing : LeftOutAs::kNotTheClose;
  }
}

}  // namespace hyperinvest
