#include "read/sheet/layout/header.h"

#include <algorithm>
#include <optional>

#include "read/cell/currency.h"
#include "read/cell/word.h"

namespace hyperinvest {
namespace {

using enum Kind;
using Names = std::vector<Text>;

bool isHeading(Text name) { return headingOf(name) != Heading::kOther; }

// Splits a line wherever so many bytes of space, or a tab, stand between two words; but not within
// "Adj Close" or "Tin $".
Names splitAtGaps(Text line, ptrdiff_t leastGap) {
  Names names;
  for (Text word = takeWord(line); !word.empty() && names.size() < Row::kMaxCells;
       word = takeWord(line)) {
    const Text last = names.empty() ? word : names.back();
    const bool isSign = !isLetter(word[0]) && !currencyOfSign(word).empty() && !isHeading(last);
    const ptrdiff_t gap = last == "Adj" || isSign ? std::max<ptrdiff_t>(leastGap, 2) : leastGap;
    if (!names.empty() && word.data()[-1] != '\t' && word.begin() - last.end() < gap) {
      names.back() = spanning(last, word);
    } else {
      names.push_back(word);
    }
  }
  return names;
}

// In a table set out with spaces, a name may have a space in it.
std::vector<Names> waysToSplit(const Row& line, char separator) {
  Names cells;
  for (const Cell& cell : line.cells) cells.push_back(cell.text);
  if (separator != kSpaces) return {cells};
  const Names words = splitAtGaps(line.text, 1);
  // The cells have lost the sign of "Tin $", but they keep quoted names and "Month 1" whole.
  const bool needsCells = line.text.find('"') != Text::npos || words.size() > cells.size();
  return {needsCells ? cells : words, words, splitAtGaps(line.text, 2)};
}

// Between spaces, "2020 Jan" is one cell under "Year Month".
bool namesLabelTwice(const Names& names, const Layout& layout) {
  return layout.separator == kSpaces && names.size() == layout.width + 1 && isHeading(names[0]) &&
         isHeading(names[1]);
}

// R and pandas print no name over the labels, or print it on a line of its own.
bool lacksCorner(const Names& names, const Row& line, const Layout& layout) {
  const Cell& label = layout.rows[0]->cells[0];
  const bool counts = label.value < 2 && layout.rows.size() > 1 &&
                      layout.rows[1]->cells[0].value == label.value + 1;
  const bool labelled = label.is(kNumber) ? counts : !label.is(kGap);
  const Row* last = layout.above.back();
  const bool overTheRows = &line == last || (layout.separator == kSpaces && last->isLone());
  return labelled && overTheRows && !names.empty() && names.size() + 1 == layout.width &&
         !isHeading(names[0]);
}

// The first way to split the line that fits the columns; else the first that a repair makes fit.
std::optional<Row> linedUp(const Row& line, const Layout& layout) {
  if (layout.separator != kSpaces && line.fits(layout.width)) return line;
  std::vector<Names> ways = waysToSplit(line, layout.separator);
  // A data frame leaves the room over its labels blank, so "Close  Tin Index" is two names.
  const bool isIndented = layout.separator == kSpaces &&
                          line.opening().text.begin() - line.text.begin() >=
                              layout.rows[0]->cells[0].text.end() - layout.rows[0]->text.begin();
  if (isIndented && lacksCorner(ways.back(), line, layout)) ways = {ways.back()};
  for (const Names& names : ways) {
    if (names.size() == layout.width) return Row(line.text, names, layout.width);
  }
  for (Names& names : ways) {
    if (namesLabelTwice(names, layout)) names.erase(names.begin());
    if (lacksCorner(names, line, layout)) names.insert(names.begin(), line.text.substr(0, 0));
    if (names.size() == layout.width) return Row(line.text, names, layout.width);
  }
  return std::nullopt;
}

// Between spaces, any title with the right number of words would pass for a header. One with a
// number in it, or over a count, is taken for a title.
bool isTitle(const Row& line, const Layout& layout) {
  if (line.count(kDate) > 0 || line.text.starts_with("```")) return true;
  // A sentence that a blank line sets off.
  const bool wordy = (layout.separator == kSpaces ? line.width > layout.width + 3
                                                  : wordsIn(line.opening().text).size() > 4);
  if (wordy && (&line + 1)->afterBlank && layout.separator != '|') return true;
  const RowKind kind = kindOf(line, layout);
  if (kind != RowKind::kText) return kind == RowKind::kSummary || line.isLone();
  if (layout.separator != kSpaces || isHeading(line.opening().text)) return false;
  const bool overCount = layout.count && line.text.data() < layout.count->text.data();
  return line.count(kNumber) > 0 || (overCount && !mentions(line.text, "oil|gold"));
}

}  // namespace

std::vector<Row> headerLines(const Layout& layout) {
  constexpr size_t kMostLines = 32;
  std::vector<Row> lines;
  for (const Row* line : std::span(layout.above).last(std::min(layout.above.size(), kMostLines))) {
    const auto row = isTitle(*line, layout) ? std::nullopt : linedUp(*line, layout);
    if (!row) continue;
    // What stands above a line that is surely the header had the right number of words by chance.
    if (layout.separator == kSpaces && isHeading(row->opening().text)) lines.clear();
    lines.push_back(*row);
  }
  return lines;
}

bool isPlainlyHeader(const Row& line, const Layout& layout) {
  if (isTitle(line, layout)) return false;
  const Heading heading = headingOf(line.opening().text);
  // Between spaces, names of several words are lost at no cost; a column of years is not.
  if (layout.separator == kSpaces) return heading == Heading::kYear;
  // "Oil,Gold" over "41.88,1,061.47". A sentence would have a space after its comma.
  const bool names = layout.separator == ',' && line.width < layout.width &&
                     line.text.find(", ") == Text::npos && line.count(kWord) == line.width;
  return line.filled > 1 && (heading != Heading::kOther || names);
}

}  // namespace hyperinvest
