#include "read/cell/currency.h"

#include <algorithm>
#include <array>
#include <map>

namespace hyperinvest {
namespace {

// Each list has "|" between its entries.
struct Currency {
  Text code;
  Text signs;                 // In cells and headings, also without a space: "Tin£".
  Text inCells;               // Letters, which in a heading may be anything: "Kroger (KR)".
  Text inHeadings;            // Whole words, also in the plural.
  bool codeIsTicker = false;  // Then only its sign counts: "Bitcoin (BTC)".
};

// clang-format off
constexpr auto kCurrencies = std::to_array<Currency>({
    {"USD", "$|US$|¢", "", "dollar|us dollar"}, {"EUR", "€", "", "euro"},
    {"GBP", "£", "p|GBX|GBp", "pound|sterling|pence|gbx"}, {"JPY", "¥|￥|円", "", "yen"},
    {"CAD", "C$|CA$", "", "canadian dollar"}, {"AUD", "A$|AU$", "", "australian dollar"},
    {"NZD", "NZ$", "", "zealand dollar|nz dollar"}, {"HKD", "HK$", "", "kong dollar|hk dollar"},
    {"SGD", "S$", "", "singapore dollar"}, {"TWD", "NT$", "", "taiwan dollar"},
    {"CNY", "CN¥", "元", "元"}, {"KRW", "₩", "원", "원"}, {"RUB", "₽", "руб|руб.", "руб"},
    {"BRL", "R$"}, {"MXN", "MX$"}, {"INR", "₹", "Rs|Rs."}, {"TRY", "₺", "TL"}, {"PLN", "", "zł"},
    {"SEK", "", "kr|kr."}, {"CZK", "", "Kč"}, {"ILS", "₪"}, {"THB", "฿"}, {"MYR", "", "RM"},
    {"IDR", "", "Rp"}, {"CHF", "", "Fr."}, {"HUF", "", "Ft"}, {"ZAR"}, {"NOK"}, {"DKK"}, {"ARS"},
    {"AED"}, {"SAR"}, {"VND", "₫", "", "", true}, {"PHP", "₱", "", "", true},
    {"UAH", "₴", "", "", true}, {"NGN", "₦", "", "", true}, {"BTC", "₿", "", "", true}});
// clang-format on

struct Spellings {
  std::map<std::string, Text, std::less<>> codes;
  size_t longest = 0;

  void add(Text list, Text code, Text ending = "") {
    for (size_t at = 0; at < list.size();) {
      const Text spelling = list.substr(at, list.find('|', at) - at);
      codes.emplace(std::string(spelling).append(ending), code);
      longest = std::max(longest, spelling.size());
      at += spelling.size() + 1;
    }
  }

  Text codeOf(Text spelling) const {
    const auto found = codes.find(spelling);
    return found == codes.end() ? "" : found->second;
  }
};

// For headings, they are in small letters.
const struct Known {
  Spellings inCells, inHeadings, signsInHeadings;

  Known() {
    for (const Currency& each : kCurrencies) {
      const Text code = each.codeIsTicker ? "" : each.code;
      for (const Text list : {code, each.signs, each.inCells}) inCells.add(list, each.code);
      for (const Text list : {code, each.signs, each.inHeadings})
        inHeadings.add(folded(list), each.code);
      inHeadings.add(each.inHeadings, each.code, "s");
      signsInHeadings.add(folded(each.signs), each.code);
    }
  }
} kKnown;

size_t headingSignAt(Text text) {
  size_t size = std::min(kKnown.signsInHeadings.longest, text.size());
  while (size > 0 &&
         (isLetter(text[size - 1]) || kKnown.signsInHeadings.codeOf(text.substr(0, size)).empty()))
    --size;
  return size;
}

}  // namespace

Text currencyOfSign(Text sign) { return kKnown.inCells.codeOf(sign); }

Text currencyOfWord(Text word) { return kKnown.inHeadings.codeOf(word); }

Text takeCurrencySign(Text& price) {
  if (price.empty() || (isDigit(price.front()) && isDigit(price.back()))) return "";
  if (price.ends_with(" p")) return "";  // A mark for "provisional".
  const size_t before = std::ranges::find_if(price, isDigit) - price.begin();
  const size_t after = std::find_if(price.rbegin(), price.rend(), isDigit) - price.rbegin();
  for (size_t size = std::min(std::max(before, after), kKnown.inCells.longest); size > 0; --size) {
    const Text start = price.substr(0, size);
    const Text end = price.substr(price.size() - size);
    const bool leads = size <= before && start != "p" && !currencyOfSign(start).empty();
    if (!leads && (size > after || currencyOfSign(end).empty())) continue;
    price = trimmed(price.substr(leads ? size : 0, price.size() - size));
    return leads ? start : end;
  }
  return "";
}

bool isSharedSign(Text sign) { return isAmong(sign, "$|¢|¥|￥|元|kr|kr."); }

bool signFits(Text sign, Text currency) {
  const Text owner = currencyOfSign(sign);
  const bool borrows =
      (owner == "USD" && isAmong(currency, "CAD|AUD|NZD|HKD|SGD|TWD|MXN|ARS|BRL")) ||
      (owner == "SEK" && isAmong(currency, "NOK|DKK")) || (owner == "JPY" && currency == "CNY") ||
      (!currency.empty() && currencyOfSign(currency).empty());
  return owner == currency || (isSharedSign(sign) && borrows);
}

bool isSignOfHundredths(Text sign) { return isAmong(sign, "p|GBX|GBp|¢"); }

std::vector<Text> wordsAndSignsIn(Text heading) {
  std::vector<Text> words;
  for (size_t at = 0, start = 0; at <= heading.size(); ++at) {
    const bool withinWord = at > 0 && at < heading.size() && isLetter(heading[at - 1]);
    const size_t sign = withinWord && isLetter(heading[at]) ? 0 : headingSignAt(heading.substr(at));
    if (sign == 0 && at < heading.size()) continue;
    for (const Text word : wordsIn(heading.substr(start, at - start))) {
      if (!words.empty() && !currencyOfWord(spanning(words.back(), word)).empty())
        words.back() = spanning(words.back(), word);
      else
        words.push_back(word);
    }
    if (sign == 0) break;
    words.push_back(heading.substr(at, sign));
    start = at + sign;
    at = start - 1;
  }
  return words;
}

}  // namespace hyperinvest
