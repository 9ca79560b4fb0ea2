// A part is a file, or one of several series side by side. Each is read by itself, up to its
// prices.
#pragma once

#include "read/sheet/parts/security.h"
#include "read/sheet/parts/side_by_side.h"

namespace hyperinvest {

struct Part : Side {
  DecimalMark mark;  // Undecided if nothing tells.
  Calendar calendar;
  Securities securities;
};

using Parts = std::vector<Part>;

}  // namespace hyperinvest
