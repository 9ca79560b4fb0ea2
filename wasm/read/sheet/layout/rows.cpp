#include "read/sheet/layout/rows.h"

#include <algorithm>
#include <tuple>
#include <vector>

#include "read/cell/word.h"

namespace hyperinvest {
namespace {

using enum Kind;

bool opensWithLabel(const Row& row) {
  return row.opening().is(kWord) && isLabelWord(row.opening().text);
}

// What a row looks like by itself.
RowKind looksLike(const Row& row, char separator) {
  if (row.texts() == 0 || row.opening().is(kDate)) return RowKind::kPrices;
  // In a sentence, a date and a number may meet by chance; in columns they hardly do.
  if (row.count(kDate) > 0 && row.count(kNumber) > 0 && separator != kSpaces)
    return RowKind::kPrices;
  if (row.values() == 0 || headingOf(row.opening().text) != Heading::kOther) return RowKind::kText;
  if (row.count(kNumber) > 0 && isSummaryLabel(row.opening().text)) return RowKind::kSummary;
  if (row.values() > row.texts()) return RowKind::kPrices;
  const bool labelled =
      opensWithLabel(row) || (row.count(kNumber) > 0 && resemblesDate(row.opening().text));
  return row.values() == row.texts() && labelled ? RowKind::kPrices : RowKind::kText;
}

// Whether a line is one of the table's rows, gone wrong or without prices.
bool nearlyFits(const Row& row, const Pattern& pattern) {
  const Cell& opening = row.opening();
  const bool spaced = pattern.separator == kSpaces;
  // Beside a number, a lone letter is a digit gone wrong.
  const size_t slips =
      row.count(kGarbled) + std::ranges::count_if(row.cells, [&](const Cell& cell) {
        return cell.is(kWord) && cell.text.size() == 1 && row.count(kNumber) > 0;
      });
  if (!row.fits(pattern.width)) {
    // Between spaces, a label with a typo falls apart.
    return spaced && (pattern.dateColumn || pattern.words > 0) && slips > 0 &&
           row.count(kNumber) + row.count(kGap) + 1 >= pattern.width &&
           row.width <= pattern.width + 3;
  }
  if (headingOf(opening.text) != Heading::kOther) return false;
  if (opensWithLabel(row) && row.count(kWord) <= pattern.words + (row.count(kNumber) > 0 ? 1 : 0))
    return true;
  if (pattern.dateColumn && row.cells[*pattern.dateColumn].is(kDate)) return true;
  if (opening.is(kNumber) && (!spaced || opening.text.size() == 1)) return true;
  // A full row has words in the columns of text, like every other.
  const size_t texts = row.filled == pattern.width && row.count(kNumber) > 0 ? pattern.words : 0;
  const size_t columns = pattern.width - pattern.indent - texts;
  const size_t meant = row.values() + slips;
  if (row.count(kNumber) == 0) return meant >= columns;
  // Half will do, but not for a title such as "Prices 2020".
  return 2 * meant >= columns + (spaced && opening.is(kWord) && opening.text.size() > 3 ? 1 : 0);
}

// Figures alone, unless they are a range, are a row that was cut off, quoted whole or split anew.
bool isFigures(const Row& line) {
  return isDigit(line.opening().text[0]) && line.text.find(" - ") == Text::npos &&
         line.text.find_first_not_of("0123456789-/.,;:|\" \t") == Text::npos;
}

bool fitsAnotherSeparator(const Row& row, const Pattern& pattern) {
  return std::ranges::any_of(Text(" ,;\t"), [&](char separator) {
    const std::vector<Row> other = split(row.text, separator);
    return other.size() == 1 && other[0].filled == pattern.width && other[0].texts() == 0;
  });
}

}  // namespace

std::optional<Pattern> patternOf(std::span<const Row> rows, char separator) {
  constexpr size_t kSampleRows = 32;
  std::vector<const Row*> sample;
  for (const Row& row : rows) {
    if (looksLike(row, separator) == RowKind::kPrices) sample.push_back(&row);
    if (sample.size() == kSampleRows) break;
  }
  if (sample.empty()) return std::nullopt;

  // In a tie the wider row wins, since a count is narrow, and then the one that is more like
  // prices.
  const auto shapeOf = [](const Row* row) { return std::pair(row->width, row->count(kDate) > 0); };
  const Row& usual = *std::ranges::max(sample, {}, [&](const Row* row) {
    return std::tuple(std::ranges::count(sample, shapeOf(row), shapeOf), shapeOf(row),
                      row->count(kNumber) > 0, !row->isLone(), row->count(kNumber));
  });
  Pattern pattern{separator, usual.filled, usual.indent, usual.texts()};
  const size_t date = std::ranges::find(usual.cells, kDate, &Cell::kind) - usual.cells.begin();
  if (date < usual.cells.size()) pattern.dateColumn = date;
  // Empty columns at the end may be padding, or products that come on sale late.
  for (const Row& row : rows) {
    if (row.width == usual.width) pattern.width = std::max<size_t>(pattern.width, row.filled);
  }
  return pattern;
}

bool isTypical(const Row& row, const Pattern& pattern) {
  return row.fits(pattern.width) && row.count(kNumber) > 0 && row.texts() <= pattern.words &&
         (!pattern.dateColumn || row.cells[*pattern.dateColumn].is(kDate)) &&
         looksLike(row, pattern.separator) == RowKind::kPrices;
}

RowKind kindOf(const Row& row, const Pattern& pattern) {
  // A dated table's row has a date or a number, sound or not: units and R's padding have neither.
  if (pattern.dateColumn && row.count(kDate) + row.count(kNumber) + row.count(kGarbled) == 0)
    return RowKind::kText;
  const RowKind kind = looksLike(row, pattern.separator);
  if (kind != RowKind::kText) return kind;
  const bool mistyped =
      nearlyFits(row, pattern) || isFigures(row) || fitsAnotherSeparator(row, pattern);
  return mistyped ? RowKind::kPrices : RowKind::kText;
}

}  // namespace hyperinvest
