// Names the products of a table, and chooses those that are in play.
#pragma once

#include "read/sheet/columns/columns.h"

namespace hyperinvest {

// A column of prices; or, where each row is for one symbol, that symbol's part of the column.
struct Product {
  std::string name;
  const Column* column;
  Text symbol;
  std::string numberedName;  // Its column's own name, with a number if that is repeated.
  bool inPlay = false;
};

using Products = std::vector<Product>;

// "an index without a name".
Text reasonOf(LeftOutAs leftOutAs);

// Names differ in more than letter case, so that a plan can be written in any case. Those that
// are wanted are in play, or else all whose columns are not left out.
Products findProducts(const Layout& layout, const Columns& columns,
                      const std::optional<std::vector<std::string>>& wanted, Findings& findings);

}  // namespace hyperinvest
