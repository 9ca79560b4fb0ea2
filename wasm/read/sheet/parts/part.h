// A part is a file, or one of several series side by side. Each is read by itself, up to its
// series.
#pragma once

#include <string>
#include <vector>

#include "read/files.h"
#include "read/sheet/parts/calendar.h"

namespace hyperinvest {

struct Part {
  const File* file;
  std::string name;  // The file's, or the ticker above the series; maybe empty.
  Layout layout;
  Columns columns;
  Calendar calendar;
  bool besideOthers = false;  // It is a series of its file, not all of it.
};

using Parts = std::vector<Part>;

// Each with its columns' roles and its calendar. There are none if a file holds no table.
Parts readParts(const std::vector<File>& files, DecimalMark chosen, Findings& findings);

}  // namespace hyperinvest
