#include "read/sheet/columns/labels.h"

#include <algorithm>
#include <cmath>

#include "core/table.h"

namespace hyperinvest {
namespace {

using enum Kind;

// From 1973 to 2099, in seconds, milliseconds or microseconds.
std::optional<double> unixSecondsIn(const Cell& cell) {
  for (const double unit : {1.0, 1e3, 1e6}) {
    if (cell.value >= 1e8 * unit && cell.value < 4.1e9 * unit) return cell.value / unit;
  }
  return std::nullopt;
}

// Where the heading allows, a number is a date too: 20200131, a Unix time, a spreadsheet's day.
std::optional<Date> dateIn(const Cell& cell, Heading heading) {
  if (!cell.is(kNumber)) return cell.is(kDate) ? std::optional(cell.date) : std::nullopt;
  if (const auto seconds = unixSecondsIn(cell); seconds && heading != Heading::kNumber) {
    return dateOfSerialDay(static_cast<int>(*seconds / 86400));
  }
  // A spreadsheet's day 25569 is 1 January 1970. Smaller numbers than 3000 are years or counters.
  if ((heading == Heading::kDate || heading == Heading::kMonth) && cell.value >= 3000 &&
      cell.value < 80'000) {
    return dateOfSerialDay(static_cast<int>(cell.value) - 25569);
  }
  return parseDate(cell.text);
}

constexpr size_t kSampleRows = 64;

// The cells of a column in the first rows, but for the missing ones.
struct Sample {
  Sample(const Layout& layout, const Column& column)
      : rows(std::min(layout.rows.size(), kSampleRows)) {
    for (const Row* row : std::span(layout.rows).first(rows)) {
      if (!row->cells[column.index].isMissing()) cells.push_back(row->cells[column.index]);
    }
  }

  double share(auto test) const {
    return std::ranges::count_if(cells, test) / std::max(1.0, 1.0 * cells.size());
  }

  std::vector<double> numbers(auto read) const {
    std::vector<double> numbers;
    for (const Cell& cell : cells) {
      if (const auto number = read(cell)) numbers.push_back(*number);
    }
    return numbers;
  }

