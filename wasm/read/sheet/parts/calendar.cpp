#include "read/sheet/parts/calendar.h"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "core/wording.h"

namespace hyperinvest {
namespace {

struct Dated {
  Date date;
  Text label;
};

// Only the last row may have a word for its label.
bool checkUnreadableLabel(Text label, bool last, bool dated, Findings& findings) {
  if (last && isBuyBackLabel(label)) return true;
  const Cell cell(label);
  const bool isWord = last && std::ranges::none_of(label, isDigit) &&
                      (dated ? cell.is(Kind::kWord) : !cell.is(Kind::kGarbled));
  if (isWord && (!dated || namesSale(label))) {
    findings.note("last-label", label,
                  "The last row, labelled {}, is taken as the buy-back prices.", {quote(label)});
    return true;
  }
  const bool mayNameMonth =
      !isWord && !cell.is(Kind::kNumber) &&
      std::ranges::any_of(label, [](char byte) { return isLetter(byte) || isContinuation(byte); });
  findings.error("bad-label", label,
                 isWord  ? "{} is not a date. If this row holds the prices at which all is sold, "
                           "label it \"Buy-back\". If not, delete it.{}"
                 : dated ? "{} is not a date. Label the rows with dates such as 2020-01, with "
                           "the months' names in order, or with numbers that count up from 1.{}"
                         : "{} is not a month's label, as the other cells of its column are.{}",
                 {label.empty() ? "An empty cell" : quote(label),
                  mayNameMonth ? " If it names a month, write that in English." : ""});
  return false;
}

void refuseYears(const Layout& layout, const Labels& labels, Findings& findings) {
  const Text first = labels.textOf(*layout.rows[0]);
  if (findings.hasErrorAt(first)) return;
  findings.error("bad-label", first,
                 "From {} on, this column counts years, but a row is needed for each month. Use "
                 "monthly prices, with dates such as 2020-01.",
                 {quote(first)});
}

struct Dates {
  std::vector<Dated> rows;
  bool sound = true;  // Every row has a date, but perhaps the last, which then has a word.
};

Dates readDates(const Layout& layout, const Labels& labels, Findings& findings) {
  Dates dates;
  for (const Row* row : layout.rows) {
    const Text label = labels.textOf(*row);
    if (const auto date = labels.dateOf(*row)) {
      // As in a financial year from April to March, whose January is not in the year above.
      if (dates.sound && labels.year && row->cells[labels.year->index].is(Kind::kEmpty) &&
          !dates.rows.empty() && std::abs(date->month - dates.rows.back().date.month) == 11) {
        findings.error("bad-label", label,
                       "The year changes between December and January, so this row needs its own.");
        dates.sound = false;
      }
      dates.rows.push_back({*date, label});
    } else if (mayBeGarbled(label, 1) && row != layout.rows.back()) {
      findings.error("bad-label", label,
                     "{} is not a date. If its letters are garbled, save the file as CSV UTF-8. If "
                     "not, write dates such as 2020-01.",
                     {quote(label)});
      return {dates.rows, false};
    } else if (!checkUnreadableLabel(label, row == layout.rows.back(), true, findings)) {
      dates.sound = false;
    }
  }
  return dates;
}

// Each two-digit year lands nearest the row before it; then all move so that none is after 2068.
void chooseCenturies(std::span<Dated> rows, Findings& findings) {
  const auto isShort = [](const Dated& row) { return row.date.shortYear; };
  const auto firstShort = std::ranges::find_if(rows, isShort);
  if (firstShort == rows.end()) return;
  const auto firstFull = std::ranges::find_if_not(rows, isShort);
  int previous = firstFull == rows.end() ? 2019 : firstFull->date.year;
  int latest = 0;
  for (auto& [date, label] : rows) {
    if (date.shortYear) date.year += std::clamp((previous - date.year + 50) / 100, 1, 98) * 100;
    previous = date.year;
    latest = std::max(latest, previous);
  }
  if (firstFull == rows.end()) {
    for (Dated& row : rows) row.date.year += latest > 2068 ? -100 : latest < 1969 ? 100 : 0;
  }
  findings.note("short-years", firstShort->label, "The years have two digits: {} is read as {}.",
                {quote(firstShort->label), std::to_string(firstShort->date.year)});
}

Date inOrder(const Date& date, bool dayFirst) {
  return dayFirst && date.eitherOrder ? date.swapped() : date;
}

// Greater for the reading that has more months, and then for the one that keeps them closer.
std::pair<size_t, int> coverage(std::span<const Dated> rows, bool dayFirst) {
  std::vector<int> months;
  for (const Dated& row : rows) months.push_back(inOrder(row.date, dayFirst).serialMonth());
  std::ranges::sort(months);
  const int length = months.back() - months.front();
  return {std::unique(months.begin(), months.end()) - months.begin(), -length};
}

bool isDayFirst(std::span<const Dated> rows, Findings& findings) {
  int votes = 0;
  std::optional<bool> firstVote;
  const Dated* open = nullptr;
  for (const Dated& row : rows) {
    if (!row.date.eitherOrder) continue;
    if (row.date.month > 12 || row.date.day > 12) {
      votes += row.date.month > 12 ? 1 : -1;
      firstVote = firstVote.value_or(votes > 0);
    }
    if (!open && row.date.month != row.date.day) open = &row;
  }
  if (firstVote || !open) return votes == 0 ? firstVote.value_or(false) : votes > 0;
  // In a tie, dots decide: 02.01.2020 is in January.
  const bool dotted = open->label.find('.') < 3;
  const auto order = coverage(rows, true) <=> coverage(rows, false);
  const bool dayFirst = order > 0 || (order == 0 && dotted);
  findings.note("date-order", open->label, "The dates are read with the {} first, so {} is in {}.",
                {dayFirst ? "day" : "month", quote(open->label),
                 nameOfMonth(inOrder(open->date, dayFirst).serialMonth())});
  return dayFirst;
}

// Finds a date that was probably mistyped, as the middle one of 2020-03, 2002-04, 2020-05: the rows
// around it are close to each other, and it is not between them. The first and the last row are
// compared with the two beside them. Of several such dates, it is the farthest off.
const Moment* findMisplaced(const std::vector<Moment>& moments) {
  constexpr int kTwoMonths = 62;
  const Moment* misplaced = nullptr;
  int farthest = 0;
  const size_t last = moments.size() - 1;
  for (size_t index = 0; index <= last && last > 1; ++index) {
    const int a = moments[index == 0 ? 2 : index - 1].day - moments[index].day;
    const int b = moments[index == last ? last - 2 : index + 1].day - moments[index].day;
    const bool between = std::min(a, b) <= 0 && std::max(a, b) >= 0;
    const bool near = std::min(std::abs(a), std::abs(b)) <= kTwoMonths;
    const bool fits = index == 0 || index == last ? near : between;
    if (fits || std::abs(a - b) > kTwoMonths || std::abs(a + b) <= farthest) continue;
    farthest = std::abs(a + b);
    misplaced = &moments[index];
  }
  return misplaced;
}

// How many different values the sorted moments have.
size_t countOf(const std::vector<Moment>& moments, int Moment::* field) {
  size_t count = 1;
  for (size_t index = 1; index < moments.size(); ++index)
    count += moments[index].*field != moments[index - 1].*field ? 1 : 0;
  return count;
}

void sortByDate(Calendar& calendar, const Dated& first, bool bySymbol, Findings& findings) {
  std::vector<Moment>& moments = calendar.moments;
  if (const Moment* misplaced = findMisplaced(moments)) calendar.misplaced = *misplaced;
  if (std::ranges::is_sorted(moments, {}, &Moment::day)) return;
  const bool newestFirst = std::ranges::is_sorted(moments, std::ranges::greater(), &Moment::day);
  if (first.date.shortYear && first.date.eitherOrder && !newestFirst && !bySymbol) {
    refuseDate("bad-label", first.label, calendar.misplaced,
               fill("With the year last, dates like {} are out of order. Write the years "
                    "with four digits.",
                    {quote(first.label)}),
               findings);
  }
  if (calendar.misplaced && !newestFirst && !bySymbol) {
    findings.note("sorted", calendar.misplaced->label,
                  "This date is out of order. The rows are sorted by date, oldest first.");
  } else if (!bySymbol) {
    findings.note("sorted", first.label, "The rows are sorted by date, oldest first.");
  }
  std::ranges::sort(moments, {}, [](const Moment& each) { return std::pair(each.day, each.row); });
}

}  // namespace

void refuseDate(Text code, Text label, const std::optional<Moment>& misplaced,
                const std::string& message, Findings& findings) {
  if (!misplaced) return findings.error(code, label, message);
  if (findings.hasErrorAt(misplaced->label)) return;
  findings.error(code, misplaced->label,
                 "{} is read as {}, which is out of line with the rows around it. {}",
                 {quote(misplaced->label), nameOfMonth(misplaced->month), message});
}

void requireDates(const File& file, const Layout& layout, const Columns& columns,
                  Findings& findings) {
  if (columns.labels.dated()) return;
  if (columns.labels.form == Labels::Form::kYears)
    return refuseYears(layout, columns.labels, findings);
  findings.error("no-dates", file.path,
                 "{} has no dates. Files are joined by date, so each needs a column of them.",
                 {file.quoted()});
}

void checkNumbering(const Layout& layout, const Labels& labels, Findings& findings) {
  if (labels.form == Labels::Form::kYears) return refuseYears(layout, labels, findings);
  const bool names = labels.form == Labels::Form::kMonthNames;
  std::optional<int> previous;
  for (const Row* row : layout.rows) {
    const auto number = labels.numberOf(*row);
    if (!number) {
      checkUnreadableLabel(labels.textOf(*row), row == layout.rows.back(), false, findings);
    } else if (previous && *number != (names ? *previous % 12 : *previous) + 1 &&
               layout.badLines.empty()) {
      findings.error("label-order", labels.textOf(*row),
                     "{} does not follow the month above it. Put the oldest row first, and "
                     "look for one that is missing, repeated or out of order.",
                     {quote(labels.textOf(*row))});
    }
    previous = number;
  }
}

Calendar readCalendar(const Layout& layout, const Columns& columns, Findings& findings) {
  auto [dates, sound] =
      columns.labels.dated() ? readDates(layout, columns.labels, findings) : Dates{};
  chooseCenturies(dates, findings);
  const bool dayFirst = isDayFirst(dates, findings);
  for (auto& [date, label] : dates) {
    date = inOrder(date, dayFirst);
    if (date.exists()) continue;
    sound = false;
    findings.error("bad-label", label,
                   "{} is not a date when read like the others, with the {} first.",
                   {quote(label), dayFirst ? "day" : "month"});
  }

  // Unless all are sound, the rows stay as they stand, so that their prices can still be checked.
  Calendar calendar{.dated = sound && !dates.empty() && layout.badLines.empty()};
  calendar.moments.reserve(layout.rows.size());
  if (calendar.dated) {
    for (const auto& [date, label] : dates) {
      calendar.moments.push_back(
          {layout.rows[calendar.moments.size()], label, date.serialMonth(), date.serialDay()});
    }
    sortByDate(calendar, dates.front(), columns.symbols != nullptr, findings);
    calendar.severalAMonth =
        countOf(calendar.moments, &Moment::day) * 4 > countOf(calendar.moments, &Moment::month) * 5;
    calendar.endsInWord = dates.size() < layout.rows.size();
    calendar.hasDays = std::ranges::all_of(dates, [](const Dated& row) { return row.date.hasDay; });
  }
  // Each row without a date is a month after the one before.
  for (const Row* row : std::span(layout.rows).subspan(calendar.moments.size())) {
    const Moment last = calendar.moments.empty() ? Moment{row, {}, -1, 0} : calendar.moments.back();
    calendar.moments.push_back({row, row->text, last.month + 1, last.day + 31});
  }
  return calendar;
}

}  // namespace hyperinvest
