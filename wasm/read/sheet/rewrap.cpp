#include "read/sheet/rewrap.h"

#include <algorithm>

#include "read/sheet/cells.h"
#include "read/cell/number.h"

namespace hyperinvest {
namespace {

// The words of a text, across its lines.
class Words {
 public:
  explicit Words(Text text) : rest_(text) { next(); }

  void next() {
    startsLine = word.empty();
    while ((word = takeWord(rest_)).empty() && !rest_.empty()) {
      skipLineBreak(rest_);
      startsLine = true;
    }
  }

  Text word;  // Empty at the end.
  bool startsLine = true;

 private:
  Text rest_;
};

// The widths of the lines that a run of numbers stands on.
struct Widths {
  size_t lines = 0;
  size_t first = 0;
  bool equal = true;

  void add(size_t width) {
    if (width == 0) return;
    if (lines++ == 0) first = width;
    equal = equal && width == first;
  }
};

// Whether `words` stands on a count with its numbers, of which there are so many in all.
bool isMisshapenPuzzle(Words words, size_t numbers) {
  const auto count = parseNumber(words.word, DecimalMark::kUndecided);
  if (!count || *count < 1 || (5 * (*count + 1)) + 1 != static_cast<double>(numbers)) return false;
  Widths widths;
  size_t width = 1;
  words.next();
  if (words.startsLine) width = 0;
  for (; isDigits(words.word); words.next(), ++width) {
    if (!words.startsLine) continue;
    widths.add(width);
    width = 0;
  }
  widths.add(width);
  return widths.lines == 1 || !widths.equal || widths.first == 5;
}

std::string inRows(Text text, Words words) {
  std::string result(text);
  const auto offsetOf = [&](Text word) { return word.data() - text.data(); };
  auto end = offsetOf(words.word);
  if (!words.startsLine) result[end - 1] = '\n';
  for (size_t taken = 0; isDigits(words.word); ++taken) {
    end = offsetOf(words.word) + std::ssize(words.word);
    words.next();
    const auto next = words.word.empty() ? std::ssize(text) : offsetOf(words.word);
    std::fill(result.begin() + end, result.begin() + next, ' ');
    if (taken % 5 == 0 && next > end) result[next - 1] = '\n';
  }
  return result;
}

}  // namespace

std::optional<std::string> rewrapped(Text text) {
  for (Words words(text); !words.word.empty(); words.next()) {
    Words start = words;
    size_t numbers = 0;
    for (; isDigits(words.word); words.next()) ++numbers;
    if (numbers == 0) continue;
    if (isMisshapenPuzzle(start, numbers)) return inRows(text, start);
    // The first number may belong to a title, as in "Sample Input 1".
    if (start.startsLine) continue;
    start.next();
    if (isMisshapenPuzzle(start, numbers - 1)) return inRows(text, start);
  }
  return std::nullopt;
}

}  // namespace hyperinvest
