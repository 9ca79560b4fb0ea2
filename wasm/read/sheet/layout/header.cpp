#include "read/sheet/layout/header.h"

#include <algorithm>
#include <optional>

#include "read/cell/word.h"

namespace hyperinvest {
namespace {

using enum Kind;
using Names = std::vector<Text>;

bool isHeading(Text name) { return headingOf(name) != Heading::kOther; }

// Splits a line wherever so many bytes of space, or a tab, stand between two words.
Names splitAtGaps(Text line, ptrdiff_t leastGap) {
  Names names;
  for (Text word = takeWord(line); !word.empty() && names.size() < Row::kMaxCells;
       word = takeWord(line)) {
    if (!names.empty() && word.data()[-1] != '\t' &&
        word.data() - names.back().data() - std::ssize(names.back()) < leastGap) {
      names.back() = spanning(names.back(), word);
    } else {
      names.push_back(word);
    }
  }
  return names;
}

std::optional<Row> linedUp(const Row& line, const Layout& layout) {
  if (line.fits(layout.width)) return line;
  const bool spaced = layout.separator == kSpaces;
  std::vector<Names> splits(1);
  for (const Cell& cell : line.cells) splits[0].push_back(cell.text);
  // In a table set out with spaces, a name may have a space in it.
  if (spaced) splits.insert(splits.end(), {splitAtGaps(line.text, 1), splitAtGaps(line.text, 2)});

  // R and pandas print no name over the labels, or print it on a line of its own.
  const Cell& label = layout.rows.front()->cells[0];
  const bool counts = label.value < 2 && layout.rows.size() > 1 &&
                      layout.rows[1]->cells[0].value == label.value + 1;
  const Row* last = layout.above.back();
  const bool mayLackCorner = (&line == last || (spaced && last->isLone())) &&
                             (label.is(kNumber) ? counts : !label.is(kGap));
  auto names = std::ranges::find(splits, layout.width, &Names::size);
  for (auto each = splits.begin(); each != splits.end() && names == splits.end(); ++each) {
    if (spaced && each->size() == layout.width + 1 && isHeading(each->at(0)) &&
        isHeading(each->at(1))) {
      each->erase(each->begin());  // "2020 Jan" is one cell under "Year Month".
      names = each;
    } else if (mayLackCorner && !each->empty() && each->size() + 1 == layout.width &&
               !isHeading(each->at(0))) {
      each->insert(each->begin(), line.text.substr(0, 0));
      names = each;
    }
  }
  return names == splits.end() ? std::nullopt : std::optional(Row(line.text, *names, layout.width));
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
