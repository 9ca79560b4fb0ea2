#include "read/sheet/series/currencies.h"

#include <algorithm>
#include <map>
#include <set>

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

// What a table says of one product's currency.
struct Clues {
  Product* product;
  Signs signs;
  HeadingCurrency heading;
  bool sharesColumn = false;  // A column "Currency" stands beside several products.
  bool trustsSign = false;    // Others have another sign, so its own is no stray format.
};

// What the prices say outranks what a name says: "World ETF USD (Acc)" may be bought in euros.
std::string currencyOf(const Clues& clues, const HeadingCurrency& title = {}) {
  const auto& [product, signs, heading, sharesColumn, trustsSign] = clues;
  std::string ofSign(currencyOfSign(signs.sign));
  if (!ofSign.empty() && !isSharedSign(signs.sign)) return ofSign;
  if (!heading.ofUnits.empty()) return heading.ofUnits;
  // A column for all is not about "Close (EUR)", and makes no lei of both "$5" and "¥6".
  const bool saysOtherwise = (heading.isOfPrices() && (heading.endsName || heading.place == 1)) ||
                             (trustsSign && currencyOfSign(signs.code).empty());
  if (!signs.code.empty() && !(sharesColumn && saysOtherwise)) return signs.code;

  // The prices tell none, or only by a shared sign. "Euro Stoxx 50.csv" makes no euros of "$40".
  if (heading.isOfPrices() && (!trustsSign || signFits(signs.sign, heading.code)))
    return heading.code;
  const bool titleCounts = title.isOfPrices() && (ofSign.empty() || title.endsName);
  return heading.code.empty() && titleCounts ? title.code : ofSign;
}

// The title above a series, or else the file's name. Neither hides that the columns differ.
HeadingCurrency titleOf(const Part& part, std::span<const Clues> all) {
  HeadingCurrency title = currencyIn(part.name);
  const HeadingCurrency ofFile = currencyIn(part.file->name());
  if (ofFile.isOfPrices() && !(title.isOfPrices() && title.endsName)) title = ofFile;
  std::set<std::string> told = {""};
  for (const Clues& each : all) told.insert(each.product->isUsual() ? currencyOf(each) : "");
  if (told.size() > 2) title.endsName = false;
  return title;
}

// What is priced: "Gold USD (AM)" and "Gold GBP (PM)" are both "gold".
std::string thingOf(const Words& words, size_t placeOfCurrency, Text symbol) {
  std::string thing;
  for (size_t place = 0; place < words.size(); ++place) {
    if (place != placeOfCurrency && !isAmong(words[place], "am|pm")) thing += words[place] + ' ';
  }
  return thing.append(symbol);
}

// Among twins, "USD" is what is paid, not what is bought; and one format may have given "£" to
// both "Gold (USD)" and "Gold (GBP)".
Clues asTwin(Clues clues) {
  if (clues.heading.isOfPrices() && clues.heading.endsName) clues.signs.sign = "";
  clues.heading.isAlone = clues.heading.isPair = false;
  return clues;
}

struct Twins {
  std::vector<Clues*> all;
  std::map<std::string, const Product*> firstIn;  // By currency.
  bool areOneThing = false;

  void add(Clues& clues) {
    all.push_back(&clues);
    firstIn.emplace(currencyOf(asTwin(clues)), clues.product);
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

Things thingsIn(std::span<Clues> all) {
  Things things;
  std::map<std::string, int> repeats;
  for (Clues& clues : all) {
    const Product& each = *clues.product;
    const HeadingCurrency& heading = clues.heading;
    const std::string currency = currencyOf(asTwin(clues));
    if (!each.isUsual() || currency.empty()) continue;
    // Columns without any heading have nothing in common.
    std::string thing =
        heading.words.empty() ? each.name : thingOf(heading.words, heading.place, each.symbol);
    // In "USD,GBP,USD,GBP", under "Gold" and "Silver", the second two are another thing.
    std::string wholeName = currency + thing;
    for (const std::string& word : heading.words) wholeName += word;
    if (const int earlier = repeats[wholeName]++) thing += '#' + std::to_string(earlier);
    things[thing].add(clues);
  }
  return things;
}

// Three letters where twins have their currencies may be one that is in no list. Beside six, as
// "BGN" in a central bank's table, they make another twin. "Gold (RON)" beside "Gold (USD)" is less
// sure, so that is asked about; but not "Gold Ask" or "SPY Gold".
void findUnlistedCurrency(Clues& clues, Things& things) {
  const Product& product = *clues.product;
  const Words& words = clues.heading.words;
  for (size_t place = 0; place < words.size(); ++place) {
    std::string code = words[place];
    if (code.size() != 3 || !std::ranges::all_of(code, isLetter) ||
        isAmong(code, "oil|gas|tin|tea|rye|bar|etf|etc|etn|nav|wti|lme|gld|slv|uso"))
      continue;
    const auto thing = things.find(thingOf(words, place, product.symbol));
    if (thing == things.end()) continue;
    Twins& twins = thing->second;
    for (char& letter : code) letter += 'A' - 'a';
    const bool isSpeltAsCode = std::ranges::any_of(product.column->headings, [&](Text each) {
      return each == code || each.find(code, 1) != Text::npos || each.ends_with('_' + words[place]);
    });
    const bool isTwin = twins.areOneThing && twins.firstIn.size() >= 6;
    const bool mayBeTicker = words.size() == 1 || !product.member().ticker.empty();
    if (isTwin || (!mayBeTicker && (twins.firstIn.size() >= 2 || isSpeltAsCode)))
      clues.heading.code = code;
    if (isTwin) return twins.add(clues);
  }
}

void findTwins(std::span<Clues> all, std::map<Text, Rows>& rows) {
  Things things = thingsIn(all);
  for (auto& [thing, twins] : things)
    twins.areOneThing = poundBearsOut(twins, rows[twins.all[0]->product->symbol]);
  for (Clues& each : all) {
    if (each.product->isUsual() && currencyOf(asTwin(each)).empty())
      findUnlistedCurrency(each, things);
  }
  for (const auto& [thing, twins] : things) {
    for (Clues* each : twins.all) {
      if (twins.areOneThing || (twins.firstIn.size() > 1 && each->heading.isOfPrices()))
        *each = asTwin(*each);
      if (!twins.areOneThing) continue;
      each->product->hasTwin = true;
      each->product->isQuotedAgain = each->product != twins.firstIn.at(currencyOf(*each));
    }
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
  std::vector<Clues> all;
  std::set<Text> ofSigns = {""};
  for (Product& each : products) {
    all.push_back({&each, firstSignsOf(each, rows[each.symbol]), currencyInHeadings(each)});
    if (each.isUsual()) ofSigns.insert(currencyOfSign(all.back().signs.sign));
  }
  const size_t usual = std::ranges::count_if(products, &Product::isUsual);
  for (Clues& each : all) {
    each.sharesColumn = usual > part.columns.currencies.size() * rows.size();
    each.trustsSign = ofSigns.size() > 2 && !each.signs.sign.empty();
  }
  findTwins(all, rows);
  const HeadingCurrency title = titleOf(part, all);
  for (const Clues& each : all) each.product->currency = currencyOf(each, title);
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
