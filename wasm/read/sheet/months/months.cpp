#include "read/sheet/months/months.h"

#include <algorithm>

#include "core/wording.h"
#include "read/sheet/months/notes.h"
#include "read/sheet/series/faults.h"

namespace hyperinvest {
namespace {

// Where each month's first row stands, and then the row of the sale. None if a month has no row.
std::vector<uint32_t> rowStartsOf(const WideTable& wide, const Period& period, Findings& findings) {
  const auto start = startAfterMissingMonths(wide, period);
  const std::string remedy = start ? fill(" None is missing from {} on (from {}).",
                                          {nameOfMonth(*start), isoMonth(*start)})
                                   : "";
  std::vector<uint32_t> starts;
  int next = period.from;
  bool whole = true;
  for (const Moment* moment : wide.months) {
    if (moment->month < next || next > period.saleMonth()) continue;
    if (moment->month > next) {
      whole = false;
      const int last = moment->month - 1;
      const std::string which = next == last
                                    ? nameOfMonth(next)
                                    : fill("{} to {}", {nameOfMonth(next), nameOfMonth(last)});
      refuseDate("missing-month", moment->label, wide.misplaced,
                 fill("There is no row for {}. Every month needs one.{}", {which, remedy}),
                 findings);
    }
    starts.push_back(findings.offsetOf(moment->row->text));
    next = moment->month + 1;
  }
  if (!whole) return {};
  starts.resize(period.to - period.from + 2);
  if (period.soldAtLatest) starts.back() = findings.offsetOf(period.soldAtLatest->row->text);
  return starts;
}

// At the table's end, the latest price of the last seven days; else the next month's first.
const Quote* saleOf(const Series& series, const Period& period) {
  const std::vector<Quote>& quotes = series.quotes;
  if (quotes.empty()) return nullptr;
  if (period.soldAtLatest)
    return isInWeekUpTo(period.soldAtLatest->day, quotes.back().day()) ? &quotes.back() : nullptr;
  const auto next = std::ranges::lower_bound(quotes, period.to + 1, {}, &Quote::month);
  return next == quotes.end() || next->month() > period.to + 1 ? nullptr : &*next;
}

// Whether a price at that moment is of the months of buying, or of the days up to the sale.
bool isInPeriod(const Period& period, const Series& series, const Moment& moment) {
  const Quote* sale = saleOf(series, period);
  if (moment.month < period.from) return sale && moment.day == sale->day();
  return moment.month <= period.to || (sale && moment.day <= sale->day());
}

Traded tradedOf(const Series& series, const Period& period) {
  const Quote* sale = saleOf(series, period);
  if (!sale) return {&series};
  const Quote* first =
      std::ranges::lower_bound(series.quotes.data(), sale, period.from, {}, &Quote::month);
  return {&series, {first, sale + 1}};
}

// Each month's first price, and then the buy-back row.
Table tableOf(std::span<const Traded> sold, const Period& period) {
  const size_t width = sold.size();
  Table table{{}, std::vector<double>((period.to - period.from + 2) * width, kGap)};
  for (size_t product = 0; product < width; ++product) {
    const auto [series, quotes] = sold[product];
    table.products.push_back(series->product->name);
    for (const Quote& quote : quotes) {
      if (quote.month() < period.from || quote.month() > period.to) continue;
      double& price = table.prices[((quote.month() - period.from) * width) + product];
      if (price == kGap) price = quote.price;
    }
    table.prices[table.prices.size() - width + product] = quotes.back().price;
  }
  return table;
}

// "31 Mar 2020"; "28 Feb 2020 to 29 Feb 2020", if the products differ; "Mar 2020"; "the last row".
std::string nameOfSale(const WideTable& wide, std::span<const Traded> sold, const Period& period) {
  const bool endsInWord = sold[0].series->product->part->calendar.endsInWord;
  if (period.soldAtLatest && (!wide.dated || endsInWord)) return "the last row";
  if (!wide.dated) return "the next row";
  std::vector<int> days;
  for (const auto& [series, quotes] : sold) {
    if (!series->daysAreKnown) return nameOfMonth(period.saleMonth());
    days.push_back(quotes.back().day());
  }
  const auto [first, last] = std::ranges::minmax(days);
  return first == last ? nameOfDay(last) : fill("{} to {}", {nameOfDay(first), nameOfDay(last)});
}

}  // namespace

std::optional<int> startAfterMissingMonths(const WideTable& wide, const Period& period) {
  std::optional<int> start;
  int next = period.from;
  for (const Moment* moment : wide.months) {
    if (moment->month < next || next > period.saleMonth()) continue;
    if (moment->month > next) start = moment->month;
    next = moment->month + 1;
  }
  return start <= period.to ? start : std::nullopt;
}

std::optional<MonthlyTable> makeMonthlyTable(const WideTable& wide, const Period& period,
                                             Findings& findings) {
  if (!checkPrices(wide.series, findings, std::bind_front(isInPeriod, period))) return std::nullopt;
  std::vector<uint32_t> rowStarts = rowStartsOf(wide, period, findings);
  if (rowStarts.empty()) return std::nullopt;
  const Text saleRow = findings.lineAt(rowStarts.back());
  if (rowStarts.size() * wide.series.size() > kMaxTextBytes) {
    findings.error("too-large", saleRow,
                   "The months times the products are more than the limit of 33 million.");
    return std::nullopt;
  }

  std::vector<Traded> traded;
  traded.reserve(wide.series.size());
  for (const Series& series : wide.series) traded.push_back(tradedOf(series, period));
  notePrices(traded, period, findings);
  std::erase_if(traded, [](const Traded& each) { return each.quotes.empty(); });
  if (traded.empty()) {
    findings.error("no-buy-back", saleRow,
                   "This row holds the buy-back prices, but has none for any product in play.");
    return std::nullopt;
  }
  return MonthlyTable{tableOf(traded, period),
                      std::move(rowStarts),
                      {wide.dated, period.from, nameOfSale(wide, traded, period)}};
}

}  // namespace hyperinvest
