#include "read/sheet/calendar.h"

#include <algorithm>
#include <functional>
#include <span>
#include <utility>

#include "core/wording.h"

namespace hyperinvest {
namespace {

// Each two-digit year lands nearest the row before it; then all move so that none is after 2068.
void chooseCenturies(std::span<DatedRow> rows, Findings& findings) {
  const auto isShort = [](const DatedRow& row) { return row.date.shortYear; };
  const auto firstShort = std::ranges::find_if(rows, isShort);
  if (firstShort == rows.end()) return;
  const auto firstFull = std::ranges::find_if_not(rows, isShort);
  int previous = firstFull == rows.end() ? 2019 : firstFull->date.year;
  int latest = 0;
  for (DatedRow& row : rows) {
    int& year = row.date.year;
    if (row.date.shortYear) year += std::clamp((previous - year + 50) / 100, 0, 99) * 100;
    previous = year;
    latest = std::max(latest, year);
  }
  if (firstFull == rows.end()) {
    const int shift = latest > 2068 ? -100 : latest < 1969 ? 100 : 0;
    for (DatedRow& row : rows) row.date.year += shift;
  }
  findings.note("short-years", firstShort->cell,
                fill("The years have two digits: {} is read as {}.",
                     {quote(firstShort->cell), std::to_string(firstShort->date.year)}));
}

Date inOrder(const Date& date, bool dayFirst) {
  return dayFirst && date.eitherOrder ? date.swapped() : date;
}

// Sorts as a date, and then by the row's number, which it holds in its lower half.
using Key = uint64_t;
int monthOf(Key key) { return static_cast<int>(key >> 37); }
uint32_t dayOf(Key key) { return key >> 32; }
uint32_t rowOf(Key key) { return static_cast<uint32_t>(key); }

std::vector<Key> sortedKeys(std::span<const DatedRow> rows, bool dayFirst) {
  std::vector<Key> keys;
  for (const DatedRow& row : rows) {
    const Date date = inOrder(row.date, dayFirst);
    keys.push_back(static_cast<Key>((date.serialMonth() * 32) + date.day) << 32 | keys.size());
  }
  std::ranges::sort(keys);
  return keys;
}

// Greater for the reading that has more months, and then for the one that keeps them closer.
std::pair<int, int> coverage(const std::vector<Key>& keys) {
  int months = 1;
  for (size_t index = 1; index < keys.size(); ++index) {
    if (monthOf(keys[index]) != monthOf(keys[index - 1])) ++months;
  }
  return {months, monthOf(keys.front()) - monthOf(keys.back())};
}

bool isDayFirst(std::span<const DatedRow> rows, Findings& findings) {
  const DatedRow* open = nullptr;
  for (const DatedRow& row : rows) {
    if (!row.date.eitherOrder) continue;
    if (row.date.month > 12 || row.date.day > 12) return row.date.month > 12;
    if (!open && row.date.month != row.date.day) open = &row;
  }
  if (!open) return false;
  const bool dayFirst = coverage(sortedKeys(rows, true)) > coverage(sortedKeys(rows, false));
  findings.note("date-order", open->cell,
                fill("The dates are read with the {} first, which gives consecutive months: {} is "
                     "in {}.",
                     {dayFirst ? "day" : "month", quote(open->cell),
                      nameOfMonth(inOrder(open->date, dayFirst).serialMonth())}));
  return dayFirst;
}

void checkDatesExist(std::span<const DatedRow> rows, bool dayFirst, Findings& findings) {
  for (const DatedRow& row : rows) {
    if (findings.full() || inOrder(row.date, dayFirst).exists()) continue;
    findings.error("bad-label", row.cell,
                   fill("{} is not a date when read like the others, with the {} first.",
                        {quote(row.cell), dayFirst ? "day" : "month"}));
  }
}

void checkSequence(std::span<const DatedRow> rows, const std::vector<Key>& keys, bool hasTextColumn,
                   Findings& findings) {
  for (size_t index = 1; index < keys.size() && !findings.full(); ++index) {
    const Text cell = rows[rowOf(keys[index])].cell;
    const int next = monthOf(keys[index - 1]) + 1;
    const int missing = monthOf(keys[index]) - next;
    if (dayOf(keys[index]) == dayOf(keys[index - 1])) {
      findings.error(
          "repeated-date", cell,
          fill(hasTextColumn ? "{} has more than one row. If each row is for one symbol, "
                               "pivot the table: one row a date, and one column a product."
                             : "{} has more than one row. Keep one of them.",
               {quote(cell)}));
    } else if (missing > 0) {
      const std::string which =
          missing == 1 ? nameOfMonth(next)
                       : fill("{} to {}", {nameOfMonth(next), nameOfMonth(next + missing - 1)});
      findings.error("missing-month", cell,
                     fill("There is no row for {}. Every month needs one.", {which}));
    }
  }
}

void checkOrder(std::span<const DatedRow> rows, const std::vector<Key>& keys, Findings& findings) {
  if (std::ranges::is_sorted(keys, {}, rowOf)) return;
  const DatedRow& first = rows.front();
  if (first.date.shortYear && first.date.eitherOrder &&
      !std::ranges::is_sorted(keys, std::ranges::greater(), rowOf)) {
    findings.error(
        "bad-label", first.cell,
        fill(
            "With the year last, dates like {} are out of order. Write the years with four digits.",
            {quote(first.cell)}));
  }
  findings.note("sorted", first.cell, "The rows are sorted by date, oldest first.");
}

}  // namespace

Calendar arrangeMonths(std::vector<DatedRow> dates, size_t rowCount, bool hasTextColumn,
                       Findings& findings) {
  chooseCenturies(dates, findings);
  const bool dayFirst = isDayFirst(dates, findings);
  checkDatesExist(dates, dayFirst, findings);
  if (findings.failed()) return {};
  std::vector<Key> keys = sortedKeys(dates, dayFirst);
  checkSequence(dates, keys, hasTextColumn, findings);
  checkOrder(dates, keys, findings);

  Calendar calendar{.period = {monthOf(keys.front())}};
  auto buyBackRow = static_cast<uint32_t>(rowCount - 1);
  if (dates.size() == rowCount) {
    calendar.period.buyBackMonth = monthOf(keys.back());
    buyBackRow = rowOf(keys.back());
    keys.pop_back();
  }
  Tally passed;
  for (size_t index = 0; index < keys.size(); ++index) {
    if (index > 0 && monthOf(keys[index]) == monthOf(keys[index - 1])) {
      passed.add(dates[rowOf(keys[index])].cell);
    } else {
      calendar.rows.push_back(rowOf(keys[index]));
    }
  }
  calendar.rows.push_back(buyBackRow);
  if (passed.count > 0) {
    findings.note("first-of-month", passed.first,
                  fill("The first row of each month is used, which leaves out {}.",
                       {counted(passed.count, "row")}));
  }
  return calendar;
}

}  // namespace hyperinvest
