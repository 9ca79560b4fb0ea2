// What a pasted text is, whatever errors its cells may have: a table, bare rows, or neither.
#pragma once

#include <string>
#include <string_view>

namespace hyperinvest {

struct Outline {
  bool whole = false;  // It has a header or a count of its own.
  size_t rows = 0;
  std::string error;  // Why it has no price rows.
};

Outline outlineOf(std::string_view text);

}  // namespace hyperinvest
