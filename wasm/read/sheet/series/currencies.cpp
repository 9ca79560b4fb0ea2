#include "read/sheet/series/currencies.h"

#include <algorithm>
#include <set>

#include "core/table.h"

namespace hyperinvest {
namespace {

bool hasCode(const Product& product, Text code) {
  return std::ranges::count(wordsIn(product.name), code) > 0;
}

bool isCurrencyCode(Text word) {
  return (word.size() == 3 && std::ranges::all_of(word, isCapital)) || word == "EURO";
}

const Column* firstColumnIn(Text code, Text notCode, const Products& products) {
  const auto found = std::ranges::find_if(products, [&](const Product& each) {
    return each.isUsual() && hasCode(each, code) && !hasCode(each, notCode);
  });
  return found == products.end() ? nullptr : found->column;
}

bool isOneThingInDollarsAndPounds(const Products& products, const Part& part) {
  const Column* inDollars = firstColumnIn("USD", "GBP", products);
  const Column* inPounds = firstColumnIn("GBP", "USD", products);
  if (!inDollars || !inPounds) return false;
  int balance = 0;  // The rows that agree, less those that do not.
  for (const Row* row : part.layout.rows) {
    const double dollars = row->cells[inDollars->index].number(part.mark).value_or(0);
    const double pounds = row->cells[inPounds->index].number(part.mark).value_or(0);
    if (isPrice(dollars) && isPrice(pounds))
      balance += dollars > pounds && dollars < 3 * pounds ? 1 : -1;
  }
  return balance > 0;
}

}  // namespace

void leaveOutOtherCurrencies(Products& products, const Part& part) {
  if (!isOneThingInDollarsAndPounds(products, part)) return;
  std::set<Text> inDollars;  // Their names, without a remark in brackets.
  for (Product& each : products) {
    if (!each.isUsual()) continue;
    const Text name = trimmed(Text(each.name).substr(0, each.name.find('(')));
    const bool isInDollars = hasCode(each, "USD");
    if (inDollars.contains(name) ||
        (!isInDollars && std::ranges::any_of(wordsIn(each.name), isCurrencyCode))) {
      each.leftOutAs = LeftOutAs::kOtherCurrency;
    } else if (isInDollars) {
      inDollars.insert(name);
    }
  }
}

}  // namespace hyperinvest
