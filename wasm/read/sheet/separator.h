// Decides what stands between a table's cells.
#pragma once

#include "read/cell/number.h"
#include "read/cell/text.h"
#include "read/findings.h"

namespace hyperinvest {

// Obeys a "sep=;" line and takes it off the text. Otherwise the separator is the one under which
// the first lines look most like price rows; a note says so if the commas could also be marks.
char takeSeparator(Text& text, DecimalMark mark, Findings& findings);

}  // namespace hyperinvest
