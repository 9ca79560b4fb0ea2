// Numbers as people write them: decimal and thousands marks, currency signs, exponents.
#pragma once

#include <optional>

#include "read/cell/text.h"

namespace hyperinvest {

enum class DecimalMark : char { kUndecided = 0, kPoint = '.', kComma = ',' };

inline constexpr double kMinPrice = 1e-9;
inline constexpr double kMaxPrice = 1e12;

inline bool isPrice(double number) { return number >= kMinPrice && number <= kMaxPrice; }

// Right to the last bit up to 15 digits, and to within two bits beyond. With an undecided mark,
// only a number that has neither a point nor a comma is read.
std::optional<double> parseNumber(Text cell, DecimalMark mark);

// Whether the cell is a number under either decimal mark.
bool isNumber(Text cell);

bool isCurrency(Text cell);

// Whether the cell stands for a missing price: empty, "NA", "-" and the like.
bool isGap(Text cell);

// Takes a number of up to 15 digits with an optional decimal mark off the front of the text.
// It is the short way to what parseNumber gives for such a number.
std::optional<double> takePlainNumber(Text& text, DecimalMark mark);

}  // namespace hyperinvest
