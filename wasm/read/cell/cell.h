// What one cell is by itself. The reader asks this once for each cell.
#pragma once

#include <cstdint>
#include <optional>

#include "read/cell/date.h"
#include "read/cell/number.h"

namespace hyperinvest {

enum class Kind : uint8_t {
  kEmpty,
  kGap,
  kNumber,
  kDate,
  kGarbled,  // Probably a number or a date gone wrong: "15OO", "#REF!".
  kWord,
};

inline constexpr size_t kKinds = 6;

// The decimal marks that a number fits. With kEither, as in "1.205", its value depends on the mark.
enum class Fit : uint8_t { kBoth, kPoint, kComma, kEither };

struct Cell {
  // The text is trimmed, and without its quotes.
  explicit Cell(Text text);

  bool is(Kind other) const { return kind == other; }
  bool isMissing() const { return kind == Kind::kEmpty || kind == Kind::kGap; }
  bool isWhole() const { return kind == Kind::kNumber && fit == Fit::kBoth; }
  std::optional<double> number(DecimalMark mark) const;

  Text text;
  double value = 0;  // A number's: with a decimal point, if it fits one.
  Date date;
  Kind kind = Kind::kWord;
  Fit fit = Fit::kBoth;
};

}  // namespace hyperinvest
