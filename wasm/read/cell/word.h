// The words that give a row or a column a meaning.
#pragma once

#include <cstdint>
#include <optional>

#include "read/cell/text.h"

namespace hyperinvest {

// What a column's name says that it holds.
enum class Heading : uint8_t { kOther, kDate, kYear, kMonth, kDay, kNumber };

Heading headingOf(Text name);

// "Total", "Average price": a row that sums up the others.
bool isSummaryLabel(Text cell);

// "Buy-back", "final".
bool isBuyBackLabel(Text cell);

// The number in "7", "Month 7" or "M7".
std::optional<int> parseCounter(Text cell);

// Whether one of the name's words is in a list such as "one|two".
bool mentions(Text name, Text list);

}  // namespace hyperinvest
