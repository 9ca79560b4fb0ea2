#include "read/sheet/series/heading_currency.h"

#include "read/cell/currency.h"

namespace hyperinvest {
namespace {

constexpr Text kAfterUnit = "am|pm|per|price";

// "Coffee per pound", "$/pound".
bool isWeight(Text word, Text before) {
  return word.starts_with("pound") && (before.ends_with("per") || before.ends_with('/'));
}

// What stands between the two of "EUR/USD", "A$1=USD" or "EUR to USD".
bool joinsCurrencies(Text between) {
  return between.find_first_not_of(" 0123456789/=-_") == Text::npos || isAmong(between, "to|per");
}

// Whether more of a name follows a currency, as in "USD Bonds"; not in "USD/oz" or "USD price".
bool nameGoesOn(Text after) {
  const std::vector<Text> words = wordsAndSignsIn(after);
  return !words.empty() && trimmed(after).find_first_of("/([") != 0 &&
         !isAmong(words[0], kAfterUnit);
}

// "iShares Dollar Bond" may be priced in anything.
bool namesFund(Text word, Text after) {
  return mentions(word, "dollar|sterling") && after.starts_with(' ') && nameGoesOn(after);
}

HeadingCurrency currencyInWords(Text heading) {
  const std::string name = folded(heading.substr(0, 400));
  HeadingCurrency found;
  Text rest = name;  // After the last currency.
  for (const Text word : wordsAndSignsIn(name)) {
    const Text before = trimmed(Text(rest.begin(), word.begin()));
    const Text after(word.end(), rest.end());
    Text code = currencyOfWord(word);
    if (!code.empty() && (isWeight(word, before) || namesFund(word, after))) code = "";
    const bool followsCurrency = !found.code.empty() && joinsCurrencies(before);
    const bool saysItAgain = code == found.code || isAmong(word, "$|dollar|dollars");  // "CAD $".
    if (followsCurrency && saysItAgain) {
      rest = after;
      continue;
    }
    found.words.emplace_back(word);
    if (code.empty()) continue;
    found.isPair = found.isPair || followsCurrency;
    found.code = code;
    found.place = found.words.size() - 1;
    rest = after;
  }
  // Any other number is a ticker: "7203 (JPY)".
  const bool followsAmount = found.place == 1 && isAmong(found.words[0], "1|10|100|1000");
  const bool opensHeading = followsAmount || (found.place == 0 && !name.starts_with('('));
  if (opensHeading && nameGoesOn(rest)) return {.words = found.words};
  found.isAlone = opensHeading;
  found.endsName = wordsIn(rest).empty() || rest[0] == '/' || isAmong(wordsIn(rest)[0], kAfterUnit);
  return found;
}

// "EUR", "(€/t)", "in EUR", "Price (EUR)".
bool isSureUnit(const HeadingCurrency& heading) {
  if (heading.code.empty() || heading.isPair || !heading.endsName) return false;
  const Text word = heading.words[heading.place];
  return (heading.place == 0 || heading.words[0] == "in" || namesPrice(heading.words[0])) &&
         !isSharedSign(word) && !word.starts_with("dollar");
}

}  // namespace

HeadingCurrency currencyIn(Text heading) {
  const HeadingCurrency found = currencyInWords(heading);
  return found.code.empty() ? currencyInWords(withoutCamelCase(heading)) : found;
}

HeadingCurrency currencyInHeadings(const Product& product) {
  const Column& column = *product.column;
  std::vector<Text> headings = column.headings;
  std::erase(headings, "");
  // "USD" under "Tin" is its unit, but "NOK" under "Close" is a ticker.
  const bool hasTicker = headings.size() == 2 && (product.member().field || column.headedClose());
  headings.push_back(product.symbol);
  const HeadingCurrency name = currencyIn(column.name);
  HeadingCurrency found;
  Words others;
  std::string ofUnits;
  for (const Text heading : headings) {
    HeadingCurrency own = currencyIn(heading);
    const bool saysItAgain = name.isAlone && name.code == own.code;  // "USD" and "US dollar".
    const bool namesProduct =
        heading == column.name || heading == product.symbol || hasTicker || saysItAgain;
    if (ofUnits.empty() && !namesProduct && isSureUnit(own)) ofUnits = own.code;
    if (found.code.empty() && !own.code.empty()) {
      own.isAlone = own.isAlone && namesProduct;
      found = own;
    } else {
      std::erase_if(own.words, [](Text word) { return !currencyOfWord(word).empty(); });
      others.insert(others.end(), own.words.begin(), own.words.end());
    }
  }
  if (!found.isAlone && !found.isPair)
    found.words.insert(found.words.end(), others.begin(), others.end());
  found.ofUnits = ofUnits;
  return found;
}

}  // namespace hyperinvest
