// What a product's headings say of its currency.
#pragma once

#include "read/sheet/series/products.h"

namespace hyperinvest {

using Words = std::vector<std::string>;

struct HeadingCurrency {
  Words words;
  size_t place = 0;  // Of the last currency among them.
  Text currency;
  bool isAlone = false;  // "USD", "1 USD", "USD AM", "USD (Tin)", "USD/oz".
  bool isPair = false;   // "EUR/USD", "A$1=USD".
};

// By its first heading that names a currency, or its symbol; else by the sign in its first price.
HeadingCurrency currencyInHeadings(const Product& product);

}  // namespace hyperinvest
