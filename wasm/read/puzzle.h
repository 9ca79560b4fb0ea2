// Reads the judge's format: a count of months m, then m + 1 rows of five prices from 1 to 9.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/table.h"

namespace hyperinvest {

struct Puzzle {
  Table table;
  std::vector<uint32_t> rowStarts;  // Where each row stands in the text.
};

// Like a judged program, it does not mind how the lines break. It declines any other text.
std::optional<Puzzle> readPuzzle(std::string_view text);

// If whole numbers stand in several lines of one width that is not five, perhaps under a lone
// count, that width; else 0. They are then a table of that width, not a puzzle input whose lines
// broke anew.
int otherWidthOf(std::string_view numbers);

}  // namespace hyperinvest
