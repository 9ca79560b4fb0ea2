// Whether a file's prices have a decimal point or a decimal comma.
#pragma once

#include "read/sheet/columns/columns.h"

namespace hyperinvest {

// The chosen mark; else the one that most numbers fit. Each of several joined files may have its
// own, so there a choice settles only a doubt.
DecimalMark decimalMarkOf(const Layout& layout, const Columns& columns, DecimalMark chosen,
                          bool joined);

// For a price that fits both marks, where nothing tells. A comma-separated file has a decimal
// point; any other gets an error, since a guess could be wrong by a factor of a thousand.
void askForDecimalMark(Text price, const Layout& layout, Findings& findings);

}  // namespace hyperinvest
