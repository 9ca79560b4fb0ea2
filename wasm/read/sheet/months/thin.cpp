#include "read/sheet/months/thin.h"

#include <algorithm>
#include <map>

#include "core/wording.h"

namespace hyperinvest {
namespace {

struct TradingDay {
  int day;
  const Prices* setBy;
};

using TradingDays = std::map<int, TradingDay>;  // By month.

bool isMonthly(std::span<const Moment* const> dates) {
  int balance = 0;  // The months with one date, less those with more.
  for (auto date = dates.begin(); date != dates.end();) {
    const auto next =
        std::ranges::upper_bound(date, dates.end(), (*date)->month, {}, &Moment::month);
    balance += next - date == 1 ? 1 : -1;
    date = next;
  }
  return balance > 0;
}

DayOfPrice dayOfPriceIn(std::span<const Moment* const> dates, const Prices& prices) {
  const auto isFirst = [](const Moment* date) { return dateOfSerialDay(date->day).day == 1; };
  if (!prices.monthly || 2 * std::ranges::count_if(dates, isFirst) <= std::ssize(dates))
    return DayOfPrice::kAsDated;
  const auto isAtTheClose = [](const Series& each) {
    const std::optional<Text> field = each.product->member().field;
    return field ? !namesOpen(*field)
                 : std::ranges::any_of(each.product->column->headings, namesClose);
  };
  return std::ranges::any_of(prices.series, isAtTheClose) ? DayOfPrice::kLast : DayOfPrice::kFirst;
}

// By the months from the one in which all parts have begun: a history may begin monthly, and go on
// daily.
void findRhythms(std::span<Prices> parts) {
  int start = 0;
  for (const Prices& each : parts)
    start = each.dates.empty() ? start : std::max(start, each.dates[0]->month);
  for (Prices& each : parts) {
    const std::span dates(std::ranges::lower_bound(each.dates, start, {}, &Moment::month),
                          each.dates.end());
    each.monthly = isMonthly(dates);
    each.dayOfPrice = dayOfPriceIn(dates, each);
    const Calendar& calendar = each.part->calendar;
    for (Series& series : each.series)
      series.daysAreKnown =
          calendar.hasDays && !calendar.endsInWord && each.dayOfPrice != DayOfPrice::kLast;
  }
}

int lastDayOf(int month) {
  const int next = month + 1;
  return Date{static_cast<int16_t>(next / 12), static_cast<uint8_t>((next % 12) + 1)}.serialDay() -
         1;
}

int dayOf(const Moment& date, const Prices& part) {
  return part.dayOfPrice == DayOfPrice::kLast ? lastDayOf(date.month) : date.day;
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
      const TradingDay own{dayOf(*date, each), &each};
      TradingDay& latest = days.try_emplace(month, own).first->second;
      if (own.day > latest.day) latest = own;
    }
  }
  return days;
}

// Whether a price is from a week or more before its month's trading day.
bool isEarly(const Moment& date, const Prices& part, const TradingDays& days) {
  const auto trading = days.find(date.month);
  return trading != days.end() && !isInWeekUpTo(trading->second.day, dayOf(date, part));
}

// A product that stops early in a month has no price in it; unless it is monthly, and its price
// before that was as early.
void dropEarlyEnd(std::vector<Quote>& quotes, const Prices& part, const TradingDays& days) {
  if (quotes.empty() || !isEarly(*quotes.back().when, part, days)) return;
  const auto lastMonth = std::ranges::lower_bound(quotes, quotes.back().month(), {}, &Quote::month);
  if (lastMonth == quotes.begin()) return;
  const bool asUsual = part.monthly && isEarly(*lastMonth[-1].when, part, days);
  if (!asUsual) quotes.erase(lastMonth, quotes.end());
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

// A daily part becomes a monthly one. Any part then ends in the month of the last price it keeps.
void thinPart(Prices& part, const TradingDays& days) {
  int lastMonth = part.dates[0]->month;
  for (Series& series : part.series) {
    dropEarlyEnd(series.quotes, part, days);
    series.thinned = !part.monthly;
    if (series.thinned) series.quotes = onePriceAMonth(series.quotes, days);
    if (!series.quotes.empty()) lastMonth = std::max(lastMonth, series.quotes.back().month());
  }
  std::vector<const Moment*>& dates = part.dates;
  std::erase_if(dates, [&](const Moment* date) { return date->month > lastMonth; });
  const auto sameMonth = [](const Moment* a, const Moment* b) { return a->month == b->month; };
  if (!part.monthly) dates.erase(std::unique(dates.begin(), dates.end(), sameMonth), dates.end());
}

// Those of the months that all parts have.
TradingDays sharedBy(std::span<const Prices> parts, TradingDays days) {
  for (const Prices& each : parts) {
    days.erase(days.begin(), days.lower_bound(each.dates.front()->month));
    days.erase(days.upper_bound(each.dates.back()->month), days.end());
  }
  return days;
}

Text adviceOn(const Prices& part) {
  return part.dayOfPrice == DayOfPrice::kFirst
             ? " If the prices of the 1st are really the month's last, head their column \"Close\"."
             : "";
}

void noteSetsTheDays(const Prices& part, const TradingDays& days, Findings& findings) {
  constexpr auto kDays =
      std::to_array<Text>({"the date of its row", "the 1st", "the last, when its row closes"});
  const auto isOwn = [&](const auto& month) { return month.second.setBy == &part; };
  if (std::ranges::none_of(days, isOwn)) return;
  findings.note("trading-days", part.place(),
                "{} sets the day of the month on which daily prices are taken{}: {}.{}",
                {part.name(), std::ranges::all_of(days, isOwn) ? "" : ", in some months",
                 kDays[static_cast<size_t>(part.dayOfPrice)], adviceOn(part)});
}

void noteDaysApart(const Prices& part, const TradingDays& days, Findings& findings) {
  std::vector<const Moment*> early;
  for (const Moment* date : part.dates) {
    if (isEarly(*date, part, days)) early.push_back(date);
  }
  if (2 * early.size() <= days.size()) return;
  const TradingDay& later = days.at(early[0]->month);
  findings.note("days-apart", part.place(),
                "{} and {} are matched by month, though their prices are mostly taken to be a week "
                "or more apart: of {} and of {}, for one.{}",
                {part.name(), later.setBy->name(), nameOfDay(early[0]->day), nameOfDay(later.day),
                 adviceOn(part)});
}

}  // namespace

std::vector<Prices> thin(std::vector<Prices> parts, Findings& findings) {
  findRhythms(parts);
  const auto hasNoPrice = [](const Prices& each) { return each.dates.empty(); };
  if (parts.size() == 1 || std::ranges::none_of(parts, &Prices::monthly) ||
      std::ranges::any_of(parts, hasNoPrice))
    return parts;
  const TradingDays days = tradingDaysOf(parts);
  const TradingDays shared = sharedBy(parts, days);
  const bool someAreDaily = !std::ranges::all_of(parts, &Prices::monthly);
  for (const Prices& each : parts) {
    if (someAreDaily) noteSetsTheDays(each, shared, findings);
    if (each.monthly) noteDaysApart(each, shared, findings);
  }
  for (Prices& each : parts) thinPart(each, days);
  return parts;
}

}  // namespace hyperinvest
