#include "read/sheet/rewrap.h"

#include <algorithm>

#include "read/puzzle.h"
#include "read/sheet/split.h"

namespace hyperinvest {
namespace {

// Empty at the end of the text.
Text takeWordOfAnyLine(Text& text) {
  Text word = takeWord(text);
  for (; word.empty() && !text.empty(); word = takeWord(text)) skipLineBreak(text);
  return word;
}

std::optional<std::string> inRows(Text text, Text numbers) {
  std::string rows(numbers);
  std::ranges::replace_if(
      rows, [](char byte) { return !isDigit(byte) && !isLineBreak(byte); }, ' ');
  const auto puzzle = readPuzzle(rows);
  if (!puzzle) return std::nullopt;
  std::ranges::replace_if(rows, isLineBreak, ' ');
  for (const uint32_t start : puzzle->rowStarts) rows[start - 1] = '\n';

  std::string result(text);
  const size_t begin = numbers.data() - text.data();
  result.replace(begin, rows.size(), rows);
  if (begin > 0) result[begin - 1] = '\n';
  if (begin + rows.size() < result.size()) result[begin + rows.size()] = '\n';
  return result;
}

}  // namespace

std::optional<std::string> rewrapped(Text text) {
  for (Text rest = text; !rest.empty();) {
    const Text first = takeWordOfAnyLine(rest);
    if (!isDigits(first)) continue;
    Text line = rest;
    Text last = first;
    for (Text word; isDigits(word = takeWordOfAnyLine(rest));) last = word;
    if (auto result = inRows(text, spanning(first, last))) return result;

    // The first number may end a title, as in "Sample Input 1".
    const Text before = trimmed(text.substr(0, first.data() - text.data()));
    if (before.empty() || isLineBreak(before.back()) || last.data() == first.data()) continue;
    if (auto result = inRows(text, spanning(takeWordOfAnyLine(line), last))) return result;
  }
  return std::nullopt;
}

}  // namespace hyperinvest
