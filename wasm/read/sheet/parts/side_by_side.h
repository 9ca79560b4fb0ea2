// Series that stand side by side, each with its own dates, as spreadsheets' price functions give
// them:
//
//     TIN                  OATS
//     Date        Close    Date        Close
//     2020-01-02  115.24   2020-01-03  151.34
#pragma once

#include "read/files.h"
#include "read/sheet/columns/columns.h"

namespace hyperinvest {

// One series, or a whole file.
struct Side {
  const File* file;
  bool isWholeFile;
  std::string name;  // The file's, or the ticker above the series; maybe empty.
  Layout layout;
  Columns columns;
};

// The last line above the header that has one cell for each series, if there are several.
const Row* tickerLineOf(const Layout& layout, const Columns& columns);

// At each repeated date column. Without one, the file stays whole.
std::vector<Side> splitSideBySide(const File& file, Layout layout, Columns columns);

}  // namespace hyperinvest
