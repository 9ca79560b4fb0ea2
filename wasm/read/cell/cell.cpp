#include "read/cell/cell.h"

#include <algorithm>

namespace hyperinvest {
namespace {

// A spreadsheet's error; or the start of a number; or letters that are out of place in a
// number. So "SP500" and "A1" are words.
bool isGarbled(Text text) {
  if (text[0] == '#') return text.ends_with('!') || text.ends_with('?') || text.ends_with("####");
  if (text.starts_with("Err:")) return true;
  const size_t digit = text.find_first_of("0123456789");
  if (digit == Text::npos) return false;
  if (digit == text.find_first_not_of("$+-(.")) return true;
  if (text.find_first_not_of("0123456789.,oOlI") == Text::npos) return true;
  return std::ranges::count_if(text, isLetter) == 1 && text.find_first_of(".,") != Text::npos;
}

}  // namespace

Cell::Cell(Text text) : text(text) {
  if (text.empty()) {
    kind = Kind::kEmpty;
  } else if (const auto [withPoint, withComma] = readingsOf(text); withPoint || withComma) {
    kind = Kind::kNumber;
    value = withPoint.value_or(withComma.value_or(0));
    mayHaveSign = !isDigit(text.front()) || !isDigit(text.back());
    if (withPoint != withComma)
      fit = !withComma ? Fit::kPoint : !withPoint ? Fit::kComma : Fit::kEither;
  } else if (const auto parsed = parseDate(text)) {
    kind = Kind::kDate;
    date = *parsed;
  } else if (isGap(text)) {
    kind = Kind::kGap;
  } else if (isGarbled(text)) {
    kind = Kind::kGarbled;
  }
}

std::optional<double> Cell::number(DecimalMark mark) const {
  const bool comma = mark == DecimalMark::kComma;
  if (kind != Kind::kNumber || fit == (comma ? Fit::kPoint : Fit::kComma)) return std::nullopt;
  return comma && fit == Fit::kEither ? readingsOf(text).withComma : value;
}

std::optional<double> unixSecondsIn(const Cell& cell) {
  for (const double unit : {1.0, 1e3, 1e6}) {
    if (cell.value >= 1e8 * unit && cell.value < 4.1e9 * unit) return cell.value / unit;
  }
  return std::nullopt;
}

std::optional<Date> dateIn(const Cell& cell, Heading heading) {
  if (!cell.is(Kind::kNumber))
    return cell.is(Kind::kDate) ? std::optional(cell.date) : std::nullopt;
  if (const auto seconds = unixSecondsIn(cell); seconds && heading != Heading::kNumber) {
    return dateOfSerialDay(static_cast<int>(*seconds / 86400));
  }
  // A spreadsheet's day 25569 is 1 January 1970. Smaller numbers than 3000 are years or counters.
  if ((heading == Heading::kDate || heading == Heading::kMonth) && cell.value >= 3000 &&
      cell.value < 80'000) {
    return dateOfSerialDay(static_cast<int>(cell.value) - 25569);
  }
  return parseDate(cell.text);
}

bool isDateInDigits(const Cell& cell) {
  return (cell.text.size() == 6 || cell.text.size() == 8) && isDigits(cell.text) &&
         parseDate(cell.text);
}

}  // namespace hyperinvest
