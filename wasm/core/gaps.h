// What can be said of a table whose gaps leave no legal plan.
#pragma once

#include <optional>

#include "core/table.h"

namespace hyperinvest {

// The month that no plan gets past.
int blockedMonth(const Table& table, int lockIn);

// The first month from which there is a legal plan to the end. O(months × products).
std::optional<int> earliestStart(const Table& table, int lockIn);

}  // namespace hyperinvest
