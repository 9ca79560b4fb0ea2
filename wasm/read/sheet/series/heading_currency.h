// What a product's headings say of its currency.
#pragma once

#include "read/sheet/series/products.h"

namespace hyperinvest {

using Words = std::vector<std::string>;

struct HeadingCurrency {
  std::string code;  // The last that the heading names, if any.
  Words words;
  size_t place = Text::npos;  // Of that code among the words.
  bool isAlone = false;       // "USD", "100 JPY", "USD AM", "USD (Tin)", "USD/oz".
  bool isPair = false;        // "EUR/USD", "A$1=USD".
  bool endsName = false;      // "Tin (USD)", "Tin (USD/t)"; not "World ETF USD (Acc)".
  std::string ofUnits;        // The code in a line of units, unless that says only "$".

  // Alone or in a pair, a currency may be what is bought, not what is paid.
  bool isOfPrices() const { return !code.empty() && !isAlone && !isPair; }
};

HeadingCurrency currencyIn(Text heading);

// By its first heading that names a currency, or its symbol. The words are those of all of them.
HeadingCurrency currencyInHeadings(const Product& product);

}  // namespace hyperinvest
