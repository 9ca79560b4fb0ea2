// What is refused or noted of a layout as a whole.
#pragma once

#include "read/sheet/layout/layout.h"

namespace hyperinvest {

// Refuses a layout that is not a table at all: nothing more can be said of it.
void checkShape(const Layout& layout, Text text, Findings& findings);

// Refuses bad lines, a cut-off one, too few rows, and a count that disagrees with them. Notes the
// lines that are skipped, which the header that names the products and a line of tickers are not.
void checkRows(const Layout& layout, const Row* header, const Row* tickers, bool labelled,
               Findings& findings);

}  // namespace hyperinvest
