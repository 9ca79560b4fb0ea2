// A role for each column. Each is classified once, and the labels are chosen once. All
// other positive numbers are a product, which may be left out but can always be chosen.
#pragma once

#include <vector>

#include "read/sheet/columns/labels.h"

namespace hyperinvest {

struct Columns {
  std::vector<Column> all;  // What follows points into these.
  Labels labels;
  const Column* symbols = nullptr;        // If each row is for one of several products.
  const Row* header = nullptr;            // The line that names the products.
  const Row* unitsAbove = nullptr;        // A line of units above that.
  std::vector<const Column*> currencies;  // Those of text that are headed "Currency".
};

Columns assignRoles(const Layout& layout);

// Notes a counter, a product that may be one, and Unix times.
void noteGuesses(const Layout& layout, const Columns& columns, Findings& findings);

}  // namespace hyperinvest
