// The words that give a row or a column a meaning.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "read/cell/text.h"

namespace hyperinvest {

// Without Markdown's stars, <angles>, a closing colon, or a remark in brackets.
std::string bareName(Text cell);

// "askVolume" is "ask Volume", and "USLowVol" is "US Low Vol".
std::string withoutCamelCase(Text name);

// What a column's name says that it holds, if that tells which month a row is.
enum class Heading : uint8_t { kOther, kDate, kYear, kMonth, kDay, kNumber };

Heading headingOf(Text name);

// "askVolume", "Market cap", "Yield"; but not "Total Return Index", which merely has such a word.
bool namesMeasure(Text name);

// A rate, a statistic or a holding: "us_rates_%", "CPI", "Balance"; but not "Gold Rate" or
// "Balanced 60%".
bool namesStatistic(Text heading);

// "Price", "Kurs (EUR)", "NAV per share", pandas' "Close.1"; but not "Gold price".
bool namesPrice(Text name);
bool mentionsPrice(Text name);  // "Gold price" too.

// A fund's net asset value; and "Prior NAV" or "Offer price", which may stand beside it.
bool namesNav(Text name);
bool namesOtherFundPrice(Text name);

// A header's cell as a product's name: without quoting, and on one line.
std::string nameIn(Text cell);

// What follows the figure of a size or a change: "B" of "$1.2B", "Mio. €", "%".
bool isScale(Text afterFigure);

bool namesSymbols(Text name);

// "Scheme Code", "FundID"; not "MID".
bool namesCode(Text name);

// "Open time", "unix".
bool namesTimes(Text name);

// "Total", "Average price": a row that sums up the others.
bool isSummaryLabel(Text cell);

// "Jan", "Month 7", "buy-back": a row's label that is neither a date nor a number.
bool isLabelWord(Text cell);

// "Buy-back", "final".
bool isBuyBackLabel(Text cell);

// Those, "Sale price" or "Today".
bool namesSale(Text cell);

// The number in "7", "Month 7" or "M7".
std::optional<int> parseCounter(Text cell);

// Whether a whole name is in a list: "fund_size", "FundSize" and "Fund size in USD" all are
// "fund size". It may also hold fillers, and a term such as "10Y".
bool isNameAmong(Text name, Text list, Text fillers = "");

// Whether one of the name's words is in a list such as "one|two".
bool mentions(Text name, Text list);

}  // namespace hyperinvest
