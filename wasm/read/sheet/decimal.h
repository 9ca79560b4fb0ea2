// Decides once for a table whether its decimal mark is the point or the comma.
#pragma once

#include "read/cell/number.h"
#include "read/findings.h"
#include "read/sheet/layout.h"

namespace hyperinvest {

// Numbers that fit only one reading vote. If there is none, a comma-separated file has a decimal
// point, and any other gets an error, since a guess could be wrong by a factor of a thousand.
DecimalMark decideDecimalMark(const Layout& layout, Findings& findings);

}  // namespace hyperinvest
