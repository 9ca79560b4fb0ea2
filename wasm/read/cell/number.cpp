#include "read/cell/number.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "read/cell/currency.h"

namespace hyperinvest {
namespace {

constexpr Text kGaps =
    "na|n/a|n.a.|n.a|#n/a|#n/a "
    "n/a|#na|<na>|#nv|nd|n.d.|nan|null|none|nil|missing|\\n|?|-|--|---|–|—|.|..|"
    "...|…|:";

// Every power of ten up to here is an exact double.
constexpr int kMaxPower = 22;
constexpr auto kPowers = [] {
  std::array<double, kMaxPower + 1> powers{1};
  for (int power = 1; power <= kMaxPower; ++power) powers[power] = powers[power - 1] * 10;
  return powers;
}();

bool take(Text& text, Text prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

Text takeDigits(Text& text) {
  const Text digits(text.begin(), std::ranges::find_if_not(text, isDigit));
  text.remove_prefix(digits.size());
  return digits;
}

// The leading digits of a number, and the power of ten that they are to be multiplied by.
struct Decimal {
  uint64_t digits = 0;
  int exponent = 0;

  void append(Text more) {
    for (const char digit : more) {
      if (digits < 1'000'000'000'000'000'000) {
        digits = (digits * 10) + (digit - '0');
      } else {
        ++exponent;
      }
    }
  }

  double value() const {
    auto result = static_cast<double>(digits);
    int rest = std::clamp(exponent, -400, 400);
    for (; rest > kMaxPower; rest -= kMaxPower) result *= kPowers[kMaxPower];
    for (; rest < -kMaxPower; rest += kMaxPower) result /= kPowers[kMaxPower];
    return rest < 0 ? result / kPowers[-rest] : result * kPowers[rest];
  }
};

// Takes ",234,567" after a leading "1". Groups have three digits; in India, all but the last two.
bool takeThousands(Text& text, Text leading, DecimalMark mark, Decimal& decimal) {
  if (text.empty() || text[0] == static_cast<char>(mark)) return true;
  const Text other = mark == DecimalMark::kComma ? "." : ",";
  for (const Text thousands : {other, Text(" "), Text("'"), Text("’")}) {
    if (!text.starts_with(thousands)) continue;
    if (leading.empty() || leading.size() > 3 || leading[0] == '0') return false;
    Text group;
    while (take(text, thousands)) {
      group = takeDigits(text);
      if (group.size() != 3 && (group.size() != 2 || thousands != ",")) return false;
      decimal.append(group);
    }
    return group.size() == 3;
  }
  return true;
}

bool takeExponent(Text& text, Decimal& decimal) {
  if (!take(text, "e") && !take(text, "E")) return true;
  const bool negative = !take(text, "+") && take(text, "-");
  const Text digits = takeDigits(text);
  int exponent = 0;
  for (const char digit : digits) exponent = std::min((exponent * 10) + (digit - '0'), 100'000'000);
  decimal.exponent += negative ? -exponent : exponent;
  return !digits.empty();
}

std::optional<double> parseUnsigned(Text text, DecimalMark mark) {
  Decimal decimal;
  const Text whole = takeDigits(text);
  decimal.append(whole);
  if (!takeThousands(text, whole, mark, decimal)) return std::nullopt;
  Text fraction;
  if (take(text, mark == DecimalMark::kPoint ? "." : ",")) {
    fraction = takeDigits(text);
    // "3." is a number, but "3," is a cell of a list.
    if (fraction.empty() && mark == DecimalMark::kComma) return std::nullopt;
    decimal.append(fraction);
    decimal.exponent -= static_cast<int>(fraction.size());
  }
  if (whole.empty() && fraction.empty()) return std::nullopt;
  if (!takeExponent(text, decimal) || !text.empty()) return std::nullopt;
  return decimal.value();
}

// Takes "-5", "+5", and an accountant's "5-" and "(5)" down to "5".
double takeSign(Text& text) {
  if (take(text, "+")) return 1;
  if (take(text, "-")) return -1;
  if (!text.ends_with('-') && !(text.ends_with(')') && take(text, "("))) return 1;
  text.remove_suffix(1);
  return -1;
}

}  // namespace

Readings readingsOf(Text cell) {
  // Most numbers need no cleaning, and a point can set off thousands only before three digits.
  if (const auto plain = parseUnsigned(cell, DecimalMark::kPoint)) {
    const size_t point = cell.find('.');
    const bool decimal = point != Text::npos && cell.size() != point + 4 &&
                         std::ranges::all_of(cell.substr(point + 1), isDigit);
    return {plain, decimal ? std::nullopt : parseUnsigned(cell, DecimalMark::kComma)};
  }
  if (std::ranges::none_of(cell, mayBeDigit)) return {};

  const std::string clean = cleaned(cell);
  Text text = clean;
  // The brackets of a row that is pasted from a program.
  while (take(text, "[") || take(text, "{")) text = trimmed(text);
  while (text.ends_with(']') || text.ends_with('}'))
    text = trimmed(text.substr(0, text.size() - 1));
  double sign = takeSign(text);
  const double parts = isSignOfHundredths(takeCurrencySign(text)) ? 100 : 1;
  if (sign > 0) sign = takeSign(text);
  const auto parse = [&](DecimalMark mark) {
    const auto number = parseUnsigned(text, mark);
    return number ? std::optional(sign * *number / parts) : std::nullopt;
  };
  return {parse(DecimalMark::kPoint), parse(DecimalMark::kComma)};
}

std::optional<double> numberIn(Text text) {
  const auto [withPoint, withComma] = readingsOf(trimmed(text));
  return withPoint ? withPoint : withComma;
}

bool isGap(Text cell) {
  if (cell.empty() || isAmong(folded(cell), kGaps)) return true;
  // An accountant writes "$ -".
  return cell.find('-') != Text::npos && !takeCurrencySign(cell).empty() && cell == "-";
}

}  // namespace hyperinvest
