// What is refused or noted of a text, or of a table, as a whole.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/table.h"
#include "read/findings.h"
#include "read/sheet/layout.h"

namespace hyperinvest {

// Refuses a text that is too long, or is no text.
void checkText(Text text, Findings& findings);

// Refuses too few rows, a count that disagrees with them, and five products that run across.
void checkRowCount(const Layout& layout, size_t rows, Findings& findings);

void noteGaps(const Table& table, std::span<const uint32_t> rowStarts, Findings& findings);

// For a table in the puzzle's shape: notes the first thing in it that the judge would not send.
void notePuzzleLimits(const Table& table, size_t columns, std::span<const uint32_t> rowStarts,
                      Findings& findings);

}  // namespace hyperinvest
