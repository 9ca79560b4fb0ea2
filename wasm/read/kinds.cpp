#include "read/kinds.h"

#include <algorithm>
#include <string>

#include "read/dates.h"
#include "read/numbers.h"
#include "read/words.h"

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

bool isGarbledPuzzleRow(const Row& row) {
  const auto isLoneDigit = [](Text cell) { return cell.size() == 1 && isDigit(cell[0]); };
  return row.filled == row.indent() + 5 && std::ranges::any_of(row.cells, isLoneDigit);
}

bool isLoneWholeNumber(const Row& row) {
  if (row.filled != row.indent() + 1) return false;
  const std::string number = cleaned(row.opening());
  return isDigits(Text(number).substr(number.starts_with('-') || number.starts_with('+') ? 1 : 0));
}

}  // namespace hyperinvest
