#include "read/sheet/columns.h"

#include <algorithm>
#include <cstdlib>

#include "read/cell/date.h"

namespace hyperinvest {
namespace {

using enum LabelKind;

bool isDate(Text cell) { return parseDate(cell).has_value(); }
bool isMonthName(Text cell) { return parseMonthName(cell).has_value(); }
bool isCounter(Text cell) { return parseCounter(cell).has_value(); }
bool isYear(Text cell) { return cell.size() == 4 && isDigits(cell) && cell >= "18" && cell < "22"; }
bool isYearAndMonth(Text cell) { return cell.size() == 6 && isDigits(cell) && isDate(cell); }

size_t countCells(const Head& head, const Column& column, bool (*test)(Text)) {
  const auto passes = [&](const Row& row) { return test(row.cell(column.index)); };
  return std::ranges::count_if(head.sample, passes);
}

// Most cells decide, so that a typo among the labels is an error, and does not make them prices.
LabelKind datesOrMonthsIn(const Head& head, const Column& column) {
  const Census& census = column.census;
  const auto most = [&](size_t count) { return count > 0 && count * 2 >= census.all(); };
  if (most(census.dates)) return kDates;
  if (most(census.labels) && most(countCells(head, column, isMonthName))) return kMonthNames;
  // 2020.01 is a date only under a heading that says so; 202001, if its whole column is like it.
  const bool dates =
      column.heading != Heading::kOther
          ? most(countCells(head, column, isDate))
          : census.numbers > 2 && countCells(head, column, isYearAndMonth) == census.numbers;
  return dates ? kDates : kNone;
}

bool cyclesThroughMonths(const Head& head, const Column& column) {
  const auto monthIn = [&](size_t row) {
    return parseCounter(head.sample[row].cell(column.index)).value_or(-9);
  };
  for (size_t row = 1; row < head.sample.size(); ++row) {
    const int step = std::abs(monthIn(row) - monthIn(row - 1));
    if (monthIn(row) < 1 || monthIn(row) > 12 || (step != 1 && step != 11)) return false;
  }
  return head.sample.size() > 2;
}

// The cells can overrule a heading: DAY and NO are also shares, whose prices have fractions.
void dropFalseHeadings(const Head& head, Columns& columns) {
  const bool dated = columnWith(columns, &Column::holds, kDates) != nullptr;
  for (Column& column : columns) {
    const bool dispensable = column.heading == Heading::kNumber || (dated && column.isLabel());
    if (dispensable && column.holds == kNone &&
        countCells(head, column, isCounter) < column.census.numbers) {
      column.heading = Heading::kOther;
    }
  }
}

// They can also stand in for one: years without a name, beside months.
void addMissingHeadings(const Head& head, Columns& columns) {
  for (Column& year : columns) {
    const size_t numbers = year.census.numbers;
    if (!year.name.empty() || numbers == 0 || countCells(head, year, isYear) < numbers) continue;
    for (const size_t beside : {year.index - 1, year.index + 1}) {
      if (beside >= columns.size()) continue;
      if (columns[beside].holds != kMonthNames && !cyclesThroughMonths(head, columns[beside]))
        continue;
      year.heading = Heading::kYear;
      columns[beside].heading = Heading::kMonth;
    }
  }
}

// Whether the column starts at `highestStart` or lower and, but for a slip or two, steps by one.
bool countsUp(const Head& head, size_t column, int highestStart, bool eitherWay) {
  std::vector<int> numbers;
  for (const Row& row : head.sample) {
    if (const auto number = parseCounter(row.cell(column))) numbers.push_back(*number);
  }
  if (numbers.empty() || numbers[0] > highestStart || numbers.size() + 1 < head.sample.size()) {
    return false;
  }
  size_t slips = 0;
  for (size_t index = 1; index < numbers.size(); ++index) {
    const int step = numbers[index] - numbers[index - 1];
    if (step != 1 && !(eitherWay && step == -1)) ++slips;
  }
  return slips <= numbers.size() / 5;
}

void markCounters(const Head& head, bool headed, Columns& columns) {
  const auto used = [](const Column& column) { return column.census.all() > 0; };
  const auto first = std::ranges::find_if(columns, used);
  const auto count = std::ranges::count_if(columns, used);
  const bool puzzle =
      count == 5 && (!headed || head.count) && std::ranges::none_of(columns, &Column::isLabel);
  for (Column& column : columns) {
    const bool leading = count > 1 && &column == &*first && (!puzzle || column.census.labels > 0);
    if (column.holds != kNone || !(leading || column.isLabel())) continue;
    // A data frame's index has no name, and keeps its numbers when rows are cut or reversed.
    const bool index = (headed && column.name.empty()) || column.heading == Heading::kNumber;
    const int highestStart = index ? 1'000'000'000 : column.heading == Heading::kMonth ? 999 : 1;
    if (countsUp(head, column.index, highestStart, index)) column.holds = kCounter;
  }
}

}  // namespace

Columns surveyColumns(const Head& head, std::span<const Row> headers) {
  Columns columns(head.width);
  for (size_t index = 0; index < head.width; ++index) {
    Column& column = columns[index];
    column.index = index;
    for (const Row& header : headers) {
      const Text name = header.cell(index);
      if (column.heading == Heading::kOther) column.heading = headingOf(name);
      if (!name.empty() && !name.starts_with("Unnamed: ")) column.name = name;
    }
    for (const Row& row : head.sample) column.census.add(row.cell(index));
    column.holds = datesOrMonthsIn(head, column);
  }
  dropFalseHeadings(head, columns);
  addMissingHeadings(head, columns);
  markCounters(head, !headers.empty(), columns);
  return columns;
}

}  // namespace hyperinvest
