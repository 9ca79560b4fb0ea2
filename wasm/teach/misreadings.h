// The known ways to misread the puzzle, and what a program that makes each one prints.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/plan.h"
#include "core/schedule.h"
#include "core/table.h"

namespace hyperinvest {

// Nothing where the misreading has no meaning, or no legal plan.
using Outcome = std::optional<Schedule>;

struct Misreading {
  std::string_view id;
  std::string_view title;
  std::string_view explanation;
  Outcome (*outcome)(const Table&, Rules);
  int leastMonths = 0;  // On a shorter table, such a program may find no legal plan.
};

std::span<const Misreading> misreadings();

}  // namespace hyperinvest
