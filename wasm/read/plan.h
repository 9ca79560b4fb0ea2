// Reads a plan as people write it: "gold 18", "gold 1–18" or "gold 18 months", on lines or between
// commas. A name alone is one month.
#pragma once

#include "core/plan.h"
#include "read/reading.h"

namespace hyperinvest {

// Whether the plan is legal is for the checker to say.
Plan readPlan(Text text, const Reading& reading, Findings& findings);

}  // namespace hyperinvest
