// The general reader, for a table as people paste, save or download it.
#pragma once

#include "read/reading.h"

namespace hyperinvest {

// After an error, it returns as much as it got to know.
Reading readSheet(Text text, const ReadOptions& options, Findings& findings);

}  // namespace hyperinvest
