#include "read/sheet/series/currencies.h"

#include <algorithm>
#include <set>

#include "core/table.h"

namespace hyperinvest {
namespace {

constexpr Text kCurrencies =
    "usd|eur|gbp|jpy|chf|cad|aud|nzd|inr|cny|hkd|sgd|krw|try|brl|mxn|pln|sek|zar|rub";

// A product that is in play by default, with the words of its name in small letters.
struct Named {
  Product* product;
  std::vector<std::string> words;
};

std::vector<Named> usualOf(Products& products) {
  std::vector<Named> usual;
  for (Product& each : products) {
    if (!each.isUsual()) continue;
    // Beside an open, "close (CNY)" is a security that is called "CNY".
    const bool isCode = isAmong(folded(each.name), kCurrencies);
    const std::string name = folded(isCode ? each.member().field.value_or(each.name) : each.name);
    const std::vector<Text> words = wordsIn(name);
    usual.push_back({&each, {words.begin(), words.end()}});
  }
  return usual;
}

// The word that a twin has in place of "usd"; empty if it is no twin.
Text twinCurrency(const Named& dollars, const Named& twin) {
  const auto [own, other] = std::ranges::mismatch(dollars.words, twin.words);
  if (own == dollars.words.end() || other == twin.words.end() || *own != "usd" ||
      !std::equal(own + 1, dollars.words.end(), other + 1, twin.words.end()) ||
      dollars.product->symbol != twin.product->symbol)
    return "";
  const bool isCode = other->size() == 3 && std::ranges::all_of(*other, isLetter) &&
                      !isAmong(*other, "oil|gas|tin|tea|rye");
  return isCode || isAmong(*other, "euro|pound") ? Text(*other) : "";
}

bool isOneToThreeTimes(const Column& inDollars, const Column& inPounds, const Part& part) {
  int balance = 0;  // The rows that agree, less those that do not.
  for (const Row* row : part.layout.rows) {
    const double dollars = row->cells[inDollars.index].number(part.mark).value_or(0);
    const double pounds = row->cells[inPounds.index].number(part.mark).value_or(0);
    if (isPrice(dollars) && isPrice(pounds))
      balance += dollars > pounds && dollars < 3 * pounds ? 1 : -1;
  }
  return balance > 0;
}

enum class Twins : uint8_t { kUnknown, kOneThing, kPricesOfCurrencies };

// By the first column with a twin in pounds.
Twins judgeTwins(std::span<const Named> all, const Part& part) {
  for (const Named& dollars : all) {
    for (const Named& twin : all) {
      if (isAmong(twinCurrency(dollars, twin), "gbp|pound"))
        return isOneToThreeTimes(*dollars.product->column, *twin.product->column, part)
                   ? Twins::kOneThing
                   : Twins::kPricesOfCurrencies;
    }
  }
  return Twins::kUnknown;
}

void leaveOutTwins(std::span<const Named> all) {
  std::set<std::string> seen;  // Without a remark after the dollar: "usd (pm)" is "usd".
  for (const Named& dollars : all) {
    if (std::ranges::count(dollars.words, "usd") == 0) continue;
    const std::string name = folded(dollars.product->name);
    if (!seen.emplace(trimmed(Text(name).substr(0, name.find('(', name.find("usd"))))).second)
      dollars.product->leftOutAs = LeftOutAs::kOtherCurrency;
    for (const Named& twin : all) {
      if (twinCurrency(dollars, twin).empty()) continue;
      twin.product->leftOutAs = LeftOutAs::kOtherCurrency;
      dollars.product->hasTwin = twin.product->hasTwin = true;
    }
  }
}

// "USD" for "Apple (USD)"; nothing for "USD", "USD Bonds" or "EUR/USD".
std::string currencyOf(std::span<const std::string> words) {
  const auto isCurrency = [](Text word) { return isAmong(word, kCurrencies); };
  if (words.size() < 2 || std::ranges::find_if(words, isCurrency) != words.end() - 1) return "";
  std::string code = words.back();
  for (char& letter : code) letter += 'A' - 'a';
  return code;
}

}  // namespace

void leaveOutOtherCurrencies(Products& products, const Part& part) {
  const std::vector<Named> usual = usualOf(products);
  const Twins twins = judgeTwins(usual, part);
  if (twins == Twins::kPricesOfCurrencies) return;
  if (twins == Twins::kOneThing) leaveOutTwins(usual);

  for (const auto& [product, words] : usual) {
    if (product->isUsual()) product->currency = currencyOf(words);
  }
  if (firstInEachCurrency(products).size() < 2) return;
  for (Product& each : products) {
    if (each.isUsual()) each.leftOutAs = LeftOutAs::kSeveralCurrencies;
  }
}

std::vector<std::string> firstInEachCurrency(std::span<const Product> products) {
  std::set<Text> seen;
  std::vector<std::string> names;
  for (const Product& each : products) {
    if (!each.currency.empty() && seen.insert(each.currency).second) names.push_back(each.name);
  }
  return names;
}

}  // namespace hyperinvest
