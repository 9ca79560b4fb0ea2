#include "read/sheet/months/cut.h"

#include <algorithm>
#include <climits>
#include <functional>
#include <map>
#include <utility>

#include "core/wording.h"
#include "read/sheet/series/faults.h"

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

// Whether a part has a price to buy at in the end's month, and a later, fresh one to sell at.
bool tradesUpTo(const Moment& end, const Prices& prices) {
  const auto first = std::ranges::lower_bound(prices.dates, end.month, {}, &Moment::month);
  const auto after = std::ranges::upper_bound(prices.dates, end.day, {}, &Moment::day);
  return after - first >= 2 && isInWeekUpTo(end.day, after[-1]->day);
}

// A later day of the same month is no loss to a part that has one price a month.
bool goesBeyond(const Moment& end, const Prices& prices) {
  const Moment& last = *prices.dates.back();
  const bool isDaily = !prices.monthly && !prices.series[0].thinned;
  return last.month > end.month || (isDaily && last.day > end.day);
}

// By its very last price, even if that was too early to be kept.
std::string howItEnds(const Prices& prices) {
  const Moment* last = prices.dates.back();
  for (const Series& each : prices.series) {
    if (each.last && each.last->day > last->day) last = each.last;
  }
  const bool kept = last->month == prices.dates.back()->month;
  return fill("{} ends {}{}", {prices.name(),
                               prices.series[0].daysAreKnown ? "on " + nameOfDay(last->day)
                                                             : "in " + nameOfMonth(last->month),
                               kept ? "" : ", too long before that month's trading day"});
}

void sellOn(const Moment& end, WideTable& table) {
  table.soldAtLatest = &end;
  const auto isLate = [&](const Quote& each) { return each.day() > end.day; };
  for (Series& series : table.series) {
    while (!series.quotes.empty() && isLate(series.quotes.back())) series.quotes.pop_back();
    std::erase_if(series.faults, isLate);
  }
}

}  // namespace

std::optional<WideTable> cut(std::vector<Prices> parts, Findings& findings) {
  for (const Prices& each : parts) {
    if (!each.dates.empty()) continue;
    findings.error("no-prices", each.part->layout.rows[0]->text, "{} has no price. Leave it out.",
                   {quote(each.series[0].product->name)});
    return std::nullopt;
  }
  const Prices& late = lastToBegin(parts);
  const Prices& early = *std::ranges::min_element(
      parts, {}, [](const Prices& each) { return timeOf(each.dates.back()); });
  const Moment& end = *early.dates.back();
  const bool bought = std::ranges::all_of(parts, std::bind_front(tradesUpTo, end));
  const Limit start{late.place(),
                    fill("{} begins in {}", {late.name(), nameOfMonth(late.dates[0]->month)})};
  const Limit finish{early.place(), howItEnds(early)};

  // A part that is alone has no other to wait for: it begins with its rows, and is sold at its end.
  const bool alone = parts.size() == 1;
  WideTable table = together(parts);
  table.firstMonth = alone ? table.months[0]->month : late.dates[0]->month;
  table.lastMonth = bought ? end.month : end.month - 1;
  if (table.firstMonth > table.months[0]->month) table.lateStart = start;
  if (std::ranges::any_of(parts, std::bind_front(goesBeyond, end))) table.earlyEnd = finish;
  if (bought || alone) sellOn(end, table);
  if (table.firstMonth <= table.lastMonth) return table;

  if (!alone) {
    findings.error(
        "no-common-month", start.place,
        "{}, and {}. They need a month in common to buy in, and a later price to sell at.",
        {start.reason, finish.reason});
  } else if (checkPrices(table.series, findings)) {
    findings.error(
        "too-few-rows", end.row->text,
        "Only one date has prices. A table needs a month to buy in, and a later date to sell on.");
  }
  return std::nullopt;
}

}  // namespace hyperinvest
