#include "read/sheet/series/currencies.h"

#include <algorithm>
#include <map>
#include <set>

#include "read/cell/currency.h"
#include "read/sheet/series/heading_currency.h"

namespace hyperinvest {
namespace {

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

Things thingsIn(Products& products, std::span<const HeadingCurrency> namings, const Part& part) {
  Things things;
  std::map<std::tuple<Words, Text, Text>, int> repeats;
  for (Product& each : products) {
    const HeadingCurrency& naming = namings[&each - products.data()];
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
  std::vector<HeadingCurrency> namings;
  for (const Product& each : products) namings.push_back(currencyInHeadings(each));
  Things things = thingsIn(products, namings, part);
  for (Product& each : products) {
    const HeadingCurrency& naming = namings[&each - products.data()];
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
