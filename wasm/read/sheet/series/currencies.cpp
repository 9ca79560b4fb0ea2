#include "read/sheet/series/currencies.h"

#include <algorithm>
#include <map>
#include <set>

#include "read/cell/currency.h"

namespace hyperinvest {
namespace {

using Words = std::vector<std::string>;

// What a heading, or all headings of a product, say of its currency.
struct Naming {
  Words words;
  size_t place = 0;  // Of the last currency among them.
  Text currency;
  bool isAlone = false;  // "USD", "1 USD", "USD AM", "USD (Tin)", "USD/oz".
  bool isPair = false;   // "EUR/USD", "A$1=USD".
};

Naming namingOf(Text heading) {
  const std::string name = folded(heading.substr(0, 400));
  Naming naming;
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

// By its first heading that names a currency, or its symbol; else by the sign in its first price.
Naming namingOf(const Product& product) {
  const Column& column = *product.column;
  std::vector<Text> headings = column.headings;
  std::erase(headings, "");
  // "USD" under "Tin" is its unit, but "NOK" under "Close" is a ticker.
  const bool hasTicker = headings.size() == 2 && (product.member().field || column.headedClose());
  headings.push_back(product.symbol);
  Naming naming;
  Words others;
  for (const Text heading : headings) {
    Naming own = namingOf(heading);
    if (own.currency.empty()) own = namingOf(withoutCamelCase(heading));
    if (naming.currency.empty() && !own.currency.empty()) {
      own.isAlone &= heading == column.name || heading == product.symbol || hasTicker;
      naming = own;
    } else {
      std::erase_if(own.words, [](Text word) { return !currencyOfWord(word).empty(); });
      others.insert(others.end(), own.words.begin(), own.words.end());
    }
  }
  if (naming.isAlone || naming.isPair) return naming;
  if (naming.currency.empty() && !product.currency.empty())
    naming = {.words = {"", others.empty() ? product.name : ""}, .currency = product.currency};
  naming.words.insert(naming.words.end(), others.begin(), others.end());
  return naming;
}

// Between spaces, a sign that stands alone is in no cell.
Text signOf(const Cell& price, const Row& row, char separator) {
  Text text = price.text;
  const Text sign = takeCurrencySign(text);
  if (!sign.empty() || separator != kSpaces) return sign;
  const auto lastWord = [](Text line) { return line.substr(line.find_last_of(" \t") + 1); };
  Text after(text.end(), row.text.end());
  const bool signsFollow = !currencyOfSign(lastWord(trimmed(row.text))).empty();
  return signsFollow ? takeWord(after) : lastWord(trimmed(Text(row.text.begin(), text.begin())));
}

void readSigns(Products& products, const Part& part) {
  std::map<Text, std::vector<Product*>> bySymbol;
  for (Product& each : products) bySymbol[each.symbol].push_back(&each);
  size_t left = products.size();
  for (auto row = part.layout.rows.begin(); left > 0 && row != part.layout.rows.end(); ++row) {
    const Column* symbols = part.columns.symbols;
    const std::vector<Cell>& cells = (*row)->cells;
    left -= std::erase_if(bySymbol[symbols ? cells[symbols->index].text : ""], [&](Product* each) {
      const Cell& cell = cells[each->column->index];
      if (!isPrice(cell.value)) return false;
      each->currency = currencyOfSign(signOf(cell, **row, part.layout.separator));
      return true;
    });
  }
}

// The same for twins.
Words thingOf(Words words, size_t place, Text symbol) {
  words[place] = "*";
  std::erase_if(words, [](Text word) { return isAmong(word, "am|pm"); });
  words.emplace_back(symbol);
  return words;
}

struct Twin {
  Product* product;
  std::string currency;
};

bool areOneThing(std::span<const Twin> twins, const Part& part) {
  const auto inDollars = std::ranges::find(twins, "USD", &Twin::currency);
  const auto inPounds = std::ranges::find(twins, "GBP", &Twin::currency);
  if (inDollars == twins.end() || inPounds == twins.end()) return false;
  const std::span rows = part.layout.rows;
  int balance = 0;  // The rows that agree, less those that do not.
  for (const Row* row : rows) {
    const Column* symbols = part.columns.symbols;
    if (symbols && row->cells[symbols->index].text != twins[0].product->symbol) continue;
    const auto priceOf = [&](const Twin& twin) {
      return row->cells[twin.product->column->index].number(part.mark).value_or(0);
    };
    const double ratio = priceOf(*inDollars) / priceOf(*inPounds);
    if (ratio == 1) return false;  // Two indexes that both begin at 100.
    if (isPrice(ratio)) balance += ratio > 1 && ratio < 3 ? 1 : -1;
  }
  return balance > 0;
}

using Things = std::map<Words, std::vector<Twin>>;

Things thingsIn(Products& products, std::span<const Naming> namings, const Part& part) {
  Things things;
  std::map<std::tuple<Words, Text, Text>, int> repeats;
  for (Product& each : products) {
    const Naming& naming = namings[&each - products.data()];
    if (!each.isUsual() || naming.currency.empty()) continue;
    // In "USD,GBP,USD,GBP", under "Gold" and "Silver", the second two are another thing.
    Words thing = thingOf(naming.words, naming.place, each.symbol);
    thing.resize(thing.size() + repeats[{naming.words, naming.currency, each.symbol}]++);
    things[thing].push_back({&each, std::string(naming.currency)});
  }
  std::erase_if(things, [&](const auto& each) { return !areOneThing(each.second, part); });
  return things;
}

// Among so many currencies, "BGN" and "XAG" are more of them.
void addUnlisted(Product& product, const Words& words, Things& things) {
  constexpr size_t kMany = 6;
  for (size_t place = 0; place < words.size(); ++place) {
    std::string code = words[place];
    if (code.size() != 3 || !std::ranges::all_of(code, isLetter) ||
        isAmong(code, "oil|gas|tin|tea|rye"))
      continue;
    const auto thing = things.find(thingOf(words, place, product.symbol));
    if (thing == things.end()) continue;
    std::set<Text> currencies;
    for (const Twin& each : thing->second) {
      if (currencies.insert(each.currency); currencies.size() == kMany) break;
    }
    for (char& letter : code) letter += 'A' - 'a';
    if (currencies.size() == kMany) return thing->second.push_back({&product, code});
  }
}

}  // namespace

void findCurrencies(Products& products, const Part& part) {
  readSigns(products, part);
  std::vector<Naming> namings;
  for (const Product& each : products) namings.push_back(namingOf(each));
  Things things = thingsIn(products, namings, part);
  for (Product& each : products) {
    const Naming& naming = namings[&each - products.data()];
    if (naming.currency.empty() && each.isUsual()) addUnlisted(each, naming.words, things);
    // The price of a currency is a product like any other.
    if (!naming.isAlone && !naming.isPair && !naming.currency.empty())
      each.currency = naming.currency;
  }
  for (const auto& [name, twins] : things) {
    std::set<Text> seen;
    for (const auto& [product, currency] : twins) {
      product->currency = currency;
      product->hasTwin = true;
      product->isQuotedAgain = !seen.insert(currency).second;
    }
  }

  const auto wouldBeLost = [](const Product& each) {
    return each.isUsual() && !each.hasTwin && !each.currency.empty() && each.currency != "USD";
  };
  if (std::ranges::any_of(products, wouldBeLost)) return;
  for (Product& each : products) {
    if (each.hasTwin && (each.currency != "USD" || each.isQuotedAgain))
      each.leftOutAs = LeftOutAs::kOtherCurrency;
  }
}

std::optional<std::pair<const Product*, const Product*>> twoCurrenciesIn(const Products& products) {
  const Product* first = nullptr;
  for (const Product& each : products) {
    if (!each.isUsual() || each.currency.empty()) continue;
    if (!first) first = &each;
    if (each.currency != first->currency) return std::pair(first, &each);
  }
  return std::nullopt;
}

}  // namespace hyperinvest
