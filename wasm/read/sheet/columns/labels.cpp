#include "read/sheet/columns/labels.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "read/sheet/columns/content.h"
#include "read/sheet/columns/sample.h"

namespace hyperinvest {
namespace {

using enum Content;
using Form = Labels::Form;

const Column* firstOf(std::span<const Column> columns, auto test) {
  const auto found = std::ranges::find_if(columns, test);
  return found == columns.end() ? nullptr : &*found;
}

// Written dates, or whole numbers under a date's heading; not what merely looks like 202001.
bool holdsSureDates(const Column& column) {
  return column.content == kDates || (column.heading != Heading::kOther && !column.hasFractions);
}

// A stamp such as "last updated" does not vary. Next, a heading outranks the look of the cells.
const Column* bestDates(std::span<const Column> columns) {
  const auto rankOf = [](const Column& each) {
    const bool sure = holdsSureDates(each);
    return std::tuple(each.varies, sure, each.heading != Heading::kOther, each.content == kDates);
  };
  const Column* best = nullptr;
  for (const Column& each : columns) {
    const bool dates = each.content == kDates || each.content == kDatesAsNumbers;
    if (dates && (!best || rankOf(each) > rankOf(*best))) best = &each;
  }
  return best;
}

// A share may be called DAY too, and cost whole dollars.
bool holdsDays(const Column& column, const Layout& layout) {
  const auto isDay = [](const Cell& cell) { return cell.value >= 1 && cell.value <= 31; };
  return column.heading == Heading::kDay && !column.hasFractions &&
         Sample(layout, column).share(isDay) >= 0.5;
}

// Fractions are a share's prices under DAY; and under MON or YEAR, if something else labels the
// rows.
bool isShare(const Column& column, bool leading, const Column* counter) {
  const bool furtherRight = !leading && column.heading != Heading::kDate;
  const bool monthsCounted = counter && counter->heading == Heading::kMonth;
  return column.hasFractions && (column.heading == Heading::kDay || furtherRight || monthsCounted);
}

// "2020Q1" or "únor 2020", in most rows.
bool resemblesDates(const Column& column, const Layout& layout) {
  const Sample sample(layout, column);
  const bool mostlyFilled = sample.cells.size() * 2 > sample.rows;
  return column.content == kText && mostlyFilled && !holdsFiguresInText(column, layout) &&
         sample.share([](const Cell& cell) { return resemblesDate(cell.text); }) > 0.8;
}

// Without its dates, days would pass for months, and the newest row for the oldest. So where a
// heading promises dates, or the first column resembles them, the cells are refused one by one.
const Column* unreadableDates(std::span<const Column> columns, const Column* counter,
                              const Layout& layout) {
  const Column* leading = leadingColumn(columns, layout);
  const auto promisesDates = [&](const Column& each) {
    const bool headedAsDates = each.heading != Heading::kOther && each.heading != Heading::kNumber;
    return headedAsDates && each.content != kCounter && !isShare(each, &each == leading, counter);
  };
  if (const Column* promised = firstOf(columns, promisesDates)) return promised;
  const bool monthsAreCounted = counter || layout.count;
  return !monthsAreCounted && leading && resemblesDates(*leading, layout) ? leading : nullptr;
}

// Within a month, as the open and the close of a monthly bar are.
bool agreesWith(const Labels& labels, const Column& column, const Layout& layout) {
  const auto rows = std::span(layout.rows).first(std::min(layout.rows.size(), Sample::kMostRows));
  const size_t agreeing = std::ranges::count_if(rows, [&](const Row* row) {
    const auto label = labels.dateOf(*row);
    const auto own = dateIn(row->cells[column.index], column.heading);
    const auto isNear = [&](Date date) {
      return std::abs(date.serialDay() - own->serialDay()) <= 31;
    };
    return label && own && (isNear(*label) || (label->eitherOrder && isNear(label->swapped())));
  });
  return agreeing * 2 > rows.size();
}

}  // namespace

Labels chooseLabels(std::span<const Column> columns, const Layout& layout) {
  const auto holding = [&](Content content) {
    return firstOf(columns, [&](const Column& each) { return each.content == content; });
  };
  const auto headed = [&](Heading heading) {
    return firstOf(columns, [&](const Column& each) {
      return each.heading == heading &&
             (each.content == kUnderLabelWord || each.content == kCounter);
    });
  };
  const Column* dates = bestDates(columns);
  const Column* year = headed(Heading::kYear);
  const Column* names = holding(kMonthNames);
  const Column* month = headed(Heading::kMonth);
  // Beside months from 1 to 12, "GEN" or "Out" is only a word.
  if (names && !(month && month->prices > 0 && layout.rows.back()->cells[month->index].value <= 12))
    month = names;
  const Column* counter = holding(kCounter);

  if (year && month && !(dates && dates->varies && holdsSureDates(*dates))) {
    const auto isDay = [&](const Column& each) { return holdsDays(each, layout); };
    Labels labels{Form::kYearAndMonth, month, year, firstOf(columns, isDay)};
    // Pivot tables side by side need not have the same years.
    const bool isOneTable = std::ranges::count(columns, Heading::kYear, &Column::heading) == 1;
    for (const Row* row : layout.rows) {
      if (!isOneTable || !row->cells[year->index].is(Kind::kEmpty))
        labels.rowsWithYear.push_back(row);
    }
    return labels;
  }
  if (dates) return {Form::kDates, dates};
  if (names) return {Form::kMonthNames, names};
  const Column* years = year ? year : leadingColumn(columns, layout);
  if (years && !layout.count && countsYears(*years, layout)) return {Form::kYears, years};
  if (const Column* unreadable = unreadableDates(columns, counter, layout))
    return {Form::kDates, unreadable};
  return counter ? Labels{Form::kCounter, counter} : Labels{};
}

bool holdsLabels(const Column& column, const Labels& labels, const Layout& layout) {
  if (labels.include(column)) return true;
  if (column.content != kDatesAsNumbers)
    return column.content != kText && column.content != kPrices;
  return holdsSureDates(column) || repeatsHeading(column, *labels.main) ||
         agreesWith(labels, column, layout);
}

bool repeatsHeading(const Column& column, const Column& other) {
  for (size_t line = 0; line < other.headings.size(); ++line) {
    const std::string heading = folded(other.headings[line]);
    if (!heading.empty() && folded(column.headings[line]).starts_with(heading)) return true;
  }
  return false;
}

Text Labels::textOf(const Row& row) const {
  if (!year) return row.cells[main->index].text;
  const auto [first, last] = std::minmax({year->index, main->index, (day ? day : main)->index});
  return spanning(row.cells[first].text, row.cells[last].text);
}

std::optional<Date> Labels::dateOf(const Row& row) const {
  const auto textIn = [&](const Column* column) { return row.cells[column->index].text; };
  if (!year) return dateIn(row.cells[main->index], main->heading);
  const auto below = std::ranges::upper_bound(rowsWithYear, &row);
  const Text yearText = below == rowsWithYear.begin() ? "" : below[-1]->cells[year->index].text;
  const int yearNumber = parseCounter(yearText).value_or(-1);
  const int month = parseMonthName(textIn(main)).value_or(parseCounter(textIn(main)).value_or(0));
  const int dayNumber = day ? parseCounter(textIn(day)).value_or(0) : 1;
  if (yearNumber < 0 || yearNumber > 9999 || month > 12 || dayNumber > 31) return std::nullopt;
  const Date date{static_cast<int16_t>(yearNumber), static_cast<uint8_t>(month),
                  static_cast<uint8_t>(dayNumber), day != nullptr, yearText.size() == 2};
  return date.exists() ? std::optional(date) : std::nullopt;
}

std::optional<int> Labels::numberOf(const Row& row) const {
  const Text text = row.cells[main->index].text;
  return form == Form::kCounter ? parseCounter(text) : parseMonthName(text);
}

}  // namespace hyperinvest
