#include "read/cell/word.h"

#include <algorithm>
#include <array>
#include <string>

#include "read/cell/currency.h"
#include "read/cell/date.h"
#include "read/cell/number.h"

namespace hyperinvest {
namespace {

// The lists are in small letters, with "|" between the entries. They are matched in three ways:
// - isAmong(bareName(…)) takes the whole name as it is written: "Year-Month" is "year-month".
// - isNameAmong takes the whole name by its words, without a currency: "CPI-U" is "cpi u".
// - mentions takes any one word of the name: "Grand total" mentions "total".
constexpr Text kDateWords =
    "date|datetime|date/time|date time|time|timestamp|period|year-month|yearmonth|month-year|"
    "month/year|month end|month ending|month start|as of|datum|fecha|tarih|дата|日期|日付|날짜";
constexpr Text kYearWords = "year|yr|jahr|année|año|ano|anno|年";
constexpr Text kMonthWords = "month|months|mon|month no|month number|monat|mois|mes|mês|mese|月";
constexpr Text kDayWords = "day|tag|jour|día|日";
constexpr Text kNumberWords = "no|nr|row|id|quarter|qtr|week";
constexpr Text kSummaryWords =
    "total|totals|subtotal|sum|average|averages|avg|mean|median|min|minimum|max|maximum|count|std|"
    "sd|stdev|stddev|high|highest|low|lowest|range|return|growth|cagr|ytd|volatility|totale|"
    "deviation|variance|change|summe|gesamt|mittelwert|durchschnitt|moyenne|promedio|"
    "gesamtergebnis|totaal|suma|soma|итого|合計|合计|总计";
constexpr Text kBuyBackWords =
    "buy-back|buyback|buy back|buy_back|buy-back price|buy-back prices|buy back price|"
    "buy back prices|sell|sale|final|end";

constexpr Text kMeasureWords =
    "volume|volumes|vol|turnover|trades|traded|outstanding|assets|marketcap|mcap|capitalization|"
    "capitalisation|change|chg|pctchange|return|returns|dividend|dividends|earnings|yield|"
    "volumen|wolumen|umsatz|rendite|"
    "marktkapitalisierung|veränderung|variation|variación|объём|объем|成交量|成交额|出来高";
constexpr Text kWordsBesideMeasures =
    "total|net|avg|average|ytd|daily|weekly|monthly|annual|24h|1d|1m|1y|pct|percent|log|price|"
    "market|trading|quote|base|asset|shares|number|of|in";

constexpr Text kStatisticsAndHoldings =
    "cpi|cpi u|cpi index|rpi|hicp|consumer price index|gdp|inflation|inflation rate|vix|vix index|"
    "vixcls|interest rate|long interest rate|fed funds|fed funds rate|federal funds rate|fedfunds|"
    "bank rate|savings rate|deposit rate|mortgage rate|unemployment rate|euribor|yield|"
    "treasury yield|bond yield|gilt yield|bund yield|t bill yield|"
    "real price|real dividend|real earnings|pe10|gs10|"
    "circulating supply|total supply|aum|assets under management|fund size|total net asset value|"
    "total nav|fondsvolumen|純資産総額|分配金|"
    // A saver's holdings.
    "balance|account balance|units|units held|quantity|shares bought|total shares|amount invested|"
    "total invested|contribution|contributions|portfolio value";
constexpr Text kPriceWords =
    "price|close|nav|unit price|share price|kurs|preis|schlusskurs|prix|cours|precio|prezzo|preço|"
    "koers|cena|单位净值|基準価額";
constexpr Text kNavNames = "nav|net asset value";
constexpr Text kOtherFundPrices =
    "prior nav|previous nav|market price|"
    "purchase|withdrawal|sale|repurchase|offer|bid|ask|redemption";
constexpr Text kFillers = "us|real|total|annual|price|per|share|unit|in";

// Without its currencies; but "Euro Dividend" is a fund.
std::vector<Text> wordsBesideCurrencies(Text name) {
  std::vector<Text> words = wordsAndSignsIn(name);
  std::erase_if(words, [&](Text word) {
    return !currencyOfWord(word).empty() && (word.data() > name.data() || word.size() <= 3);
  });
  if (!words.empty() && words.back() == "in") words.pop_back();
  return words;
}

bool saysMeasure(Text name) {
  const std::string bare = bareName(name);
  const std::vector<Text> words = wordsIn(bare);
  if (mentions(bare, "cap|caps") && mentions(bare, "market|mkt"))
    return wordsBesideCurrencies(bare).size() <= 3;
  // As in "BTC volume".
  if (mentions(bare, "volume") && (words.size() == 2 || words.back() == "volume")) return true;
  // As in "Tin_Vol."; but in "Low Vol" and "Min Vol", it is a fund's volatility.
  const bool volatility = mentions(bare, "low|min") && bare.ends_with(" vol");
  if (!words.empty() && words.back() == "vol" && !volatility) return true;
  return mentions(bare, kMeasureWords) &&
         std::ranges::all_of(wordsBesideCurrencies(bare), [](Text word) {
           return isAmong(word, kMeasureWords) || isAmong(word, kWordsBesideMeasures);
         });
}

// "10y", "3m"; or either word of "10 year".
bool isTerm(Text word, Text next) {
  const Text unit = isDigits(word) ? next : word.substr(word.find_first_not_of("0123456789"));
  return isAmong(unit, "yr|year|years|month|months") ||
         (isDigit(word[0]) && isAmong(unit, "y|m|w"));
}

}  // namespace

bool isNameAmong(Text name, Text list, Text fillers) {
  const std::string bare = bareName(withoutCamelCase(name));
  std::string all;
  std::string main;
  const std::vector<Text> words = wordsBesideCurrencies(bare);
  for (const Text& word : words) {
    all.append(word) += ' ';
    const Text next = &word == &words.back() ? "" : (&word)[1];
    if (!isAmong(word, fillers) && !isTerm(word, next)) main.append(word) += ' ';
  }
  return isAmong(trimmed(all), list) || isAmong(trimmed(main), list);
}

std::string withoutCamelCase(Text name) {
  std::string words(name.substr(0, 1));
  for (size_t at = 1; at < name.size(); ++at) {
    const bool besideSmall = std::ranges::any_of(name.substr(at - 1, 3), isSmallLetter);
    if (isCapital(name[at]) && besideSmall) words += ' ';
    words += name[at];
  }
  return words;
}

std::string bareName(Text cell) {
  std::string name = folded(cell);
  name = name.substr(0, name.find('('));
  const size_t first = name.find_first_not_of("*#< ");
  if (first == std::string::npos) return "";
  return name.substr(first, name.find_last_not_of("*:.#> ") + 1 - first);
}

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

bool namesMeasure(Text name) { return saysMeasure(name) || saysMeasure(withoutCamelCase(name)); }

bool namesStatistic(Text heading) {
  const std::string lower = folded(heading);
  const Text name = lower;
  // Bonds are named as in "Treasury 4%" or "Treasury 4¼%".
  constexpr auto kFractions = std::to_array<Text>({"¼", "½", "¾", "⅛", "⅜", "⅝", "⅞"});
  const Text before = trimmed(name.substr(0, name.size() - 1));
  const bool afterFigure =
      (!before.empty() && isDigit(before.back())) ||
      std::ranges::any_of(kFractions, [&](Text each) { return before.ends_with(each); });
  const bool isPercentage = name.ends_with('%') && !afterFigure;
  // FRED's "CPIAUCSL" is longer than a ticker.
  const bool isCode = name.starts_with("cpi") && wordsIn(withoutCamelCase(heading))[0].size() > 5;
  return isPercentage || name.ends_with("(%)") || name.ends_with("[%]") || isCode ||
         isAmong(bareName(name), "^irx|^fvx|^tnx|^tyx") ||  // Yahoo's yields.
         isNameAmong(heading, kStatisticsAndHoldings, kFillers);
}

bool namesPrice(Text name) {
  const size_t dot = name.rfind('.');
  if (isDigits(name.substr(dot + 1))) name = name.substr(0, dot);
  return isNameAmong(name, kPriceWords, "per|share|unit");
}

bool mentionsPrice(Text name) { return mentions(withoutCamelCase(name), kPriceWords); }

bool namesNav(Text name) { return isNameAmong(name, kNavNames, kFillers) && !namesStatistic(name); }

bool namesOtherFundPrice(Text name) { return isNameAmong(name, kOtherFundPrices, kFillers); }

bool isScale(Text afterFigure) {
  const Text letters(afterFigure.begin(), std::ranges::find_if_not(afterFigure, isLetter));
  return afterFigure.find('%') != Text::npos || isAmong(afterFigure.substr(0, 3), "万|亿|億") ||
         isAmong(folded(letters),
                 "k|m|b|t|x|mm|mn|bn|tn|mil|million|billion|trillion|cr|tsd|mio|mrd");
}

bool namesSymbols(Text name) { return isAmong(bareName(name), "symbol|ticker"); }

bool namesCode(Text name) {
  const std::string bare = bareName(name);
  const bool joined = name.ends_with("Code") || name.ends_with("Id") ||
                      (name.ends_with("ID") && name.size() > 2 && name[name.size() - 3] >= 'a');
  return joined || isAmong(Text(bare).substr(bare.find_last_of(" _-.") + 1), "code|id|no|number");
}

bool namesTimes(Text name) { return mentions(name, "time|unix|epoch|timestamp|ts"); }

bool isSummaryLabel(Text cell) { return mentions(cell, kSummaryWords); }

bool isLabelWord(Text cell) {
  return parseMonthName(cell) || parseCounter(cell) || isBuyBackLabel(cell);
}

bool isBuyBackLabel(Text cell) { return isAmong(bareName(cell), kBuyBackWords); }

bool namesSale(Text cell) {
  const std::string bare = bareName(cell);
  std::vector<Text> words = wordsIn(bare);
  std::erase_if(words, [](Text word) { return isAmong(word, "price|prices|s"); });
  const Text rest = words.empty() ? "" : spanning(words.front(), words.back());
  return isBuyBackLabel(rest) || isAmong(rest, "today|today’s|now|current|latest");
}

std::optional<int> parseCounter(Text cell) {
  const Text word(cell.begin(), std::ranges::find_if(cell, isDigit));
  if (!word.empty() && !isAmong(bareName(word), "m|month|monat|mois|mes|period|row")) {
    return std::nullopt;
  }
  Text rest = cell.substr(word.size());
  if (rest.ends_with(':') || rest.ends_with(')')) rest.remove_suffix(1);
  const double number = readingsOf(rest).withPoint.value_or(-1);
  if (number < 0 || number > 1e9 || number != static_cast<int>(number)) return std::nullopt;
  return static_cast<int>(number);
}

std::string nameIn(Text cell) {
  const std::string text = cleaned(cell);
  std::string name;
  for (size_t at = 0; at < text.size(); ++at) {
    if (Text(text).substr(at).starts_with("\"\"") || Text(text).substr(at).starts_with("\\|")) ++at;
    // Names go to terminals, which obey control characters.
    if (static_cast<unsigned char>(text[at]) >= ' ') name += text[at];
  }
  return name;
}

bool mentions(Text name, Text list) {
  const std::string text = folded(name);
  return std::ranges::any_of(wordsIn(text), [&](Text word) { return isAmong(word, list); });
}

}  // namespace hyperinvest
