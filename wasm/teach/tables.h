// Makes tables in the puzzle's shape, and writes them as the judge does.
#pragma once

#include <array>
#include <string>

#include "core/table.h"
#include "teach/random.h"

namespace hyperinvest {

using PuzzleRow = std::array<double, kPuzzleWidth>;

// Months in which the prices stay the same.
struct Stretch {
  int months;
  PuzzleRow prices;
};

// A row in which one product is cheaper than the rest.
PuzzleRow rowWith(int product, int cheap = 1, int dear = 9);

Table tableOf(const std::vector<Stretch>& stretches, const PuzzleRow& buyBack = {9, 9, 9, 9, 9});

Table randomTable(Random& random, int months, int lowest = 1, int highest = 9);

std::string inputOf(const Table& table);

}  // namespace hyperinvest
