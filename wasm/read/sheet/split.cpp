#include "read/sheet/split.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "read/cell/currency.h"
#include "read/cell/date.h"
#include "read/cell/word.h"

namespace hyperinvest {
namespace {

bool atLineEnd(Text text) { return text.empty() || isLineBreak(text[0]); }

void skipSpaces(Text& text) {
  while (const size_t bytes = spaceAt(text)) text.remove_prefix(bytes);
}

// French sets off thousands with a narrow no-break space.
bool isThousandsSpace(Text text, size_t at) {
  if (at == 0 || !isDigit(text[at - 1]) || !text.substr(at).starts_with("\u202f")) return false;
  const Text after = text.substr(at + 3, 4);
  return std::ranges::find_if_not(after, isDigit) - after.begin() == 3;
}

bool separates(Text text, size_t at, char separator) {
  if (separator == kSpaces) {
    return !isPlain(text[at]) && spaceAt(text.substr(at)) > 0 && !isThousandsSpace(text, at);
  }
  // Markdown writes a pipe within a cell as "\|".
  return text[at] == separator && (separator != '|' || at == 0 || text[at - 1] != '\\');
}

// Up to the next separator.
Text takeBare(Text& text, char separator) {
  size_t size = 0;
  while (size < text.size() && !isLineBreak(text[size]) && !separates(text, size, separator))
    ++size;
  const Text cell = text.substr(0, size);
  text.remove_prefix(size);
  return trimmed(cell);
}

// A quoted cell may hold separators, line breaks and doubled quotes. One that does not end properly
// is ordinary text, so that a misplaced quote swallows no rows.
std::optional<Text> takeQuoted(Text& text, char separator, size_t open) {
  size_t close = text.find('"', open + 1);
  while (close != Text::npos && text.substr(close).starts_with("\"\"")) {
    close = text.find('"', close + 2);
  }
  if (close == Text::npos) return std::nullopt;
  Text rest = text.substr(close + 1);
  if (!takeBare(rest, separator).empty()) return std::nullopt;
  const Text cell = text.substr(open + 1, close - open - 1);
  text = rest;
  return trimmed(cell);
}

Text takeCell(Text& text, char separator) {
  Text rest = text;
  const Text bare = takeBare(rest, separator);
  if (bare.starts_with('"')) {
    if (const auto quoted = takeQuoted(text, separator, bare.data() - text.data())) return *quoted;
  }
  text = rest;
  return bare;
}

// How many of a line's first words make one label: "Jan 31, 2020", "Month 7", "buy back".
size_t wordsInLabel(const std::vector<Text>& words) {
  const auto first = [&](size_t count) { return spanning(words[0], words[count - 1]); };
  const auto isTime = [](Text word) {
    return word.find(':') != Text::npos || isAmong(word, "AM|PM|UTC");
  };
  size_t count = 1;
  const bool named = !isDigit(words[0][0]) || parseMonthName(words[1]);
  if (named && !parseDate(first(1))) {
    for (size_t more = 2; more <= std::min<size_t>(3, words.size()); ++more) {
      // In "Jan 2020 15" and in "Jan 20.15", the last word is a price.
      const bool fits = more == 2 ? isDigits(words[1]) || !Cell(words[1]).is(Kind::kNumber)
                                  : words[2].size() == 4;
      const bool date = fits && parseDate(first(more));
      if (date || parseCounter(first(more)) || isBuyBackLabel(first(more))) count = more;
    }
  }
  while (count < words.size() && isTime(words[count]) && parseDate(first(count + 1))) ++count;
  return count;
}

// These two return how many cells the line has. `cells` gets as many as a row keeps.

size_t splitAtSpaces(Text& text, std::vector<Text>& cells) {
  size_t width = 0;
  for (skipSpaces(text); !atLineEnd(text); skipSpaces(text)) {
    const Text cell = takeCell(text, kSpaces);
    if (cell.empty()) continue;
    // A currency sign that stands alone belongs to the price beside it.
    if (!isDigit(cell[0]) && !isLetter(cell[0]) && !currencyOfSign(cell).empty()) continue;
    if (width++ < Row::kMaxCells) cells.push_back(cell);
  }
  if (width < 2) return width;
  const auto joined = static_cast<ptrdiff_t>(wordsInLabel(cells) - 1);
  cells[0] = spanning(cells[0], cells[joined]);
  cells.erase(cells.begin() + 1, cells.begin() + 1 + joined);
  return width - joined;
}

size_t splitAtSeparator(Text& text, char separator, std::vector<Text>& cells) {
  for (size_t width = 1;; ++width, text.remove_prefix(1)) {
    const Text cell = takeCell(text, separator);
    if (width <= Row::kMaxCells) cells.push_back(cell);
    if (atLineEnd(text)) return width;
  }
}

// A line drawn in text. "- - -" is a row of gaps, and so are a Markdown row's dashes.
bool isRule(const Row& row, char separator) {
  if (row.count(Kind::kNumber) > 0 ||
      trimmed(row.text).find_first_not_of("-=_*+:|,; \t") != Text::npos) {
    return false;
  }
  return separator == '|' ? row.count(Kind::kWord) > 0 : row.opening().text.size() >= 3;
}

}  // namespace

Row::Row(Text text, std::span<const Text> texts, size_t width) : text(text), width(width) {
  cells.reserve(texts.size());
  for (const Text each : texts) {
    const Cell& cell = cells.emplace_back(each);
    ++counts[static_cast<size_t>(cell.kind)];
    if (!cell.is(Kind::kEmpty)) filled = cells.size();
    if (filled == 0) ++indent;
  }
}

void Row::addEmptyCell() {
  cells.emplace_back(text.substr(text.size()));
  ++counts[static_cast<size_t>(Kind::kEmpty)];
  ++width;
}

std::vector<Row> split(Text text, char separator) {
  std::vector<Row> rows;
  std::vector<Text> cells;
  for (bool afterBlank = false; !text.empty(); skipLineBreak(text), cells.clear()) {
    const Text start = text;
    const size_t width = separator == kSpaces ? splitAtSpaces(text, cells)
                                              : splitAtSeparator(text, separator, cells);
    Row row(start.substr(0, start.size() - text.size()), cells, width);
    row.afterBlank = afterBlank;
    afterBlank = row.filled == 0 || isRule(row, separator);
    if (!afterBlank) rows.push_back(std::move(row));
  }
  return rows;
}

Text takeWord(Text& text) {
  Text word;
  do {
    skipSpaces(text);
    word = takeBare(text, kSpaces);
  } while (word.empty() && !atLineEnd(text));
  return word;
}

void skipLineBreak(Text& text) {
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
}

}  // namespace hyperinvest
