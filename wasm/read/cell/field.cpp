#include "read/cell/field.h"

#include <algorithm>
#include <array>

namespace hyperinvest {
namespace {

// The first that a heading mentions counts: "Open price" is an open.
constexpr auto kFieldWords = std::to_array<std::pair<Field, Text>>({
    {Field::kOpen, "open|opening"},
    {Field::kHigh, "high"},
    {Field::kLow, "low"},
    {Field::kAdjustedClose, "adj|adjusted|adjclose"},
    {Field::kClose, "close|closing"},
    {Field::kLast, "last"},
    {Field::kPrice, "price|px"},
});

constexpr Text kOpenHighOrLow =
    "o|h|l|open|high|low|max|min|maximum|minimum|eröffnung|eroeffnung|eröffn|erster|hoch|tief|"
    "ouverture|ouv|haut|bas|apertura|abertura|máximo|maximo|máxima|mínimo|minimo|mínima|massimo|"
    "opening|hoog|laag|otwarcie|najwyższy|najwyzszy|najniższy|najnizszy|açılış|yüksek|düşük|"
    "högsta|lägsta|открытие|откр|максимум|макс|минимум|мин|开盘|开盘价|最高|最高价|最低|最低价|"
    "始値|高値|安値|시가|고가|저가";

std::optional<Field> firstFieldIn(Text words) {
  for (const auto& [field, list] : kFieldWords) {
    if (mentions(words, list)) return field;
  }
  return std::nullopt;
}

// In "High Yield Open" and "LOW.Adjusted", the first word belongs to the ticker; not in "Low adj".
size_t tickerWordLength(Text heading) {
  const std::vector<Text> words = wordsIn(heading);
  if (words.empty() || !mentions(words[0], "open|high|low")) return 0;
  const Text rest(words[0].end(), heading.end());
  const auto hasSmallLetter = [](Text text) { return std::ranges::any_of(text, isSmallLetter); };
  const bool capitals =
      !hasSmallLetter(words[0]) && hasSmallLetter(rest) && mentions(rest, "adj|adjusted");
  return capitals || mentions(rest, "open|high|low|close") ? heading.size() - rest.size() : 0;
}

}  // namespace

std::optional<Field> fieldOf(Text heading) {
  return firstFieldIn(heading.substr(tickerWordLength(heading)));
}

std::string tickerIn(Text heading) {
  if (heading.size() > 2 && isDigit(heading[0]) && heading[1] == '.') heading.remove_prefix(2);
  std::string ticker(heading.substr(0, tickerWordLength(heading)));
  for (const Text word : wordsIn(heading.substr(ticker.size()))) {
    if (!firstFieldIn(word)) ticker.append(ticker.empty() ? "" : " ").append(word);
  }
  return ticker;
}

bool namesClose(Text name) {
  const std::string bare = bareName(name);
  if (!mentions(bare, "close|closing|adjclose")) return false;
  const Text last = wordsIn(bare).back();
  return isAmong(last, "close|closing|adjclose|price|last") || isDigits(last);
}

bool namesOpen(Text name) { return firstFieldIn(name) == Field::kOpen; }

bool isBareClose(Text heading) { return folded(heading) == "close"; }

Text withoutRemarkOnClose(Text heading) {
  const size_t close = heading.find("Close");
  if (close == Text::npos) return heading;
  const Text start = heading.substr(0, close + Text("Close").size());
  const std::string rest = folded(heading.substr(start.size()));
  return rest.starts_with("close ") || rest.starts_with("adjusted close ") ? start : heading;
}

bool saysOpenHighOrLow(Text heading) { return mentions(heading, kOpenHighOrLow); }

bool namesOpenHighOrLow(Text heading) { return isNameAmong(heading, kOpenHighOrLow); }

}  // namespace hyperinvest
