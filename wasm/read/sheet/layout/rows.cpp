#include "read/sheet/layout/rows.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <vector>

#include "read/cell/word.h"

namespace hyperinvest {
namespace {

using enum Kind;

bool opensWithLabel(const Row& row) {
  return row.opening().is(kWord) && isLabelWord(row.opening().text);
}

// In a sentence, a date and a number may meet by chance; in columns they hardly do.
bool isDated(const Row& row, char separator) {
  return row.opening().is(kDate) ||
         (separator != kSpaces && row.count(kDate) > 0 && row.count(kNumber) > 0);
}

// A tie goes to a row that opens with a label: "Jan, 5".
bool isMostlyValues(const Row& row) {
  if (row.values() != row.texts()) return row.values() > row.texts();
  return opensWithLabel(row) || (row.count(kNumber) > 0 && resemblesDate(row.opening().text));
}

// What a row looks like by itself. A date outranks its first word, and that outranks its numbers.
RowKind looksLike(const Row& row, char separator) {
  if (isEvent(row)) return RowKind::kSummary;
  if (row.texts() == 0 || isDated(row, separator)) return RowKind::kPrices;
  if (row.values() == 0 || headingOf(row.opening().text) != Heading::kOther) return RowKind::kText;
  if (row.count(kNumber) > 0 && isSummaryLabel(row.opening().text)) return RowKind::kSummary;
  return isMostlyValues(row) ? RowKind::kPrices : RowKind::kText;
}

// "15OO"; or, beside a number, a lone letter.
size_t typosIn(const Row& row) {
  return row.count(kGarbled) + std::ranges::count_if(row.cells, [&](const Cell& cell) {
           return cell.is(kWord) && cell.text.size() == 1 && row.count(kNumber) > 0;
         });
}

// "Jan 2O20 5 6": between spaces, a label with a typo falls into several cells.
bool hasBrokenLabel(const Row& row, const Pattern& pattern) {
  constexpr size_t kMostPieces = 3;
  const bool labelled = pattern.dateColumn || pattern.words > 0;
  const bool hasAllPrices = row.count(kNumber) + row.count(kGap) + 1 >= pattern.width;
  return pattern.separator == kSpaces && labelled && hasAllPrices && typosIn(row) > 0 &&
         row.width <= pattern.width + kMostPieces;
}

// "Feb,oops,6", or "Feb,," without any price.
bool opensLikeLabelledRow(const Row& row, const Pattern& pattern) {
  const size_t strayWords = row.count(kNumber) > 0 ? 1 : 0;
  return opensWithLabel(row) && row.count(kWord) <= pattern.words + strayWords;
}

// "5,oops"; between spaces not "2020 prices", but "7 g b g 8".
bool opensLikeBareRow(const Row& row, const Pattern& pattern) {
  return row.opening().is(kNumber) &&
         (pattern.separator != kSpaces || row.opening().text.size() == 1);
}

// "#REF!,#DIV/0!", or "oops,6": all cells are meant as prices, or half of them beside a number.
bool isMeantAsPrices(const Row& row, const Pattern& pattern) {
  // A full row has words in the columns of text, like every other.
  const size_t texts = row.filled == pattern.width && row.count(kNumber) > 0 ? pattern.words : 0;
  const size_t columns = pattern.width - pattern.indent - texts;
  const size_t meant = row.values() + typosIn(row);
  if (row.count(kNumber) == 0) return meant >= columns;
  // Exactly half will not do for "Prices 2020".
  const bool mayBeTitle =
      pattern.separator == kSpaces && row.opening().is(kWord) && row.opening().text.size() > 3;
  return mayBeTitle ? 2 * meant > columns : 2 * meant >= columns;
}

// Whether a line is one of the table's rows, gone wrong or without prices.
bool nearlyFits(const Row& row, const Pattern& pattern) {
  if (!row.fits(pattern.width)) return hasBrokenLabel(row, pattern);
  if (headingOf(row.opening().text) != Heading::kOther) return false;
  return opensLikeLabelledRow(row, pattern) || opensLikeBareRow(row, pattern) ||
         isMeantAsPrices(row, pattern);
}

// "LOW,D,20200102,55.2" or "LOW,2020,1,55.2", which by the first word alone would be sums.
bool opensWithSymbol(const Row& row) {
  if (!row.opening().is(kWord) || row.count(kNumber) == 0) return false;
  for (size_t at = row.indent + 1; at + 1 < row.filled; ++at) {
    const Cell& cell = row.cells[at];
    const Cell& next = row.cells[at + 1];
    const bool year = cell.isWhole() && cell.value >= 1800 && cell.value < 2200;
    const bool month = parseMonthName(next.text) || (next.isWhole() && next.value <= 12);
    if (cell.is(kDate) || isDateInDigits(cell) || (year && month && at + 2 < row.filled))
      return true;
  }
  return false;
}

// A number is a date by its own look, or under a heading that says so. A year will do.
bool isDateUnder(Text name, const Cell& cell) {
  if (cell.is(kDate) || isDateInDigits(cell)) return true;
  const Heading heading = namesTimes(name) ? Heading::kDate : headingOf(name);
  if (heading == Heading::kYear) return cell.isWhole() && cell.text.size() == 4;
  return heading == Heading::kDate && dateIn(cell, heading);
}

std::optional<DatePlace> datePlaceOf(const Row& usual, const Row* header) {
  for (size_t column = 0; column < usual.filled; ++column) {
    const Text name = header && column < header->filled ? header->cells[column].text : "";
    if (isDateUnder(name, usual.cells[column])) return DatePlace{column, name};
  }
  return std::nullopt;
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

// Whether a number is from half to twice another, under either decimal mark.
bool isNear(const Cell& cell, const Cell& other) {
  return std::ranges::any_of(std::array{DecimalMark::kPoint, DecimalMark::kComma}, [&](auto mark) {
    const double ratio = cell.number(mark).value_or(0) / other.number(mark).value_or(0);
    return ratio >= 0.5 && ratio <= 2;
  });
}

}  // namespace

void addMissingVolumes(std::span<Row> lines) {
  const auto header = std::ranges::adjacent_find(lines, [](const Row& line, const Row& next) {
    return line.filled > 2 && line.count(kNumber) == 0 && next.count(kNumber) > 0;
  });
  if (header == lines.end() || !namesMeasure(header->cells[header->filled - 1].text)) return;
  const size_t width = header->filled;
  const auto isWords = [](const Row& row) { return row.values() == 0; };
  std::span rows(header + 1, std::find_if(header + 1, lines.end(), isWords));
  // If all rows are short and end in what may be a volume, it is the header that is too wide.
  const auto bearsOut = [&](const Row& row) {
    return row.width == width || (row.cells.back().is(kNumber) && !row.cells.back().isWhole());
  };
  if (std::ranges::none_of(rows, bearsOut)) return;

  const auto isShort = [&](const Row& row) { return row.width + 1 == width && !isEvent(row); };
  if (rows.size() < 2 || !isShort(rows.end()[-2])) rows = rows.first(rows.size() - 1);
  const auto lastPrice = [&](const Row& row) -> const Cell& { return row.cells[width - 2]; };
  const auto isSound = [&](const Row& row) {
    return row.width == width && lastPrice(row).is(kNumber);
  };
  // Each is compared with the sound row before it. Those before the first are taken backwards.
  const auto walk = [&](auto row, const auto& end) {
    for (const Row* sound = row == end ? nullptr : &*row; row != end; ++row) {
      if (isShort(*row) && isNear(lastPrice(*row), lastPrice(*sound))) row->addEmptyCell();
      if (isSound(*row)) sound = &*row;
    }
  };
  auto start = std::ranges::find_if(rows, isSound);
  if (start == rows.end()) start = std::ranges::find_if(rows, isShort);
  if (start == rows.end()) return;
  walk(start, rows.end());
  walk(std::reverse_iterator(start + 1), rows.rend());
}

std::optional<Pattern> patternOf(std::span<const Row> rows, char separator) {
  constexpr size_t kSampleRows = 32;
  std::vector<const Row*> sample;
  for (const Row& row : rows) {
    if (looksLike(row, separator) == RowKind::kPrices || opensWithSymbol(row))
      sample.push_back(&row);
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
  const auto header = std::ranges::find_if(rows.data(), sample[0], [&](const Row& row) {
    return row.filled == usual.filled && row.count(kNumber) == 0;
  });
  pattern.datePlace = pattern.dateColumn
                          ? DatePlace{date, ""}
                          : datePlaceOf(usual, header == sample[0] ? nullptr : header);
  // Empty columns at the end may be padding, or products that come on sale late.
  for (const Row& row : rows) {
    if (row.width == usual.width) pattern.width = std::max<size_t>(pattern.width, row.filled);
  }
  return pattern;
}

bool isEvent(const Row& row) {
  if (!row.opening().is(kDate) || row.filled != row.indent + 2 || row.texts() == 0) return false;
  const std::string text = folded(row.cells[row.indent + 1].text);
  return isAmong(Text(text).substr(text.rfind(' ') + 1), "dividend|dividends|split|splits");
}

bool isDatedLikeTheRows(const Row& row, const Pattern& pattern) {
  return pattern.datePlace && row.fits(pattern.width) &&
         isDateUnder(pattern.datePlace->name, row.cells[pattern.datePlace->column]);
}

bool isTypical(const Row& row, const Pattern& pattern) {
  return row.fits(pattern.width) && row.count(kNumber) > 0 && row.texts() <= pattern.words &&
         (!pattern.dateColumn || row.cells[*pattern.dateColumn].is(kDate)) &&
         (looksLike(row, pattern.separator) == RowKind::kPrices ||
          isDatedLikeTheRows(row, pattern));
}

// First what the table's dates say, then the row's own look, and last whether it is a row gone
// wrong.
RowKind kindOf(const Row& row, const Pattern& pattern) {
  if (isDatedLikeTheRows(row, pattern) && !isEvent(row)) return RowKind::kPrices;
  // Units and R's padding have neither a date nor a number, sound or not.
  const bool hasFigures = row.count(kDate) + row.count(kNumber) + row.count(kGarbled) > 0;
  if (pattern.dateColumn && !hasFigures) return RowKind::kText;

  const RowKind look = looksLike(row, pattern.separator);
  if (look != RowKind::kText) return look;

  const bool goneWrong =
      nearlyFits(row, pattern) || isFigures(row) || fitsAnotherSeparator(row, pattern);
  return goneWrong ? RowKind::kPrices : RowKind::kText;
}

}  // namespace hyperinvest
