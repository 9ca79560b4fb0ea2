// A price rises and falls, and a saver's books do not, whatever their headings say.
#pragma once

#include "read/sheet/series/products.h"

namespace hyperinvest {

struct Movements {
  std::string seen;                   // The first sign, if there is any.
  std::vector<const Product*> books;  // Those that repeat, start from nothing or climb.
};

// Of columns of one part and one symbol, by each month's first figure.
Movements movementsOf(std::span<const Product* const> products);

}  // namespace hyperinvest
