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

}  // namespace hyperinvest
