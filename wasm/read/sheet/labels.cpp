#include "read/sheet/labels.h"

#include <algorithm>
#include <utility>

#include "core/wording.h"
#include "read/cell/number.h"
#include "read/cell/word.h"

namespace hyperinvest {

Text LabelReader::cellOf(const Row& row) const {
  if (labels_.kind != LabelKind::kDateParts) return row.cell(labels_.column);
  const size_t day = labels_.dayColumn.value_or(labels_.column);
  const auto [first, last] = std::minmax({labels_.column, labels_.monthColumn, day});
  return spanning(row.cell(first), row.cell(last));
}

std::optional<Date> LabelReader::dateOf(const Row& row) const {
  if (labels_.kind == LabelKind::kDates) return parseDate(row.cell(labels_.column));
  const Text monthCell = row.cell(labels_.monthColumn);
  const auto year = parseCounter(row.cell(labels_.column));
  const auto month =
      parseMonthName(monthCell) ? parseMonthName(monthCell) : parseCounter(monthCell);
  const auto day = labels_.dayColumn ? parseCounter(row.cell(*labels_.dayColumn)) : 1;
  if (!year || !month || !day || *year > 9999) return std::nullopt;
  const Date date{*year, *month, *day, row.cell(labels_.column).size() == 2};
  return date.exists() ? std::optional(date) : std::nullopt;
}

std::optional<int> LabelReader::numberOf(const Row& row) const {
  return labels_.kind == LabelKind::kCounter ? parseCounter(cellOf(row))
                                             : parseMonthName(cellOf(row));
}

bool LabelReader::recognises(const Row& row) const {
  if (labels_.kind == LabelKind::kNone) return false;
  return labels_.dated() ? dateOf(row).has_value() : numberOf(row).has_value();
}

void LabelReader::refuse(Text cell) {
  const std::string found = cell.empty() ? "An empty cell" : quote(cell);
  findings_.error(
      "bad-label", cell,
      fill(labels_.dated() ? "{} is not a date. Label the rows with dates such as 2020-01, with "
                             "the months' names in order, or with numbers that count up from 1."
                           : "{} is not a month's label, as the other cells of its column are.",
           {found}));
}

void LabelReader::checkTwins(const Row& row, const Date& date) {
  for (const size_t column : labels_.twins) {
    const auto twin = parseDate(row.cell(column));
    if (!twin || twin->serialMonth() == date.serialMonth()) continue;
    if (date.eitherOrder && twin->swapped().serialMonth() == date.swapped().serialMonth()) continue;
    findings_.error("dates-disagree", row.cell(column),
                    fill("{} is not in the month of this row, {}. Line the series up by date.",
                         {quote(row.cell(column)), quote(cellOf(row))}));
  }
}

void LabelReader::read(const Row& row) {
  if (labels_.kind == LabelKind::kNone) return;
  if (strange_) refuse(*strange_);
  strange_.reset();

  if (labels_.dated()) {
    if (const auto date = dateOf(row)) {
      dates_.push_back({*date, cellOf(row)});
      checkTwins(row, *date);
    } else {
      strange_ = cellOf(row);
    }
    return;
  }
  const auto number = numberOf(row);
  if (!number) {
    strange_ = cellOf(row);
  } else if (previous_ &&
             *number != (labels_.kind == LabelKind::kCounter ? *previous_ : *previous_ % 12) + 1) {
    findings_.error("label-order", cellOf(row),
                    fill("{} does not follow the month above it. Look for a row that is missing, "
                         "repeated or out of order.",
                         {quote(cellOf(row))}));
  }
  previous_ = number;
}

std::vector<DatedRow> LabelReader::finish() {
  if (strange_ && !isBuyBackLabel(*strange_)) {
    const bool word =
        std::ranges::none_of(*strange_, isDigit) &&
        (!labels_.dated() || (!isGap(*strange_) && std::ranges::any_of(*strange_, isLetter)));
    if (word) {
      findings_.note(
          "last-label", *strange_,
          fill("The last row, labelled {}, is taken as the buy-back prices.", {quote(*strange_)}));
    } else {
      refuse(*strange_);
    }
  }
  return std::move(dates_);
}

}  // namespace hyperinvest
