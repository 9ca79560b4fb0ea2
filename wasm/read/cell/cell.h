// What one cell is by itself. The reader asks this once for each cell.
#pragma once

#include <cstdint>
#include <optional>

#include "read/cell/date.h"
#include "read/cell/number.h"
#include "read/cell/word.h"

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
  Fit fit : 2 = Fit::kBoth;
  bool mayHaveSign : 1 = false;  // A number's, as in "$5".
};

// From 1973 to 2099, in seconds, milliseconds or microseconds.
std::optional<double> unixSecondsIn(const Cell& cell);

// A number can be a date too: 20200131, a Unix time or, under a date heading, a spreadsheet's day.
std::optional<Date> dateIn(const Cell& cell, Heading heading);

// 20200131 or 202001.
bool isDateInDigits(const Cell& cell);

}  // namespace hyperinvest
