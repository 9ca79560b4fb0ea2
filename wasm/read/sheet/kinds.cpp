#include "read/sheet/kinds.h"

#include <algorithm>
#include <string>

#include "read/cell/date.h"
#include "read/cell/number.h"
#include "read/cell/word.h"

namespace hyperinvest {
namespace {

// A line drawn in text, as under a Markdown header. "- - -" is a row of gaps.
bool isRule(const Row& row, char separator) {
  return trimmed(row.text).find_first_not_of("-=_*+:|,; \t") == Text::npos &&
         (separator == '|' || row.opening().size() >= 3);
}

}  // namespace

void Census::add(Text cell) {
  if (cell.empty()) return;
  if (isNumber(cell)) {
    ++(cell.size() == 8 && isDigits(cell) && parseDate(cell) ? dates : numbers);
  } else if (isGap(cell)) {
    ++gaps;
  } else if (parseDate(cell)) {
    ++dates;
  } else {
    ++(parseMonthName(cell) || parseCounter(cell) ? labels : words);
  }
}

Census censusOf(const Row& row) {
  Census census;
  for (const Text cell : row.cells) census.add(cell);
  return census;
}

RowKind kindOf(const Row& row, char separator) {
  if (row.filled == 0 || isRule(row, separator)) return RowKind::kBlank;
  const Census census = censusOf(row);
  if (census.words == 0 && census.labels < census.all()) return RowKind::kPrices;

  const Text opening = row.opening();
  if (headingOf(opening) != Heading::kOther) return RowKind::kText;
  if (parseDate(opening) && !isNumber(opening)) return RowKind::kPrices;
  // In a sentence, a date and a number may meet by chance; in columns they hardly do.
  if (census.dates > 0 && census.numbers > 0 && separator != kSpaces) return RowKind::kPrices;
  if (census.numbers > 0 && isSummaryLabel(opening)) return RowKind::kSummary;
  const bool mostlyPrices = census.numbers + census.gaps > census.words;
  return mostlyPrices ? RowKind::kPrices : RowKind::kText;
}

bool isMistypedRow(const Row& row, size_t width, bool fiveBare) {
  if (headingOf(row.opening()) != Heading::kOther) return false;
  const auto startsWithDigit = [](Text cell) { return !cell.empty() && isDigit(cell[0]); };
  const auto isLoneDigit = [&](Text cell) { return cell.size() == 1 && startsWithDigit(cell); };
  if (fiveBare && row.filled == row.indent() + 5 && std::ranges::any_of(row.cells, isLoneDigit)) {
    return true;
  }
  if (row.filled == width &&
      std::ranges::count_if(row.cells, startsWithDigit) == std::ssize(row.cells))
    return true;
  return std::ranges::any_of(Text(" ,;\t"), [&](char separator) {
    Text line = row.text;
    Row other;
    return takeRow(line, separator, other) && other.filled == width && censusOf(other).words == 0 &&
           kindOf(other, separator) == RowKind::kPrices && censusOf(other).numbers > 0;
  });
}

bool runsAcross(const Row& row, const Row& below) {
  const Census census = censusOf(row);
  const Census under = censusOf(below);
  if (row.width + 1 < below.width || under.dates + under.labels > 0) return false;
  if (census.numbers == 0) {
    const size_t months = census.dates + census.labels;
    return months >= 2 && census.words <= under.words && under.numbers >= months;
  }
  // "Product, 1, 2, 3" or "Product, 202001, 202002, 202003" over "oil, 3, 8, 8".
  bool numbered = row.filled > 3 && !isNumber(row.cell(0)) && under.words == 1;
  for (int column = 1; numbered && column < std::ssize(row.cells); ++column) {
    const Text cell = row.cell(column);
    numbered = cell.empty() || parseCounter(cell) == column || (isDigits(cell) && parseDate(cell));
  }
  return numbered;
}

bool isLoneWholeNumber(const Row& row) {
  if (row.filled != row.indent() + 1) return false;
  const std::string number = cleaned(row.opening());
  return isDigits(Text(number).substr(number.starts_with('-') || number.starts_with('+') ? 1 : 0));
}

}  // namespace hyperinvest
