// Reads the rows from the first price row on, in one pass.
#pragma once

#include <cstdint>
#include <vector>

#include "read/cell/number.h"
#include "read/findings.h"
#include "read/sheet/labels.h"
#include "read/sheet/layout.h"

namespace hyperinvest {

// Whether a cell that is no price is an error depends on its column: one of text is just left out.
struct ColumnContent {
  bool hasPrice = false;
  bool hasGap = false;
  std::vector<Text> faults;  // The first cells that are no prices, and no permitted gaps.
};

struct Body {
  std::vector<double> prices;       // Row after row, with one for each of the layout's columns.
  std::vector<uint32_t> rowStarts;  // Where each row stands in the text.
  std::vector<DatedRow> dates;
  std::vector<ColumnContent> columns;
  DecimalMark mark = DecimalMark::kUndecided;
};

Body readBody(const Layout& layout, DecimalMark mark, Findings& findings);

}  // namespace hyperinvest
