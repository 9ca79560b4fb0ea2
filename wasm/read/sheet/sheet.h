// The general reader, for a table as people paste, save or download it. Its stages are split,
// layout, columns, series and months; docs/architecture.md says which question each answers.
#pragma once

#include "read/files.h"
#include "read/findings.h"
#include "read/reader.h"

namespace hyperinvest {

// Fills in as much of the reading as it gets to know.
void readSheet(const std::vector<File>& files, const ReadOptions& options, Reading& reading,
               Findings& findings);

}  // namespace hyperinvest
