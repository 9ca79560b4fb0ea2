#include "read/sheet/months/thin.h"

#include <algorithm>
#include <map>

namespace hyperinvest {
namespace {

struct TradingDay {
  int day;
  const Prices* setBy;
};

using TradingDays = std::map<int, TradingDay>;  // By month.

int lastDayOf(int month) {
  const int next = month + 1;
  return Date{static_cast<int16_t>(next / 12), static_cast<uint8_t>((next % 12) + 1)}.serialDay() -
         1;
}

// In each month, the latest of the monthly parts' first dates.
TradingDays tradingDaysOf(std::span<const Prices> parts) {
  TradingDays days;
  for (const Prices& each : parts) {
    if (!each.monthly) continue;
    int month = -1;
    for (const Moment* date : each.dates) {
      if (date->month == month) continue;
      month = date->month;
      const TradingDay own{each.closesAtMonthEnd ? lastDayOf(month) : date->day, &each};
      TradingDay& latest = days.try_emplace(month, own).first->second;
      if (own.day > latest.day) latest = own;
    }
  }
  return days;
}

// Each month's last price up to its trading day; else its first.
std::vector<Quote> onePriceAMonth(std::span<const Quote> quotes, const TradingDays& days) {
  std::vector<Quote> kept;
  for (const Quote& quote : quotes) {
    const auto trading = days.find(quote.month());
    if (kept.empty() || kept.back().month() < quote.month()) {
      kept.push_back(quote);
    } else if (trading != days.end() && quote.day() <= trading->second.day) {
      kept.back() = quote;
    }
  }
  return kept;
}

void thinDaily(Prices& daily, const TradingDays& days) {
  for (Series& series : daily.series) {
    series.quotes = onePriceAMonth(series.quotes, days);
    series.thinned = true;
  }
  const Moment& last = *daily.dates.back();
  const auto trading = days.find(last.month);
  daily.endsTooEarly = trading != days.end() && !isInWeekUpTo(trading->second.day, last.day);
}

// Of the months that all parts have.
void noteWhoSetsTheDays(std::span<const Prices> parts, TradingDays days, Findings& findings) {
  for (const Prices& each : parts) {
    if (each.dates.empty()) continue;
    days.erase(days.begin(), days.lower_bound(each.dates.front()->month));
    days.erase(days.upper_bound(each.dates.back()->month), days.end());
  }
  for (const Prices& each : parts) {
    const auto isOwn = [&](const auto& month) { return month.second.setBy == &each; };
    if (std::ranges::none_of(days, isOwn)) continue;
    findings.note("trading-days", each.place(),
                  "{} sets the day of the month on which daily prices are taken{}: {}.",
                  {each.name(), std::ranges::all_of(days, isOwn) ? "" : ", in some months",
                   each.closesAtMonthEnd         ? "the last, when its row closes"
                   : each.part->calendar.hasDays ? "the date of its row"
                                                 : "the first"});
  }
}

}  // namespace

std::vector<Prices> thin(std::vector<Prices> parts, Findings& findings) {
  const auto isDaily = [](const Prices& each) { return !each.monthly && !each.dates.empty(); };
  if (std::ranges::none_of(parts, isDaily) || std::ranges::none_of(parts, &Prices::monthly))
    return parts;
  const TradingDays days = tradingDaysOf(parts);
  for (Prices& each : parts) {
    if (isDaily(each)) thinDaily(each, days);
  }
  noteWhoSetsTheDays(parts, days, findings);
  return parts;
}

}  // namespace hyperinvest
