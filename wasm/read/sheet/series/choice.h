// Chooses the products that are in play, and notes those that are not.
#pragma once

#include "read/sheet/series/products.h"

namespace hyperinvest {

// Those that are wanted, or else all whose columns are not left out.
void chooseProducts(const Parts& parts, const std::optional<std::vector<std::string>>& wanted,
                    Products& products, Findings& findings);

// "an index without a name".
Text reasonOf(LeftOutAs leftOutAs);

}  // namespace hyperinvest
