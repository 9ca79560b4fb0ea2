#include "core/wording.h"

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

}  // namespace hyperinvest
