// Whether a file's prices have a decimal point or a decimal comma.
#pragma once

#include "read/sheet/columns/columns.h"

namespace hyperinvest {

// Numbers that fit only one mark vote. If there is none, a comma-separated file has a decimal
// point. Any other has the fallback, or gets an error: a guess could be wrong by a factor of a
// thousand.
DecimalMark decideDecimalMark(const Layout& layout, const Columns& columns, DecimalMark fallback,
                              Findings& findings);

}  // namespace hyperinvest
