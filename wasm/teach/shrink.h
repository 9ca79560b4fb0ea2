// Brings a table on which a program fails down to one that can be checked by hand.
#pragma once

#include <utility>
#include <vector>

#include "core/table.h"

namespace hyperinvest {

// Less for fewer months, then for fewer changes of price, then for more prices of 9 and 1.
std::pair<int, int> complexityOf(const Table& table);

// A few hundred puzzle tables that are like this one but simpler, the boldest changes first.
std::vector<Table> simplerTables(const Table& table);

}  // namespace hyperinvest
