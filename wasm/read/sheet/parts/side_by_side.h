// Series that stand side by side, each with its own dates, as spreadsheets' price functions give
// them:
//
//     TIN                  OATS
//     Date        Close    Date        Close
//     2020-01-02  115.24   2020-01-03  151.34
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "read/sheet/columns/columns.h"

namespace hyperinvest {

struct SideBySide {
  std::vector<std::pair<std::string, Layout>> all;  // Each with its ticker, if it has one.
  const Row* tickerLine = nullptr;
};

// Splits a table at each repeated date column. It gives nothing if there is no such column.
SideBySide splitSideBySide(const Layout& layout, const Columns& columns);

}  // namespace hyperinvest
