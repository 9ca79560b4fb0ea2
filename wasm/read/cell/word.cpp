#include "read/cell/word.h"

#include <algorithm>
#include <string>

#include "read/cell/number.h"

namespace hyperinvest {
namespace {

constexpr Text kDateWords =
    "date|datetime|date/time|date time|time|timestamp|period|year-month|yearmonth|month-year|"
    "month/year|month end|month ending|month start|as of|datum|fecha|日期|日付";
constexpr Text kYearWords = "year|yr|jahr|année|año|年";
constexpr Text kMonthWords = "month|months|mon|month no|month number|monat|mois|mes|月";
constexpr Text kDayWords = "day|tag|jour|día|日";
constexpr Text kNumberWords = "no|nr|row|id|quarter|qtr|week";
constexpr Text kSummaryWords =
    "total|totals|subtotal|sum|average|averages|avg|mean|median|min|minimum|max|maximum|count|std|"
    "sd|stdev|stddev|high|highest|low|lowest|range|return|growth|cagr|ytd|volatility|totale|"
    "deviation|variance|change|summe|gesamt|mittelwert|durchschnitt|moyenne|promedio";
constexpr Text kBuyBackWords =
    "buy-back|buyback|buy back|buy_back|buy-back price|buy-back prices|buy back price|"
    "buy back prices|sell|sale|final|end";

// Without Markdown's stars, a closing colon, or a remark in brackets.
std::string bareName(Text cell) {
  const std::string name = folded(cell.substr(0, cell.find('(')));
  const size_t first = name.find_first_not_of("*# ");
  if (first == std::string::npos) return "";
  return name.substr(first, name.find_last_not_of("*:.# ") + 1 - first);
}

}  // namespace

Heading headingOf(Text name) {
  const std::string bare = bareName(name);
  if (isAmong(bare, kDateWords) || bare.ends_with(" date") || bare.ends_with("_date")) {
    return Heading::kDate;
  }
  if (isAmong(bare, kYearWords)) return Heading::kYear;
  if (isAmong(bare, kMonthWords)) return Heading::kMonth;
  if (name == "#" || isAmong(bare, kNumberWords)) return Heading::kNumber;
  return isAmong(bare, kDayWords) ? Heading::kDay : Heading::kOther;
}

bool isSummaryLabel(Text cell) { return mentions(cell, kSummaryWords); }

bool isBuyBackLabel(Text cell) { return isAmong(bareName(cell), kBuyBackWords); }

std::optional<int> parseCounter(Text cell) {
  const Text word(cell.begin(), std::ranges::find_if(cell, isDigit));
  if (!word.empty() && !isAmong(bareName(word), "m|month|monat|mois|mes|period|row")) {
    return std::nullopt;
  }
  Text rest = cell.substr(word.size());
  const auto number = takePlainNumber(rest, DecimalMark::kPoint);
  if (!number || *number > 1e9 || *number != static_cast<int>(*number)) return std::nullopt;
  return rest.empty() || isAmong(rest, ".|:|)") ? std::optional<int>(*number) : std::nullopt;
}

bool mentions(Text name, Text list) {
  const std::string text = folded(name);
  for (auto at = text.begin(); at != text.end();) {
    const auto start = std::find_if(at, text.end(), isLetter);
    at = std::find_if_not(start, text.end(), isLetter);
    if (isAmong(Text(start, at), list)) return true;
  }
  return false;
}

}  // namespace hyperinvest
