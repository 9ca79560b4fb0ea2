// The open, high, low and close of a security are one product, not four.
#pragma once

#include "read/sheet/columns/columns.h"

namespace hyperinvest {

// If the headings or the numbers show such columns, leaves out each security's columns but its
// close. A security that has no name takes in the whole table.
void findSecurities(const Layout& layout, std::span<const Row* const> rowsInTime, Columns& columns);

}  // namespace hyperinvest
