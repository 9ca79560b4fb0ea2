// Chooses the products that are in play, and notes those that are not.
#pragma once

#include "read/sheet/series/products.h"

namespace hyperinvest {

// All products again. In play are those that are wanted, or else all that are neither left
// out nor asked about.
Products chooseProducts(const Parts& parts, Products products, const ProductNames& names,
                        const std::optional<std::vector<std::string>>& wanted, Findings& findings);

// "an index without a name".
Text reasonOf(LeftOutAs leftOutAs);

}  // namespace hyperinvest
