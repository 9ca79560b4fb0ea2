#include "core/wording.h"

#include <algorithm>
#include <cmath>

namespace hyperinvest {

std::string fill(std::string_view pattern, std::initializer_list<std::string_view> values) {
  std::string sentence;
  for (const std::string_view value : values) {
    const size_t place = pattern.find("{}");
    sentence.append(pattern.substr(0, place)).append(value);
    pattern.remove_prefix(place + 2);
  }
  return sentence.append(pattern);
}

std::string counted(size_t count, std::string_view noun) {
  return fill(count == 1 ? "{} {}" : "{} {}s", {std::to_string(count), noun});
}

int64_t centsOf(double total) {
  const double size = std::min(std::abs(total), 9e16);
  const double fraction = size - std::floor(size);
  const double cents = std::round(fraction * 100);
  // The product may itself have been rounded up to a half, which only a fused multiply-add shows.
  const int excess = std::fma(fraction, 100, 0.5 - cents) < 0 ? 1 : 0;
  const int64_t all = (static_cast<int64_t>(size) * 100) + static_cast<int64_t>(cents) - excess;
  return total < 0 ? -all : all;
}

std::string plainTotal(double total) {
  const int64_t cents = centsOf(total);
  const std::string dollars = std::to_string(cents / 100);
  return total == std::floor(total) ? dollars : fill("{}.{}", {dollars, padded(cents % 100, 2)});
}

std::string padded(int64_t number, size_t digits) {
  const std::string text = std::to_string(number);
  return std::string(digits - std::min(digits, text.size()), '0') + text;
}

}  // namespace hyperinvest
