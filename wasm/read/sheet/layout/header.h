// Tells the header lines from the titles above the prices.
#pragma once

#include "read/sheet/layout/layout.h"

namespace hyperinvest {

// The lines that could be headers, with their cells lined up over the table's columns.
std::vector<Row> headerLines(const Layout& layout);

// Whether a line that does not fit the rows is their header all the same.
bool isPlainlyHeader(const Row& line, const Layout& layout);

}  // namespace hyperinvest
