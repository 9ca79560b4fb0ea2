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

bool isPuzzleInput(std::span<const Text> numbers) {
  if (numbers.size() <= 1 + kPuzzleWidth) return false;
  const Text all = spanning(numbers.front(), numbers.back());
  return (Cell(numbers[0]).value + 1) * kPuzzleWidth == static_cast<double>(numbers.size() - 1) &&
         (otherWidthOf(all) == 0 || readPuzzle(all));
}

std::string inRows(Text text, std::span<const Text> numbers) {
  std::string rows(text);
  const auto placeOf = [&](Text number) { return rows.begin() + (number.data() - text.data()); };
  const auto end = placeOf(numbers.back()) + std::ssize(numbers.back());
  std::replace_if(placeOf(numbers[0]), end, [](char byte) { return !isDigit(byte); }, ' ');
  if (placeOf(numbers[0]) != rows.begin()) placeOf(numbers[0])[-1] = '\n';
  for (size_t first = 1; first < numbers.size(); first += kPuzzleWidth) {
    placeOf(numbers[first])[-1] = '\n';
  }
  if (end != rows.end()) *end = '\n';
  return rows;
}

}  // namespace

std::optional<std::string> rewrapped(Text text) {
  for (Text rest = text; !rest.empty();) {
    std::vector<Text> numbers;
    for (Text word; isDigits(word = takeWordOfAnyLine(rest));) numbers.push_back(word);
    if (numbers.empty()) continue;
    if (isPuzzleInput(numbers)) return inRows(text, numbers);

    // The first number may end a title, as in "Sample Input 1".
    const Text before = trimmed(text.substr(0, numbers[0].data() - text.data()));
    const auto others = std::span(numbers).subspan(1);
    if (!before.empty() && !isLineBreak(before.back()) && isPuzzleInput(others)) {
      return inRows(text, others);
    }
  }
  return std::nullopt;
}

}  // namespace hyperinvest
