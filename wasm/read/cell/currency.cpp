#include "read/cell/currency.h"

#include <algorithm>
#include <array>
#include <map>

namespace hyperinvest {
namespace {

struct Currency {
  Text code;
  Text signs;  // One that is made of letters counts in cells only.
  Text words;  // In headings.
  bool onlyBySign = false;
};

// clang-format off
constexpr auto kCurrencies = std::to_array<Currency>({
    {"USD", "$ US$ ¢"}, {"EUR", "€", "euro euros"}, {"GBP", "£ p GBX GBp", "pound pounds gbx"},
    {"JPY", "¥ ￥ 円", "yen"}, {"CAD", "C$ CA$"}, {"AUD", "A$ AU$"}, {"NZD", "NZ$"}, {"HKD", "HK$"},
    {"SGD", "S$"}, {"BRL", "R$"}, {"INR", "₹ Rs Rs."}, {"KRW", "₩"}, {"TRY", "₺"}, {"RUB", "₽"},
    {"PLN", "zł"}, {"SEK", "kr kr."}, {"CZK", "Kč"}, {"ILS", "₪"}, {"THB", "฿"}, {"MYR", "RM"},
    {"IDR", "Rp"}, {"CHF"}, {"CNY"}, {"MXN"}, {"ZAR"}, {"NOK"}, {"DKK"}, {"HUF"}, {"TWD"}, {"ARS"},
    {"AED"}, {"SAR"}, {"VND", "₫", "", true}, {"PHP", "₱", "", true}, {"UAH", "₴", "", true},
    {"NGN", "₦", "", true}, {"BTC", "₿", "", true}});
// clang-format on

constexpr size_t kLongestSign = 3;  // In bytes.

using Spellings = std::map<std::string, Text, std::less<>>;

Spellings spellings(bool inHeadings) {
  Spellings all;
  const auto add = [&](Text spelling, Text code) {
    all.emplace(inHeadings ? folded(spelling) : std::string(spelling), code);
  };
  for (const auto& [code, signs, words, onlyBySign] : kCurrencies) {
    if (!onlyBySign) add(code, code);
    for (const Text word : wordsIn(inHeadings ? words : "")) add(word, code);
    for (size_t at = 0; at < signs.size();) {
      const Text sign = signs.substr(at, signs.find(' ', at) - at);
      if (!inHeadings || !isLetter(sign[0]) || sign.ends_with('$')) add(sign, code);
      at += sign.size() + 1;
    }
  }
  return all;
}

Text codeIn(const Spellings& all, Text spelling) {
  const auto found = all.find(spelling);
  return found == all.end() ? "" : found->second;
}

// Unlike a code, a sign needs no space beside it.
size_t headingSignAt(Text text) {
  size_t size = std::min(kLongestSign, text.size());
  while (size > 0 && (isLetter(text[size - 1]) || currencyOfWord(text.substr(0, size)).empty()))
    --size;
  return size;
}

}  // namespace

Text currencyOfSign(Text sign) {
  static const Spellings all = spellings(false);
  return codeIn(all, sign);
}

Text currencyOfWord(Text word) {
  static const Spellings all = spellings(true);
  return codeIn(all, word);
}

Text takeCurrencySign(Text& price) {
  if (price.empty() || (isDigit(price.front()) && isDigit(price.back()))) return "";
  if (price.ends_with(" p")) return "";  // A mark for "provisional".
  for (size_t size = std::min(kLongestSign, price.size()); size > 0; --size) {
    const Text start = price.substr(0, size);
    const Text end = price.substr(price.size() - size);
    const bool leads = !isDigit(start[0]) && start != "p" && !currencyOfSign(start).empty();
    if (!leads && (isDigit(end.back()) || currencyOfSign(end).empty())) continue;
    price = trimmed(price.substr(leads ? size : 0, price.size() - size));
    return leads ? start : end;
  }
  return "";
}

bool isPenceSign(Text sign) { return sign == "p" || sign == "GBX" || sign == "GBp"; }

std::vector<Text> wordsAndSignsIn(Text heading) {
  std::vector<Text> words;
  for (size_t at = 0, start = 0; at <= heading.size(); ++at) {
    const bool withinWord = at > 0 && at < heading.size() && isLetter(heading[at - 1]);
    const size_t sign = withinWord && isLetter(heading[at]) ? 0 : headingSignAt(heading.substr(at));
    if (sign == 0 && at < heading.size()) continue;
    for (const Text word : wordsIn(heading.substr(start, at - start))) words.push_back(word);
    if (sign == 0) break;
    words.push_back(heading.substr(at, sign));
    start = at + sign;
    at = start - 1;
  }
  return words;
}

}  // namespace hyperinvest
