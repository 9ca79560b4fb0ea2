#include "read/sheet/layout.h"

#include <algorithm>

#include "core/wording.h"
#include "read/sheet/header.h"

namespace hyperinvest {
namespace {

using enum LabelKind;

// Of several columns of dates, the one that is headed so. Those of the same name must agree with
// it.
std::optional<Labels> dateLabels(const Columns& columns) {
  const Column* main = nullptr;
  for (const Column& column : columns) {
    if (column.holds != kDates) continue;
    if (!main || (main->heading == Heading::kOther && column.heading != Heading::kOther))
      main = &column;
  }
  if (!main) return std::nullopt;
  Labels labels{kDates, main->index};
  for (const Column& column : columns) {
    if (column.holds == kDates && column.index != main->index &&
        column.name.starts_with(main->name)) {
      labels.twins.push_back(column.index);
    }
  }
  return labels;
}

// Of several label columns, those that say the most.
Labels chooseLabels(const Columns& columns) {
  if (const auto dates = dateLabels(columns)) return *dates;
  const auto headed = [&](Heading heading) {
    return columnWith(columns, &Column::heading, heading);
  };
  const Column* year = headed(Heading::kYear);
  const Column* names = columnWith(columns, &Column::holds, kMonthNames);
  const Column* month = names ? names : headed(Heading::kMonth);
  if (year && month) {
    Labels labels{kDateParts, year->index, month->index};
    const Column* day = headed(Heading::kDay);
    if (day && day->census.numbers > 0) labels.dayColumn = day->index;
    return labels;
  }
  if (names) return {kMonthNames, names->index};
  // A heading promises labels. Its cells are held to that, and refused one by one.
  for (const Column& column : columns) {
    if (column.isLabel() && column.heading != Heading::kNumber && column.holds == kNone) {
      return {kDates, column.index};
    }
  }
  const Column* counter = columnWith(columns, &Column::holds, kCounter);
  return counter ? Labels{kCounter, counter->index} : Labels{};
}

// Whether a line has a name for each price column, with Open, High, Low and Close among them.
bool namesOneSecurity(const Row& line, size_t priceColumns) {
  const auto has = [&](Text word) { return mentions(line.text, word); };
  return line.filled >= priceColumns && has("open") + has("high") + has("low") + has("close") >= 3;
}

}  // namespace

Layout findLayout(const Head& head, Findings& findings) {
  Layout layout{head.separator, head.width, head.body, head.count, head.dropped};
  const std::vector<Row> headers = headerLines(head, findings);
  const Columns columns = head.width <= Row::kMaxCells ? surveyColumns(head, headers) : Columns{};
  layout.labels = chooseLabels(columns);

  Tally counters;
  for (const Column& column : columns) {
    if (!column.isLabel()) {
      layout.columns.push_back(column.index);
      if (column.census.numbers > 0) layout.priceColumns.push_back(column.index);
    } else if (column.heading == Heading::kNumber ||
               (column.holds == kCounter && column.heading == Heading::kOther)) {
      counters.add(column.name.empty() ? head.sample[0].cell(column.index) : column.name);
    }
  }
  if (counters.count > 0) {
    findings.note("counter-column", counters.first,
                  "This column numbers the rows, so it is not taken as a product.");
  }
  if (columns.empty() || layout.priceColumns.size() > kMaxProducts) {
    findings.error("too-many-products", findings.lineAt(findings.offsetOf(head.body)),
                   fill("This row has {}, and the limit is 1,000 products. Put each month on a "
                        "line of its own.",
                        {counted(head.width, "cell")}));
  }

  if (const Row* header = chooseHeader(headers, layout.priceColumns)) layout.header = *header;
  for (const Row& line : head.above) {
    const bool isHeader = layout.header && line.text.data() == layout.header->text.data();
    if (!isHeader) layout.skipped.add(line.text);
    if (namesOneSecurity(line, layout.priceColumns.size())) layout.oneSecurity = line.text;
  }
  return layout;
}

}  // namespace hyperinvest
