// Puts a puzzle input whose line breaks were lost or moved, as by a PDF, back into rows.
#pragma once

#include <optional>
#include <string>

#include "read/cell/text.h"

namespace hyperinvest {

// If a count m is followed by exactly 5(m + 1) whole numbers, returns the text with the count and
// each five on a line. Only spaces and line breaks change, so every offset stays what it was.
// Several lines that all have one other width are a table of that width, and are left alone.
std::optional<std::string> rewrapped(Text text);

}  // namespace hyperinvest
