#include "core/wording.h"

#include <array>
#include <cmath>
#include <cstdio>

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

std::string plainTotal(double total) {
  // printf rounds exactly half a cent to even; JavaScript rounds it away from zero.
  if (std::fmod(std::abs(total), 0.25) == 0.125) total += std::copysign(0.004, total);
  std::array<char, 320> digits{};
  std::snprintf(digits.data(), digits.size(), "%.*f", total == std::floor(total) ? 0 : 2, total);
  return digits.data();
}

}  // namespace hyperinvest
