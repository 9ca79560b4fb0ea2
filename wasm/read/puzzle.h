// Reads the judge's format: a count of months m, then m + 1 rows of five whole numbers.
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
  bool pricesInRange = true;        // From 1 to 9.
};

// Like a judged program, it does not mind how the lines break. It declines any other text, and one
// whose lines all have one other width, which is a table of that width.
std::optional<Puzzle> readPuzzle(std::string_view text);

}  // namespace hyperinvest
