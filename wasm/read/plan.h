// Reads a plan that a person wrote: one run a line, as "gold 18" or, for one month, "gold".
#pragma once

#include "core/plan.h"
#include "core/table.h"
#include "read/findings.h"

namespace hyperinvest {

// Whether the plan is legal is for the checker to say.
Plan readPlan(Text text, const Table& table, Findings& findings);

}  // namespace hyperinvest
