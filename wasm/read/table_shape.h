// What a pasted text is, whatever errors its cells may have: a table, bare rows, or neither.
#pragma once

#include <string>
#include <string_view>

namespace hyperinvest {

struct TableShape {
  bool whole = false;  // It has a header or a count of its own.
  size_t rows = 0;
  std::string error;  // Why it has no price rows.
};

TableShape tableShapeOf(std::string_view text);

}  // namespace hyperinvest
