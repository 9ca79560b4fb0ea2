#include "read/sheet/series/heading_currency.h"

#include "read/cell/currency.h"

namespace hyperinvest {
namespace {

HeadingCurrency currencyIn(Text heading) {
  const std::string name = folded(heading.substr(0, 400));
  HeadingCurrency naming;
  auto& [words, place, currency, isAlone, isPair] = naming;
  Text rest = name;  // After the last currency.
  for (const Text word : wordsAndSignsIn(name)) {
    const Text before = trimmed(Text(rest.begin(), word.begin()));
    const bool isWeight =
        word.starts_with("pound") && (before.ends_with("per") || before.ends_with('/'));
    const Text code = isWeight ? "" : currencyOfWord(word);
    const bool follows =
        !currency.empty() &&
        (before.find_first_not_of(" 0123456789/=-_") == Text::npos || isAmong(before, "to|per"));
    if (follows && (code == currency || word == "$")) continue;  // "CAD $".
    words.emplace_back(word);
    if (code.empty()) continue;
    isPair = isPair || follows;
    currency = code;
    place = words.size() - 1;
    rest = Text(word.end(), Text(name).end());
  }
  const bool isFirst = place == 0 ? !name.starts_with('(') : place == 1 && isDigits(words[0]);
  isAlone = isFirst && (place + 1 >= words.size() || trimmed(rest).find_first_of("/([") == 0 ||
                        isAmong(words[place + 1], "am|pm|per|price"));
  if (isFirst && !isAlone) currency = "";  // "USD Bonds".
  return naming;
}

}  // namespace

HeadingCurrency currencyInHeadings(const Product& product) {
  const Column& column = *product.column;
  std::vector<Text> headings = column.headings;
  std::erase(headings, "");
  // "USD" under "Tin" is its unit, but "NOK" under "Close" is a ticker.
  const bool hasTicker = headings.size() == 2 && (product.member().field || column.headedClose());
  headings.push_back(product.symbol);
  HeadingCurrency naming;
  Words others;  // Twins must agree in their other headings too.
  for (const Text heading : headings) {
    HeadingCurrency own = currencyIn(heading);
    if (own.currency.empty()) own = currencyIn(withoutCamelCase(heading));
    if (naming.currency.empty() && !own.currency.empty()) {
      own.isAlone &= heading == column.name || heading == product.symbol || hasTicker;
      naming = own;
    } else {
      std::erase_if(own.words, [](Text word) { return !currencyOfWord(word).empty(); });
      others.insert(others.end(), own.words.begin(), own.words.end());
    }
  }
  if (naming.isAlone || naming.isPair) return naming;
  // The sign takes the first place. Its own name keeps a column without headings from being a twin.
  if (naming.currency.empty() && !product.currency.empty())
    naming = {.words = {"", others.empty() ? product.name : ""}, .currency = product.currency};
  naming.words.insert(naming.words.end(), others.begin(), others.end());
  return naming;
}

}  // namespace hyperinvest
