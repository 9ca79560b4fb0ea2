#include "read/sheet/split.h"

#include <algorithm>
#include <optional>

#include "read/cell/date.h"
#include "read/cell/number.h"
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

// Up to the next separator. Markdown writes a pipe within a cell as "\|".
Text takeBare(Text& text, char separator) {
  size_t size = 0;
  for (; size < text.size() && !isLineBreak(text[size]); ++size) {
    if (separator == kSpaces) {
      if (!isDigit(text[size]) && spaceAt(text.substr(size)) > 0 && !isThousandsSpace(text, size))
        break;
    } else if (text[size] == separator &&
               (separator != '|' || size == 0 || text[size - 1] != '\\')) {
      break;
    }
  }
  const Text cell = text.substr(0, size);
  text.remove_prefix(size);
  return trimmed(cell);
}

// A quoted cell may hold separators, line breaks and doubled quotes. One that does not end properly
// is ordinary text, so that a stray quote swallows no rows.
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

void add(Row& row, Text cell) {
  if (row.width++ < Row::kMaxCells) row.cells.push_back(cell);
  if (!cell.empty()) row.filled = row.width;
}

// How many of a row's first words make one label: "Jan 31, 2020", "Month 7", "buy back".
size_t wordsInLabel(const Row& row) {
  const auto first = [&](size_t words) { return spanning(row.cells[0], row.cells[words - 1]); };
  const auto isTime = [&](size_t index) {
    return row.cell(index).find(':') != Text::npos || isAmong(row.cell(index), "AM|PM|UTC");
  };
  size_t words = 1;
  const bool named = !isDigit(row.cells[0][0]) || parseMonthName(row.cells[1]);
  if (named && !parseDate(first(1))) {
    for (size_t more = 2; more <= std::min<size_t>(3, row.cells.size()); ++more) {
      // A third word belongs to a date only as its year: in "Jan 2020 15", 15 is a price.
      const bool date = (more == 2 || row.cells[2].size() == 4) && parseDate(first(more));
      if (date || parseCounter(first(more)) || isBuyBackLabel(first(more))) words = more;
    }
  }
  while (isTime(words) && parseDate(first(words + 1))) ++words;
  return words;
}

void splitAtSpaces(Text& text, Row& row) {
  for (skipSpaces(text); !atLineEnd(text); skipSpaces(text)) {
    const Text cell = takeCell(text, kSpaces);
    // A currency sign that stands alone belongs to the price beside it.
    const bool loneSign =
        !cell.empty() && !isDigit(cell[0]) && !isLetter(cell[0]) && isCurrency(cell);
    if (!cell.empty() && !loneSign) add(row, cell);
  }
  if (row.width < 2) return;
  const size_t joined = wordsInLabel(row) - 1;
  row.cells[0] = spanning(row.cells[0], row.cells[joined]);
  row.cells.erase(row.cells.begin() + 1, row.cells.begin() + 1 + static_cast<ptrdiff_t>(joined));
  row.filled = row.width -= joined;
}

void splitAtSeparator(Text& text, char separator, Row& row) {
  for (add(row, takeCell(text, separator)); !atLineEnd(text); add(row, takeCell(text, separator))) {
    text.remove_prefix(1);
  }
}

}  // namespace

size_t Row::indent() const {
  return std::ranges::find_if_not(cells, [](Text each) { return each.empty(); }) - cells.begin();
}

bool takeRow(Text& text, char separator, Row& row) {
  if (text.empty()) return false;
  const Text start = text;
  row.cells.clear();
  row.width = row.filled = 0;
  if (separator == kSpaces) {
    splitAtSpaces(text, row);
  } else {
    splitAtSeparator(text, separator, row);
  }
  row.text = start.substr(0, start.size() - text.size());
  skipLineBreak(text);
  return true;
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
