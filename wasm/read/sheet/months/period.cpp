#include "read/sheet/months/period.h"

#include <algorithm>

#include "core/wording.h"

namespace hyperinvest {
namespace {

// The months of a date, a year or a month's number. They may lie outside the table.
std::optional<MonthRange> monthsNamedBy(Text given, const WideTable& table) {
  const Cell cell(trimmed(given));
  if (isDigits(cell.text)) {
    const int number = static_cast<int>(std::min(cell.value, 1e8));
    if (table.dated && cell.text.size() == 4) return MonthRange{number * 12, (number * 12) + 11};
    const int month = table.months[0]->month + number - 1;
    return MonthRange{month, month};
  }
  if (!cell.is(Kind::kDate) || cell.date.shortYear || cell.date.eitherOrder) return std::nullopt;
  const int month = table.dated ? cell.date.serialMonth() : -1;
  return MonthRange{month, month};
}

// Those of them in which the table lets one buy. Nothing if there is an error.
std::optional<MonthRange> monthsIn(const WideTable& table, Text given, Findings& findings) {
  const auto named = monthsNamedBy(given, table);
  if (!named) {
    findings.optionError(
        "bad-month",
        "{} is not a month. Write 2020-01, a year, or the month's number in the table.",
        {quote(given)});
    return std::nullopt;
  }
  const MonthRange all{table.months[0]->month, table.lastMonth};
  // If all is sold in Jan 2020, "to 2020" still means "to the end".
  const int reach = named->from < named->to ? all.to + 1 : all.to;
  if (named->from <= reach && named->to >= all.from)
    return MonthRange{std::max(named->from, all.from), std::min(named->to, all.to)};

  const TableDates dates{table.dated};
  const std::string cause =
      table.earlyEnd && named->from > reach
          ? fill(" {}; to go further, untick it or leave it out.", {table.earlyEnd->reason})
          : "";
  findings.optionError("bad-period",
                       "{} is outside the table, whose months of buying are {} to {}.{}",
                       {quote(given), dates.nameOf(all.from), dates.nameOf(all.to), cause});
  return std::nullopt;
}

}  // namespace

std::optional<Period> choosePeriod(const WideTable& table, const ReadOptions& options,
                                   Findings& findings) {
  const MonthRange usual{table.firstMonth, table.lastMonth};
  const auto first = options.from ? monthsIn(table, *options.from, findings) : usual;
  const auto last = options.to ? monthsIn(table, *options.to, findings) : usual;
  if (!first || !last) return std::nullopt;
  if (first->from > last->to) {
    const TableDates dates{table.dated};
    const std::string cause =
        table.lateStart && !options.from ? fill(" {}.", {table.lateStart->reason}) : "";
    findings.optionError("bad-period", "The period ends in {}, before it begins in {}.{}",
                         {dates.nameOf(last->to), dates.nameOf(first->from), cause});
    return std::nullopt;
  }

  const bool toTheEnd = last->to == table.lastMonth;
  const Period period{{first->from, last->to}, toTheEnd ? table.soldAtLatest : nullptr};
  if (table.lateStart && !options.from) {
    findings.note("common-period", table.lateStart->place, "{}, so buying starts then.",
                  {table.lateStart->reason});
  }
  if (table.earlyEnd && toTheEnd) {
    findings.note("common-period", table.earlyEnd->place, "{}, so it ends the period.",
                  {table.earlyEnd->reason});
  }
  return period;
}

}  // namespace hyperinvest
