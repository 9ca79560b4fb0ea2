// Numbers as people write them: decimal and thousands marks, currency signs, exponents.
#pragma once

#include <optional>

#include "read/cell/text.h"

namespace hyperinvest {

enum class DecimalMark : char { kUndecided = 0, kPoint = '.', kComma = ',' };

inline constexpr double kMinPrice = 1e-9;
inline constexpr double kMaxPrice = 1e12;

inline bool isPrice(double number) { return number >= kMinPrice && number <= kMaxPrice; }

// A cell's number under each decimal mark that it fits. Right to the last bit up to 15 digits, and
// to within two bits beyond.
struct Readings {
  std::optional<double> withPoint;
  std::optional<double> withComma;
};

Readings readingsOf(Text cell);

// A number by itself, such as a setting. A comma sets off thousands if it can, as in 2,520.
std::optional<double> numberIn(Text text);

// Whether the cell stands for a missing price: empty, "NA", "-" and the like.
bool isGap(Text cell);

}  // namespace hyperinvest