  size_t rows;
  std::vector<Cell> cells;
};

std::optional<int> counterIn(const Cell& cell) { return parseCounter(cell.text); }
bool isMonthName(const Cell& cell) { return parseMonthName(cell.text).has_value(); }

// Whether four in five steps between neighbours are from `least` to `most`.
bool mostlySteps(const std::vector<double>& numbers, double least, double most) {
  size_t slips = 0;
  for (size_t index = 1; index < numbers.size(); ++index) {
    const double step = numbers[index] - numbers[index - 1];
    if (step < least || step > most) ++slips;
  }
  return slips <= numbers.size() / 5;
}

// Unless they are named so, times must be the only dates, move one way, and be round or come first.
bool holdsUnixTimes(const Sample& sample, const Column& column, bool leading,
                    const Layout& layout) {
  constexpr double kQuarter = 93 * 86400;
  const std::vector<double> times = sample.numbers(unixSecondsIn);
  if (times.empty() || times.size() * 5 < sample.cells.size() * 4) return false;
  if (mentions(column.name, "time|unix|epoch|timestamp|ts")) return true;
  const bool round =
      std::ranges::all_of(times, [](double time) { return std::fmod(time, 60) == 0; });
  return !layout.dateColumn && times.size() > 1 && (round || (leading && column.name.empty())) &&
         (mostlySteps(times, 0, kQuarter) || mostlySteps(times, -kQuarter, 0));
}

bool holdsDates(const Sample& sample, const Column& column) {
  const auto isDate = [&](const Cell& cell) { return dateIn(cell, column.heading).has_value(); };
  if (column.heading != Heading::kOther) return sample.share(isDate) >= 0.5;
  // Unheaded, 2020.01 is a price; so is 202001, unless its whole column is like it.
  const auto isCompact = [&](const Cell& cell, size_t size) {
    return cell.text.size() == size && isDigits(cell.text) && isDate(cell);
  };
  const auto isSure = [&](const Cell& cell) { return cell.is(kDate) || isCompact(cell, 8); };
  const auto isMonth = [&](const Cell& cell) { return isCompact(cell, 6); };
  return sample.share(isSure) >= 0.5 || (sample.cells.size() > 2 && sample.share(isMonth) > 0.8);
}

bool holdsUnreadableDates(const Column& column, const Layout& layout) {
  const Sample sample(layout, column);
  return column.role == Role::kNone && sample.cells.size() * 2 > sample.rows &&
         sample.share([](const Cell& cell) { return resemblesDate(cell.text); }) > 0.8;
}

// Month names, or numbers that go round from 1 to 12.
bool holdsMonths(const Sample& sample) {
  const std::vector<double> months = sample.numbers(counterIn);
  const auto isNewYear = [](double month, double next) { return month == 12 && next == 1; };
  if (sample.share(isMonthName) >= 0.5) return true;
  return months.size() > 2 && std::ranges::max(months) <= 12 &&
         (mostlySteps(months, 1, 1) || mostlySteps(months, -1, -1) ||
          std::ranges::adjacent_find(months, isNewYear) != months.end());
}

// Under a name, they might be prices: so they must also stand still, and now and then move by one.
bool holdsYears(const Sample& sample, const Column& column) {
  const auto isYear = [](const Cell& cell) {
    return !cell.is(kNumber) || (cell.isWhole() && cell.value >= 1800 && cell.value < 2200);
  };
  if (column.numbers == 0 || sample.share(isYear) < 1) return false;
  const std::vector<double> years = sample.numbers(counterIn);
  return column.name.empty() ||
         (mostlySteps(years, 0, 0) && !years.empty() && years.front() != years.back() &&
          std::abs(years.back() - years.front()) <= 1 + (static_cast<double>(years.size()) / 12));
}

// Years beside months need no heading, nor one in a known language.
void findYearsBesideMonths(const Layout& layout, std::vector<Column>& columns) {
  for (Column& year : columns) {
    if (year.heading != Heading::kOther || !holdsYears(Sample(layout, year), year)) continue;
    for (const size_t beside : {year.index - 1, year.index + 1}) {
      if (beside >= columns.size() || !holdsMonths(Sample(layout, columns[beside]))) continue;
      year.heading = Heading::kYear;
      columns[beside].heading = Heading::kMonth;
    }
  }
}

// Whether a column numbers the rows, though one may be lost, doubled or swapped.
bool holdsCounter(const Sample& sample, const Column& column, const Layout& layout) {
  const std::vector<double> numbers = sample.numbers(counterIn);
  if (numbers.empty() || numbers.size() + 1 < sample.rows) return false;
  // A lone 1 is a price, if the number under it is.
  if (numbers.size() == 1 && column.numbers > 1) return false;
  const bool up = mostlySteps(numbers, 1, 1);
  const bool down = mostlySteps(numbers, -1, -1);
  // A data frame's index has no name, and keeps its numbers when rows are cut or reversed.
  if ((!layout.headers.empty() && column.name.empty()) || column.heading == Heading::kNumber)
    return up || down;
  if (column.heading == Heading::kMonth && numbers[0] < 1000 && up) return true;
  if (numbers.size() < 5) return up && numbers[0] <= 1;
  return (up && numbers[0] <= 2) ||
         (down && numbers[0] <= static_cast<double>(layout.rows.size()) + 1);
}

// What a column holds by itself, whatever the others do.
Role roleOf(const Column& column, bool leading, bool mayCount, const Layout& layout) {
  const Sample sample(layout, column);
  if (holdsDates(sample, column) || holdsUnixTimes(sample, column, leading, layout))
    return Role::kDate;
  if (column.role == Role::kNone && !namesSymbols(column.name) && sample.share(isMonthName) >= 0.5)
    return Role::kMonth;
  const bool worded = column.numbers == 0 || column.heading != Heading::kOther;
  const bool counts = (worded || (leading && mayCount)) && holdsCounter(sample, column, layout);
  return counts ? Role::kCounter : column.role;
}

// Of several label columns, those that say the most. The others are spare.
void chooseLabels(std::vector<Column>& columns) {
  const auto find = [&](auto value, auto field) {
    const auto found = std::ranges::find(columns, value, field);
    return found == columns.end() ? nullptr : &*found;
  };
  Column* date = find(true, [](const Column& each) {
    return each.role == Role::kDate && each.heading != Heading::kOther;
  });
  if (!date) date = find(Role::kDate, &Column::role);
  Column* year = find(Heading::kYear, &Column::heading);
  Column* names = find(Role::kMonth, &Column::role);
  Column* month = names ? names : find(Heading::kMonth, &Column::heading);
  Column* day = find(
      true, [](const Column& each) { return each.heading == Heading::kDay && each.numbers > 0; });
  Column* counter = find(Role::kCounter, &Column::role);
  // A heading promises labels. Its cells are held to that, and refused one by one.
  Column* promised = find(true, [](const Column& each) {
    return each.role == Role::kSpareLabel && each.heading != Heading::kNumber;
  });

  for (Column& column : columns) {
    const bool twin = date && column.role == Role::kDate && column.name.starts_with(date->name);
    if (column.isLabel()) column.role = twin ? Role::kTwinDate : Role::kSpareLabel;
  }
  if (date) {
    date->role = Role::kDate;
  } else if (year && month) {
    year->role = Role::kYear;
    month->role = Role::kMonth;
    if (day) day->role = Role::kDay;
  } else if (names) {
    names->role = Role::kMonth;
  } else if (promised) {
    promised->role = Role::kDate;
  } else if (counter) {
    counter->role = Role::kCounter;
  }
}

// Whole numbers that fill a range, but for a slip, may be a counter after all.
bool mayBeCounter(const Column& column, const Layout& layout) {
  const Sample sample(layout, column);
  std::vector<double> numbers = sample.numbers(counterIn);
  if (column.role != Role::kPrice || numbers.size() < 3 || numbers.size() + 1 < sample.rows)
    return false;
  std::ranges::sort(numbers);
  if (numbers.size() > 4) return mostlySteps(numbers, 1, 1);
  return column.index == layout.indent && !layout.dateColumn && mostlySteps(numbers, 0, 2) &&
         std::abs(numbers.back() - numbers.front() + 1 - static_cast<double>(numbers.size())) <= 1;
}

// A heading makes a label, unless the cells overrule it: DAY and NO are also shares, whose prices
// have fractions.
bool isLabelByHeading(const Column& column, bool dated, const Layout& layout) {
  const auto isFraction = [](const Cell& cell) { return cell.is(kNumber) && !counterIn(cell); };
  if (column.heading == Heading::kOther) return false;
  const bool mayBeShare = dated || column.heading == Heading::kNumber;
  return !mayBeShare || Sample(layout, column).share(isFraction) == 0;
}

void noteLabels(const Layout& layout, const Columns& columns, bool mayCount, Findings& findings) {
  for (const Column& column : columns.all) {
    const Text place = placeOf(column, layout);
    if (column.heading == Heading::kNumber
            ? column.isLabel()
            : column.heading == Heading::kOther && column.role == Role::kCounter) {
      findings.note("counter-column", place,
                    "This column numbers the rows, so it is not taken as a product.");
    } else if (&column == columns.with(Role::kDate) &&
               unixSecondsIn(layout.rows[0]->cells[column.index])) {
      findings.note("unix-times", place, "These numbers are read as Unix times, in UTC.");
    } else if (mayCount && mayBeCounter(column, layout)) {
      findings.note("may-be-counter", place,
                    "This column is taken as a product, though its numbers count up or down by "
                    "one. If it numbers the rows, leave it out.");
    }
  }
}

}  // namespace

void findLabels(const Layout& layout, Columns& columns, Findings& findings) {
  std::vector<Column>& all = columns.all;
  findYearsBesideMonths(layout, all);
  const size_t used = layout.width - layout.indent;
  const bool puzzle = used == kPuzzleWidth && (layout.headers.empty() || layout.count) &&
                      !layout.dateColumn &&
                      std::ranges::count(all, Heading::kOther, &Column::heading) == std::ssize(all);
  const auto first = std::ranges::find_if(
      all, [&](const Column& each) { return !Sample(layout, each).cells.empty(); });
  Column* leading = used > 1 && first != all.end() ? &*first : nullptr;
  for (Column& column : all) column.role = roleOf(column, &column == leading, !puzzle, layout);

  const bool dated = columns.with(Role::kDate) != nullptr;
  for (Column& column : all) {
    if (!column.isLabel() && isLabelByHeading(column, dated, layout))
      column.role = Role::kSpareLabel;
  }
  noteLabels(layout, columns, !puzzle && used > 1, findings);
  chooseLabels(all);

  // Without its dates, days would pass for months, and the newest row for the oldest. So those that
  // cannot be read are refused one by one, not left out.
  if (leading && !layout.count && !Labels(columns).exist() &&
      holdsUnreadableDates(*leading, layout)) {
    leading->role = Role::kDate;
  }
}

Labels::Labels(const Columns& columns)
    : year_(columns.with(Role::kYear)), day_(columns.with(Role::kDay)) {
  for (const Role role : {Role::kDate, Role::kMonth, Role::kCounter}) {
    if (!main_) main_ = columns.with(role);
  }
}

Text Labels::textOf(const Row& row) const {
  if (!year_) return row.cells[main_->index].text;
  const auto [first, last] =
      std::minmax({year_->index, main_->index, (day_ ? day_ : main_)->index});
  return spanning(row.cells[first].text, row.cells[last].text);
}

std::optional<Date> Labels::dateOf(const Row& row) const {
  const Cell& cell = row.cells[main_->index];
  if (!year_) return dateIn(cell, main_->heading);
  const Cell& yearCell = row.cells[year_->index];
  const int year = counterIn(yearCell).value_or(-1);
  const int month = parseMonthName(cell.text).value_or(counterIn(cell).value_or(0));
  const int day = day_ ? counterIn(row.cells[day_->index]).value_or(0) : 1;
  if (year < 0 || year > 9999 || month > 12 || day > 31) return std::nullopt;
  const Date date{static_cast<int16_t>(year), static_cast<uint8_t>(month),
                  static_cast<uint8_t>(day), yearCell.text.size() == 2};
  return date.exists() ? std::optional(date) : std::nullopt;
}

std::optional<int> Labels::numberOf(const Row& row) const {
  const Cell& cell = row.cells[main_->index];
  return main_->role == Role::kCounter ? counterIn(cell) : parseMonthName(cell.text);
}

}  // namespace hyperinvest
