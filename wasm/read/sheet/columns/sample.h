// Most of a column's first cells decide what it holds. So a typo among the labels is an error, and
// does not make them prices.
#pragma once

#include <algorithm>
#include <vector>

#include "read/sheet/columns/column.h"

namespace hyperinvest {

struct Sample {
  static constexpr size_t kMostRows = 64;

  Sample(const Layout& layout, const Column& column)
      : rows(std::min(layout.rows.size(), kMostRows)) {
    for (const Row* row : std::span(layout.rows).first(rows)) {
      if (!row->cells[column.index].isMissing()) cells.push_back(row->cells[column.index]);
    }
  }

  double share(auto test) const {
    return std::ranges::count_if(cells, test) / std::max(1.0, 1.0 * cells.size());
  }

  size_t rows;
  std::vector<Cell> cells;  // Without the missing ones.
};

}  // namespace hyperinvest
