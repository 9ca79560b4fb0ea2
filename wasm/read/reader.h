// Text to a table, or to errors. docs/input.md says what is accepted.
#pragma once

#include "read/reading.h"

namespace hyperinvest {

// Tries the puzzle's own format, and then a sheet. The text is UTF-8.
// Time and memory are linear in its size.
Reading readTable(Text text, const ReadOptions& options = {});

// A monthly amount as it was typed. "1.000" is a thousand if a part in play has a decimal comma.
std::optional<double> amountIn(Text typed, Text table, const ReadOptions& options = {});

// "789 months, Jan 1960 to Sep 2025 · 67 of 71 products · sold at the prices of 1 Oct 2025".
std::string summaryOf(const Reading& reading);

}  // namespace hyperinvest
