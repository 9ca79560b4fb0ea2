// The words for a security's fields: its open, high, low and close.
#pragma once

#include "read/cell/word.h"

namespace hyperinvest {

// From kPrice on, each is a better close than the one before.
enum class Field : uint8_t { kOpen, kHigh, kLow, kPrice, kLast, kClose, kAdjustedClose };

std::optional<Field> fieldOf(Text heading);

// "ACME" of "ACME.Close"; nothing of "4. close".
std::string tickerIn(Text heading);

// "Adj Close", "Closing price", pandas' "Close.1"; not "Close Brothers".
bool namesClose(Text name);
bool namesOpen(Text name);
bool isBareClose(Text heading);

// "Close" of Yahoo's "Close Close price adjusted for splits."
Text withoutRemarkOnClose(Text heading);

// In any language. Such words are too terse or too varied to decide without the numbers.
bool saysOpenHighOrLow(Text heading);
bool namesOpenHighOrLow(Text heading);  // By such a word alone: "Hoch", not "High Yield".

}  // namespace hyperinvest
