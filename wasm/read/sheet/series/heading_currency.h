// What a product's headings say of its currency.
#pragma once

#include "read/sheet/series/products.h"

namespace hyperinvest {

using Words = std::vector<std::string>;

struct HeadingCurrency {
  Text code;  // The last that the heading names, if any.
  Words words;
  size_t place = Text::npos;  // Of that code among the words.
  bool isAlone = false;       // "USD", "100 JPY", "USD AM", "USD (Tin)", "USD/oz".
  bool isPair = false;        // "EUR/USD", "A$1=USD".

  // Alone or in a pair, a currency may be what is bought, not what is paid.
  bool isOfPrices() const { return !code.empty() && !isAlone && !isPair; }
  bool saysOnlyDollar() const { return isAmong(words[place], "dollar|dollars"); }
};

HeadingCurrency currencyIn(Text heading);

// By its first heading that names a currency, or its symbol. The words are those of all of them.
HeadingCurrency currencyInHeadings(const Product& product);

}  // namespace hyperinvest
