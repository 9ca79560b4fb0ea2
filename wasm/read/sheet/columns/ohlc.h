// Tells a security's open, high, low and close by their numbers, which works in every language.
#pragma once

#include "read/sheet/columns/columns.h"

namespace hyperinvest {

// The result has the close; null, if that cannot be told; or nothing.
std::vector<Column*> closesByNumbers(std::span<const Row* const> rows, Columns& columns);

}  // namespace hyperinvest
