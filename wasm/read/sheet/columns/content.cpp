#include "read/sheet/columns/content.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/table.h"
#include "read/cell/currency.h"
#include "read/sheet/columns/sample.h"

namespace hyperinvest {
namespace {

using enum Kind;

std::optional<int> counterIn(const Cell& cell) { return parseCounter(cell.text); }
bool isMonthName(const Cell& cell) { return parseMonthName(cell.text).has_value(); }

std::vector<double> numbersIn(const Sample& sample, auto read) {
  std::vector<double> numbers;
  for (const Cell& cell : sample.cells) {
    if (const auto number = read(cell)) numbers.push_back(*number);
  }
  return numbers;
}

// Without what a program has added, such as pandas' "Unnamed: 0".
Text headingIn(Text cell) {
  return cell.starts_with("Unnamed: ") ? cell.substr(0, 0) : withoutRemarkOnClose(cell);
}

std::vector<Column> survey(const Layout& layout) {
  std::vector<Column> columns(layout.width);
  for (size_t index = 0; index < layout.width; ++index) {
    Column& column = columns[index];
    column.index = index;
    for (const Row& header : layout.headers) {
      const Text name = column.headings.emplace_back(headingIn(header.cells[index].text));
      if (column.heading == Heading::kOther) column.heading = headingOf(name);
      if (column.name.empty()) column.name = name;
    }
    if (column.headedClose()) column.heading = Heading::kOther;
  }
  for (const Row* row : layout.rows) {
    for (Column& column : columns) {
      const Cell& cell = row->cells[column.index];
      if (cell.is(kNumber)) ++column.numbers;
      if (cell.value < 0) ++column.negatives;
      if (isPrice(cell.value)) ++column.prices;
      if (cell.fit == Fit::kPoint) ++column.points;
      if (cell.fit == Fit::kComma) ++column.commas;
      if (cell.fit == Fit::kEither && column.doubtful.empty()) column.doubtful = cell.text;
      column.hasFractions = column.hasFractions || cell.value != std::floor(cell.value);
      column.varies = column.varies ||
                      (!cell.isMissing() && cell.text != layout.rows[0]->cells[column.index].text);
    }
  }
  return columns;
}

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
  const std::vector<double> times = numbersIn(sample, unixSecondsIn);
  if (times.empty() || times.size() * 5 < sample.cells.size() * 4) return false;
  if (namesTimes(column.name)) return true;
  const bool round =
      std::ranges::all_of(times, [](double time) { return std::fmod(time, 60) == 0; });
  return !layout.dateColumn && times.size() > 1 && (round || (leading && column.name.empty())) &&
         (mostlySteps(times, 0, kQuarter) || mostlySteps(times, -kQuarter, 0));
}

bool holdsDates(const Sample& sample, const Column& column) {
  const auto isDate = [&](const Cell& cell) { return dateIn(cell, column.heading).has_value(); };
  if (column.heading != Heading::kOther) return sample.share(isDate) >= 0.5;
  // Unheaded, 2020.01 is a price; so is 202001, unless its whole column is like it.
  const auto isSure = [](const Cell& cell) {
    return cell.is(kDate) || (cell.text.size() == 8 && isDateInDigits(cell));
  };
  return sample.share(isSure) >= 0.5 ||
         (sample.cells.size() > 2 && sample.share(isDateInDigits) > 0.8);
}

// Month names, or numbers that go round from 1 to 12.
bool holdsMonths(const Sample& sample) {
  const std::vector<double> months = numbersIn(sample, counterIn);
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
  const std::vector<double> years = numbersIn(sample, counterIn);
  // A pivot table writes each year once.
  const bool writtenOnce =
      years.size() * 2 < sample.rows && (mostlySteps(years, 1, 1) || mostlySteps(years, -1, -1));
  return column.name.empty() || writtenOnce ||
         (mostlySteps(years, 0, 0) && !years.empty() && years.front() != years.back() &&
          std::abs(years.back() - years.front()) <= 1 + (static_cast<double>(years.size()) / 12));
}

// As opposed to a stamp that never changes, or prices that look like 190010.
bool goesThroughMonths(const Column& column, const Layout& layout) {
  const Sample sample(layout, column);
  const std::vector<double> months = numbersIn(sample, [&](const Cell& cell) {
    const auto date = dateIn(cell, column.heading);
    return date ? std::optional(date->serialMonth()) : std::nullopt;
  });
  return column.varies && months.size() * 2 > sample.rows && mostlySteps(months, -1, 1);
}

// Whether another column dates the rows, and mostly in other years.
bool contradictsDates(const Column& years, std::span<const Column> columns, const Layout& layout) {
  const auto dates = std::ranges::find_if(
      columns, [&](const Column& each) { return goesThroughMonths(each, layout); });
  if (dates == columns.end()) return false;
  const size_t agreeing = std::ranges::count_if(layout.rows, [&](const Row* row) {
    const auto date = dateIn(row->cells[dates->index], dates->heading);
    return date && date->year % 100 == std::fmod(row->cells[years.index].value, 100);
  });
  return agreeing * 2 <= layout.rows.size();
}

// Years beside months need no heading, nor one in a known language.
void findYearsBesideMonths(const Layout& layout, std::vector<Column>& columns) {
  for (Column& year : columns) {
    if (year.heading != Heading::kOther || !holdsYears(Sample(layout, year), year)) continue;
    for (const size_t beside : {year.index - 1, year.index + 1}) {
      if (beside >= columns.size() || !holdsMonths(Sample(layout, columns[beside])) ||
          contradictsDates(year, columns, layout))
        continue;
      year.heading = Heading::kYear;
      columns[beside].heading = Heading::kMonth;
    }
  }
}

// Whether a column numbers the rows, though one may be lost, doubled or swapped.
bool holdsCounter(const Sample& sample, const Column& column, const Layout& layout) {
  const std::vector<double> numbers = numbersIn(sample, counterIn);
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

// Mostly not 1 to 9, as opposed to a puzzle's prices with a slip.
bool holdsOtherPrices(size_t column, const Layout& layout) {
  const auto isOther = [](const Cell& cell) {
    return cell.is(kNumber) && !isPuzzlePrice(cell.value);
  };
  return Sample(layout, {.index = column}).share(isOther) > 0.5;
}

// Five bare columns of the puzzle's prices are the puzzle's, whatever the first looks like; and one
// column alone counts nothing.
bool mayHaveCounter(const Layout& layout) {
  const size_t used = layout.width - layout.indent;
  const auto hasLabelWord = [](const Row& header) {
    return std::ranges::any_of(
        header.cells, [](const Cell& cell) { return headingOf(cell.text) != Heading::kOther; });
  };
  bool puzzle = used == kPuzzleWidth && (layout.headers.empty() || layout.count) &&
                !layout.dateColumn && std::ranges::none_of(layout.headers, hasLabelWord);
  for (size_t column = layout.indent + 1; puzzle && column < layout.width; ++column)
    puzzle = !holdsOtherPrices(column, layout);
  return used > 1 && !puzzle;
}

// A cell around its first figure: "R", "100.50" and "a tonne".
std::array<Text, 3> splitAtFigure(Text cell) {
  const size_t start = std::min(cell.find_first_of("0123456789"), cell.size());
  const size_t end = std::min(cell.find_first_not_of("0123456789.,' ", start), cell.size());
  return {trimmed(cell.substr(0, start)), trimmed(cell.substr(start, end - start)),
          trimmed(cell.substr(end))};
}

// Whether so many of a column's cells make it prices. Remarks, as "Fee $4.95", have several words
// and stand here and there: not in most rows, nor in a dozen on end.
bool areEnoughForPrices(size_t count, const Sample& sample, const Column& column,
                        const Layout& layout) {
  if (count * 2 <= sample.cells.size()) return false;
  const auto hasSpace = [](const Cell& cell) { return cell.text.find(' ') != Text::npos; };
  const auto isMissing = [&](const Row* row) { return row->cells[column.index].isMissing(); };
  const std::span rows = std::span(layout.rows).first(sample.rows);
  return count * 2 > rows.size() || std::ranges::none_of(sample.cells, hasSpace) ||
         (count >= 12 && !std::ranges::search_n(rows, count, false, {}, isMissing).empty());
}

// "$1,850/oz" or "12 €/kg", which are meant as prices; unlike "$1.2B" and "$500 bonus".
bool isPriceWithUnit(const Cell& cell) {
  auto [sign, figure, unit] = splitAtFigure(cell.text);
  if (unit.empty()) return false;
  if (sign.empty()) {
    sign = unit.substr(0, unit.find_first_of("/ "));
    unit = trimmed(unit.substr(sign.size()));
  }
  return !currencyOfSign(sign).empty() &&
         (unit.empty() || !isLetter(unit[0]) || mentions(unit, "per|each|oz|lb|kg"));
}

Content contentOf(const Column& column, bool leading, const Layout& layout) {
  const Sample sample(layout, column);
  // DAY and NO are also shares, whose prices have fractions.
  const bool share = column.hasFractions &&
                     (column.heading == Heading::kDay || column.heading == Heading::kNumber);
  if (!share && (holdsDates(sample, column) || holdsUnixTimes(sample, column, leading, layout))) {
    const auto isNumber = [](const Cell& cell) { return cell.is(kNumber); };
    return sample.share(isNumber) > 0.5 ? Content::kDatesAsNumbers : Content::kDates;
  }
  if (column.prices == 0 && !namesSymbols(column.name) && sample.share(isMonthName) >= 0.5)
    return Content::kMonthNames;
  const bool worded = column.numbers == 0 || column.heading != Heading::kOther;
  if ((worded || (leading && mayHaveCounter(layout))) && holdsCounter(sample, column, layout))
    return Content::kCounter;
  if (column.heading != Heading::kOther && !column.hasFractions) return Content::kUnderLabelWord;
  if (column.prices > 0) return Content::kPrices;
  const size_t withUnit = std::ranges::count_if(sample.cells, isPriceWithUnit);
  return areEnoughForPrices(withUnit, sample, column, layout) ? Content::kPrices : Content::kText;
}

}  // namespace

std::vector<Column> classifyColumns(const Layout& layout) {
  std::vector<Column> columns = survey(layout);
  findYearsBesideMonths(layout, columns);
  const Column* leading = leadingColumn(columns, layout);
  for (Column& column : columns) column.content = contentOf(column, &column == leading, layout);
  return columns;
}

const Column* leadingColumn(std::span<const Column> columns, const Layout& layout) {
  const auto first = std::ranges::find_if(
      columns, [&](const Column& each) { return !Sample(layout, each).cells.empty(); });
  return layout.width > layout.indent + 1 && first != columns.end() ? &*first : nullptr;
}

bool holdsFiguresInText(const Column& column, const Layout& layout) {
  const Sample sample(layout, column);
  std::map<std::string, size_t> counts;  // Of each text around a figure.
  for (const Cell& cell : sample.cells) {
    const std::string text = cleaned(cell.text);
    const auto [before, figure, after] = splitAtFigure(text);
    const size_t mark = figure.find_last_of(".,");
    const char thousands = layout.separator == ';' ? '.' : ',';
    const bool hasDecimals = mark != Text::npos && mark + 1 < figure.size() &&
                             (figure[mark] != thousands || mark + 4 != figure.size());
    if (!hasDecimals || !Cell(figure).is(kNumber) || isScale(after) || before == "%") continue;
    const size_t count = ++counts[std::string(before).append(after)];
    if (count > 1 && areEnoughForPrices(count, sample, column, layout)) return column.varies;
  }
  return false;
}

bool countsYears(const Column& column, const Layout& layout) {
  const Sample sample(layout, column);
  const std::vector<double> years = numbersIn(sample, counterIn);
  // Two prices may follow each other by chance.
  const size_t least = column.heading == Heading::kYear ? 2 : 3;
  return years.size() >= least && years.size() + 1 >= sample.rows && years[0] >= 1800 &&
         years[0] < 2200 && (mostlySteps(years, 1, 1) || mostlySteps(years, -1, -1));
}

bool mayBeCounter(const Column& column, const Layout& layout) {
  const Sample sample(layout, column);
  std::vector<double> numbers = numbersIn(sample, counterIn);
  if (numbers.size() < 3 || numbers.size() + 1 < sample.rows || !mayHaveCounter(layout))
    return false;
  std::ranges::sort(numbers);
  if (numbers.size() > 4) return mostlySteps(numbers, 1, 1);
  return column.index == layout.indent && !layout.dateColumn && mostlySteps(numbers, 0, 2) &&
         std::abs(numbers.back() - numbers.front() + 1 - static_cast<double>(numbers.size())) <= 1;
}

}  // namespace hyperinvest
