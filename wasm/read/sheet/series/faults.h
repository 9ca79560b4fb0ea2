// What is wrong with the columns and the prices that are in play.
#pragma once

#include <functional>

#include "read/sheet/series/prices.h"

namespace hyperinvest {

// Asks for a decimal mark that is in doubt, follows a counter, and says why there is no product.
void checkColumns(const Part& part, std::span<const Product> products, Findings& findings);

// Each fault is an error, but for a day with zero or less among many days. True if there is none.
// `matters` may pick some of them.
bool checkPrices(std::span<const Series> all, Findings& findings,
                 const std::function<bool(const Series&, const Moment&)>& matters = nullptr);

}  // namespace hyperinvest
