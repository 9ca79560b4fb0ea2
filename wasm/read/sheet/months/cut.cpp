#include "read/sheet/months/cut.h"

#include <algorithm>
#include <climits>
#include <functional>
#include <map>
#include <utility>

#include "core/wording.h"

namespace hyperinvest {
namespace {

auto timeOf(const Moment* moment) { return std::pair(moment->month, moment->day); }

// The parts' series and rows together. Its ends are not yet set.
WideTable together(std::span<Prices> parts) {
  WideTable table{.dated = parts[0].part->calendar.dated};
  int first = INT_MAX;
  for (const Prices& each : parts) first = std::min(first, each.part->calendar.moments[0].month);
  for (Prices& each : parts) {
    const Calendar& calendar = each.part->calendar;
    if (!table.misplaced) table.misplaced = calendar.misplaced;
    table.months.resize(
        std::max<size_t>(table.months.size(), calendar.moments.back().month - first + 1));
    for (const Moment& row : calendar.moments) {
      const Moment*& earliest = table.months[row.month - first];
      if (!earliest || row.day < earliest->day) earliest = &row;
    }
    for (Series& series : each.series) table.series.push_back(std::move(series));
  }
  std::erase(table.months, nullptr);
  return table;
}

// It ends at its last price, whose month is bought only if that has a price on an earlier date.
std::optional<WideTable> wholeOf(Prices& only, Findings& findings) {
  const Calendar& calendar = only.part->calendar;
  const Moment* end = &calendar.moments.back();
  if (calendar.dated && !calendar.endsInWord && only.last != end) {
    const Moment* lastRow = std::exchange(end, only.last ? only.last : calendar.moments.data());
    findings.note("empty-end", end[1].label, "Skipped {} at the end without any price.",
                  {counted(lastRow - end, "row")});
  }
  WideTable table = together({&only, 1});
  const bool bought = only.beforeLast && only.beforeLast->month == end->month;
  table.firstMonth = table.months[0]->month;
  table.lastMonth = bought ? end->month : end->month - 1;
  table.soldAtLatest = end;
  table.endsInWord = calendar.endsInWord;
  if (table.firstMonth <= table.lastMonth) return table;
  findings.error(
      "too-few-rows", end->row->text,
      "Only one date has prices. A table needs a month to buy in, and a later date to sell on.");
  return std::nullopt;
}

// Of the series side by side in a file, the earliest counts; of the files, the latest.
const Prices& lastToBegin(std::span<const Prices> parts) {
  const auto monthOf = [](const Prices* each) { return each->dates[0]->month; };
  std::map<const File*, const Prices*> earliest;
  for (const Prices& each : parts) {
    const Prices*& ofFile = earliest[each.part->file];
    if (!ofFile || monthOf(&each) < monthOf(ofFile)) ofFile = &each;
  }
  return *std::ranges::max_element(earliest, {}, [&](const auto& file) {
            return monthOf(file.second);
          })->second;
}

const Moment* endOf(const Prices& prices) {
  const auto& dates = prices.dates;
  const auto lastMonth = std::ranges::lower_bound(dates, dates.back()->month, {}, &Moment::month);
  return prices.endsTooEarly && lastMonth != dates.begin() ? lastMonth[-1] : dates.back();
}

// Whether a part has a price to buy at in the end's month, and a later, fresh one to sell at.
bool tradesUpTo(const Moment& end, const Prices& prices) {
  const auto first = std::ranges::lower_bound(prices.dates, end.month, {}, &Moment::month);
  const auto after = std::ranges::upper_bound(prices.dates, end.day, {}, &Moment::day);
  return !prices.series[0].thinned && after - first >= 2 && isInWeekUpTo(end.day, after[-1]->day);
}

// A later day of the same month is no loss to a part that has one price a month.
bool goesBeyond(const Moment& end, const Prices& prices) {
  const Moment& last = *prices.dates.back();
  const bool daily = !prices.monthly && !prices.series[0].thinned;
  return last.month > end.month || (daily && last.day > end.day);
}

std::string howItEnds(const Prices& prices) {
  const Moment& last = *prices.dates.back();
  const std::string when =
      prices.series[0].daysAreKnown ? "on " + nameOfDay(last.day) : "in " + nameOfMonth(last.month);
  return fill("{} ends {}{}",
              {prices.name(), when,
               prices.endsTooEarly ? ", too long before that month's trading day" : ""});
}

std::optional<WideTable> commonOf(std::span<Prices> parts, Findings& findings) {
  const Prices& late = lastToBegin(parts);
  const Prices& early =
      *std::ranges::min_element(parts, {}, [](const Prices& each) { return timeOf(endOf(each)); });
  const Moment& end = *endOf(early);
  const bool bought = std::ranges::all_of(parts, std::bind_front(tradesUpTo, end));
  const bool cutsShort = std::ranges::any_of(parts, std::bind_front(goesBeyond, end));
  const int firstMonth = late.dates[0]->month;
  const int lastMonth = bought ? end.month : end.month - 1;
  const Limit start{late.place(), fill("{} begins in {}", {late.name(), nameOfMonth(firstMonth)})};
  const Limit finish{early.place(), howItEnds(early)};
  if (firstMonth > lastMonth) {
    findings.error(
        "no-common-month", start.place,
        "{}, and {}. They need a month in common to buy in, and a later price to sell at.",
        {start.reason, finish.reason});
    return std::nullopt;
  }

  WideTable table = together(parts);
  table.firstMonth = firstMonth;
  table.lastMonth = lastMonth;
  if (firstMonth > table.months[0]->month) table.lateStart = start;
  if (cutsShort) table.earlyEnd = finish;
  if (!bought) return table;
  table.soldAtLatest = &end;
  const auto isLate = [&](const Quote& each) { return each.day() > end.day; };
  for (Series& series : table.series) {
    std::erase_if(series.quotes, isLate);
    std::erase_if(series.faults, isLate);
  }
  return table;
}

}  // namespace

std::optional<WideTable> cut(std::vector<Prices> parts, Findings& findings) {
  if (parts.size() == 1) return wholeOf(parts[0], findings);
  const auto empty =
      std::ranges::find_if(parts, [](const Prices& each) { return each.dates.empty(); });
  if (empty == parts.end()) return commonOf(parts, findings);
  findings.error("no-prices", empty->part->layout.rows[0]->text, "{} has no price. Leave it out.",
                 {quote(empty->series[0].product->name)});
  return std::nullopt;
}

}  // namespace hyperinvest
