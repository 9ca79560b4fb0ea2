// Puts a puzzle input back into rows whose line breaks were lost or moved, as by a PDF, and which
// the puzzle's reader declined for the words around it or for a price.
#pragma once

#include <optional>
#include <string>

#include "read/cell/text.h"

namespace hyperinvest {

// Only spaces and line breaks change, so every offset stays what it was.
std::optional<std::string> rewrapped(Text text);

}  // namespace hyperinvest
