// The fast lane for rows that need no decision: plain prices with one separator between them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "read/cell/number.h"
#include "read/cell/text.h"

namespace hyperinvest {

struct RowShape {
  size_t width;
  char separator;
  DecimalMark mark;
};

// Takes such rows off the front of the text, which stands at `offset`, and appends their prices and
// offsets. It stops before the first other row, and never refuses one: that is the reader's job.
void takePlainRows(Text& text, RowShape shape, size_t offset, std::vector<double>& prices,
                   std::vector<uint32_t>& rowStarts);

}  // namespace hyperinvest
