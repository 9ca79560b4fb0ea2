// The open, high, low and close of a security are one product, not four.
#pragma once

#include "read/sheet/columns/columns.h"

namespace hyperinvest {

// If the headings or the numbers show such columns, leaves out all but each security's close.
void findSecurities(const Layout& layout, std::span<const Row* const> rowsInTime, Columns& columns);

}  // namespace hyperinvest
