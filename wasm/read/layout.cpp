#include "read/layout.h"

#include <algorithm>
#include <span>

#include "core/wording.h"
#include "read/dates.h"
#include "read/header.h"
#include "read/kinds.h"
#include "read/words.h"

namespace hyperinvest {
namespace {

using Kind = Labels::Kind;

// What the header and the first rows show of one column.
struct Column {
  size_t index = 0;
  Heading heading = Heading::kOther;
  bool named = false;
  Census census;
  Kind holds = Kind::kNone;

  bool isLabel() const { return heading != Heading::kOther || holds != Kind::kNone; }
};

using Columns = std::vector<Column>;

size_t countCells(const Head& head, size_t column, bool (*test)(Text)) {
  return std::ranges::count_if(head.sample, [&](const Row& row) { return test(row.cell(column)); });
}

// Most cells decide, so that a typo among the labels is an error, and does not make them prices.
Kind datesOrMonthsIn(const Head& head, const Column& column) {
  const Census& census = column.census;
  const auto most = [&](size_t count) { return count > 0 && count * 2 >= census.all(); };
  if (most(census.dates)) return Kind::kDates;
  if (most(census.labels) && most(countCells(head, column.index, [](Text cell) {
        return parseMonthName(cell).has_value();
      }))) {
    return Kind::kMonthNames;
  }
  // 2020.01 is a date only under a heading that says so; 202001, if its whole column is like it.
  if (column.heading != Heading::kOther) {
    const auto isDate = [](Text cell) { return parseDate(cell).has_value(); };
    return most(countCells(head, column.index, isDate)) ? Kind::kDates : Kind::kNone;
  }
  const auto isCompact = [](Text cell) {
    return cell.size() == 6 && isDigits(cell) && parseDate(cell);
  };
  const bool compact =
      census.numbers > 2 && countCells(head, column.index, isCompact) == census.numbers;
  return compact ? Kind::kDates : Kind::kNone;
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

Columns surveyColumns(const Head& head, std::span<const Row> headers) {
  Columns columns(head.width);
  for (size_t index = 0; index < head.width; ++index) {
    Column& column = columns[index];
    column.index = index;
    for (const Row& header : headers) {
      if (column.heading == Heading::kOther) column.heading = headingOf(header.cell(index));
      column.named |= !header.cell(index).empty() && !header.cell(index).starts_with("Unnamed: ");
    }
    for (const Row& row : head.sample) column.census.add(row.cell(index));
    column.holds = datesOrMonthsIn(head, column);
  }
  return columns;
}

void markCounters(const Head& head, bool headed, Columns& columns) {
  const auto used = [](const Column& column) { return column.census.all() > 0; };
  const auto first = std::ranges::find_if(columns, used);
  const auto count = std::ranges::count_if(columns, used);
  const bool fiveBare = count == 5 && !headed && std::ranges::none_of(columns, &Column::isLabel);
  for (Column& column : columns) {
    const bool leading = first != columns.end() && &column == &*first && count > 1 &&
                         (!fiveBare || column.census.labels > 0);
    if (column.holds != Kind::kNone || !(leading || column.isLabel())) continue;
    // A data frame's index has no name, and keeps its numbers when rows are cut or reversed.
    const bool index = headed && !column.named;
    const int highestStart = index ? 1'000'000'000 : column.heading == Heading::kMonth ? 999 : 1;
    if (countsUp(head, column.index, highestStart, index)) column.holds = Kind::kCounter;
  }
}

const Column* holding(const Columns& columns, Kind kind) {
  const auto found = std::ranges::find(columns, kind, &Column::holds);
  return found == columns.end() ? nullptr : &*found;
}

const Column* headed(const Columns& columns, Heading heading) {
  const auto found = std::ranges::find(columns, heading, &Column::heading);
  return found == columns.end() ? nullptr : &*found;
}

// Of several label columns, those that say the most.
Labels chooseLabels(const Columns& columns) {
  for (const Column& column : columns) {
    if (column.holds == Kind::kDates && column.heading != Heading::kOther)
      return {Kind::kDates, column.index};
  }
  if (const Column* dates = holding(columns, Kind::kDates)) return {Kind::kDates, dates->index};
  const Column* year = headed(columns, Heading::kYear);
  const Column* names = holding(columns, Kind::kMonthNames);
  const Column* month = names ? names : headed(columns, Heading::kMonth);
  if (year && month) {
    Labels labels{Kind::kDateParts, year->index, month->index};
    const Column* day = headed(columns, Heading::kDay);
    if (day && day->census.numbers > 0) labels.dayColumn = day->index;
    return labels;
  }
  if (names) return {Kind::kMonthNames, names->index};
  // A heading promises labels. Its cells are held to that, and refused one by one.
  for (const Column& column : columns) {
    if (column.heading != Heading::kOther && column.holds == Kind::kNone) {
      return {Kind::kDates, column.index};
    }
  }
  const Column* counter = holding(columns, Kind::kCounter);
  return counter ? Labels{Kind::kCounter, counter->index} : Labels{};
}

}  // namespace

Layout findLayout(const Head& head, Findings& findings) {
  Layout layout{.separator = head.separator,
                .width = head.width,
                .body = head.body,
                .count = head.count,
                .skipped = head.dropped};
  const std::vector<Row> headers = headerLines(head, findings);
  Columns columns;
  if (head.width <= Row::kMaxCells) columns = surveyColumns(head, headers);
  markCounters(head, !headers.empty(), columns);
  layout.labels = chooseLabels(columns);

  for (const Column& column : columns) {
    if (!column.isLabel()) {
      layout.columns.push_back(column.index);
      if (column.census.numbers > 0) layout.priceColumns.push_back(column.index);
    } else if (column.holds == Kind::kCounter && column.heading == Heading::kOther) {
      findings.note("counter-column", head.sample[0].cell(column.index),
                    "The first column counts the rows, so it is not taken as a product.");
    }
  }
  if (columns.empty() || layout.priceColumns.size() > kMaxProducts) {
    findings.error("too-many-products", findings.lineAt(findings.offsetOf(head.body)),
                   fill("This row has {}, and the limit is 1,000 products. Put each month on a "
                        "line of its own.",
                        {counted(head.width, "cell")}));
  }

  if (const Row* header = chooseHeader(headers, layout.priceColumns)) layout.header = *header;
  for (const Row& row : head.above) {
    if (!layout.header || row.text.data() != layout.header->text.data())
      layout.skipped.add(row.text);
  }
  return layout;
}

}  // namespace hyperinvest
