// No list of what is not a price is complete. So the reader also looks for signs that columns are
// about one thing, and then asks. A sign never drops or picks a column.
//
//     Date,Fund,Held,Worth
//     2020-01,50,10,500      The last column is the other two multiplied: this may be a ledger.
#pragma once

#include "read/sheet/series/products.h"

namespace hyperinvest {

struct Doubt {
  std::string seen;                         // For the message.
  std::vector<const Column*> likelyPrices;  // If their headings tell, or else the sign.
  const Product* total = nullptr;           // Of a multiplication, which is no price.
};

// The first sign that a part shows, if it would buy two or more columns.
std::optional<Doubt> doubtAbout(const Part& part, std::span<const Product> products);

}  // namespace hyperinvest
