// The general reader: a table as people paste, save or download it.
#pragma once

#include "read/findings.h"
#include "read/reader.h"

namespace hyperinvest {

// Fills in as much of the reading as it gets to know.
void readSheet(Text text, const ReadOptions& options, Reading& reading, Findings& findings);

}  // namespace hyperinvest
