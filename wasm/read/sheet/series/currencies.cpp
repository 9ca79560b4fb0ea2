#include "read/sheet/series/currencies.h"

#include <algorithm>
#include <map>

#include "read/cell/currency.h"
#include "read/sheet/series/heading_currency.h"
#include "read/sheet/series/signs.h"

namespace hyperinvest {
namespace {

using Rows = std::vector<const Row*>;

// Without a column of symbols, all rows are under the empty one.
std::map<Text, Rows> rowsBySymbol(const Part& part) {
  const Column* symbols = part.columns.symbols;
  if (!symbols) return {{"", part.layout.rows}};
  std::map<Text, Rows> rows;
  for (const Row* row : part.layout.rows) rows[row->cells[symbols->index].text].push_back(row);
  return rows;
}

// What is priced: "Gold USD (AM)" and "Gold GBP (PM)" are both "gold".
std::string thingOf(const Words& words, size_t placeOfCurrency, Text symbol) {
  std::string thing;
  for (size_t place = 0; place < words.size(); ++place) {
    if (place != placeOfCurrency && !isAmong(words[place], "am|pm")) thing += words[place] + ' ';
  }
  return thing.append(symbol);
}

struct Twins {
  std::vector<std::pair<Product*, std::string>> all;  // Each with its currency.
  std::map<std::string, Product*> firstIn;
  bool areOneThing = false;

  void add(Product& product, const std::string& currency) {
    all.emplace_back(&product, currency);
    firstIn.emplace(currency, &product);
  }
};

using Things = std::map<std::string, Twins>;

bool poundBearsOut(const Twins& twins, const Rows& rows) {
  if (!twins.firstIn.contains("USD") || !twins.firstIn.contains("GBP")) return false;
  const Product* inDollars = twins.firstIn.at("USD");
  const Product* inPounds = twins.firstIn.at("GBP");
  int balance = 0;  // The rows that agree, less those that do not.
  for (const Row* row : rows) {
    const auto priceOf = [&](const Product* twin) {
      return row->cells[twin->column->index].number(twin->part->mark).value_or(0);
    };
    const double ratio = priceOf(inDollars) / priceOf(inPounds);
    if (ratio == 1) return false;  // Two indexes that both begin at 100.
    if (isPrice(ratio)) balance += ratio > 1 && ratio < 3 ? 1 : -1;
  }
  return balance > 0;
}

Things thingsIn(Products& products, std::span<const HeadingCurrency> headings) {
  Things things;
  std::map<std::string, int> repeats;
  for (Product& each : products) {
    const HeadingCurrency& heading = headings[&each - products.data()];
    const std::string currency(heading.code.empty() ? each.currency : heading.code);
    if (!each.isUsual() || currency.empty()) continue;
    // Columns without any heading have nothing in common.
    std::string thing =
        heading.words.empty() ? each.name : thingOf(heading.words, heading.place, each.symbol);
    // In "USD,GBP,USD,GBP", under "Gold" and "Silver", the second two are another thing.
    std::string wholeName = currency + thing;
    for (const std::string& word : heading.words) wholeName += word;
    if (const int earlier = repeats[wholeName]++) thing += '#' + std::to_string(earlier);
    things[thing].add(each, currency);
  }
  return things;
}

// Three letters where twins have their currencies may be one that is in no list. Beside six, as
// "BGN" in a central bank's table, they make another twin. "Gold (RON)" beside "Gold (USD)" and
// "Gold (GBP)" is less sure, so that is asked about.
void findUnlistedCurrency(Product& product, const Words& words, Things& things) {
  for (size_t place = 0; place < words.size(); ++place) {
    std::string code = words[place];
    if (code.size() != 3 || !std::ranges::all_of(code, isLetter) ||
        isAmong(code, "oil|gas|tin|tea|rye|bar|etf|etc|etn"))
      continue;
    const auto thing = things.find(thingOf(words, place, product.symbol));
    if (thing == things.end()) continue;
    Twins& twins = thing->second;
    for (char& letter : code) letter += 'A' - 'a';
    if (twins.areOneThing && twins.firstIn.size() >= 6) return twins.add(product, code);
    const bool mayBeTicker = words.size() == 1 || !product.member().ticker.empty();
    if (twins.firstIn.size() >= 2 && !mayBeTicker) product.currency = code;
  }
}

// The title above a series, or a file's name, counts as the last heading: "COIN-EUR.csv". But
// "Euro Stoxx 50" makes no euros of "$40", and no title hides that the columns' signs differ.
void readTitle(Text title, Products& products, std::span<const HeadingCurrency> headings) {
  const HeadingCurrency found = currencyIn(title);
  if (!found.isOfPrices()) return;
  const bool outranksSigns = found.place + 1 == found.words.size() && !twoCurrenciesIn(products);
  for (Product& each : products) {
    if (headings[&each - products.data()].code.empty() && (each.currency.empty() || outranksSigns))
      each.currency = found.code;
  }
}

void keepDollarsIfNothingIsLost(Products& products) {
  const auto wouldBeLost = [](const Product& each) {
    return each.isUsual() && !each.hasTwin && !each.currency.empty() && each.currency != "USD";
  };
  if (std::ranges::any_of(products, wouldBeLost)) return;
  for (Product& each : products) {
    if (each.hasTwin && (each.currency != "USD" || each.isQuotedAgain))
      each.leftOutAs = LeftOutAs::kOtherCurrency;
  }
}

}  // namespace

void findCurrencies(Products& products, const Part& part) {
  std::map<Text, Rows> rows = rowsBySymbol(part);
  std::vector<HeadingCurrency> headings;
  for (Product& each : products) {
    each.currency = currencyOfFirstPrice(each, rows[each.symbol]);
    headings.push_back(currencyInHeadings(each));
  }
  Things things = thingsIn(products, headings);
  for (auto& [thing, twins] : things)
    twins.areOneThing = poundBearsOut(twins, rows[twins.all[0].first->symbol]);
  for (Product& each : products) {
    const HeadingCurrency& heading = headings[&each - products.data()];
    // Under "Cdn dollars", it is "C$4" that tells which.
    if (heading.isOfPrices() && !(heading.saysOnlyDollar() && borrowsSign(each.currency, "USD")))
      each.currency = heading.code;
    if (heading.code.empty() && each.currency.empty() && each.isUsual())
      findUnlistedCurrency(each, heading.words, things);
  }
  for (const auto& [thing, twins] : things) {
    if (!twins.areOneThing) continue;
    for (const auto& [product, currency] : twins.all) {
      product->currency = currency;
      product->hasTwin = true;
      product->isQuotedAgain = product != twins.firstIn.at(currency);
    }
  }
  for (const std::string& title : {part.file->name(), part.name})
    readTitle(title, products, headings);
  keepDollarsIfNothingIsLost(products);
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
