#include "read/sheet/months/months.h"

#include <algorithm>

#include "core/wording.h"

namespace hyperinvest {
namespace {

using Moments = std::span<const Moment>;
using Quotes = std::span<const Quote>;

// The first and the last month of buying.
struct Span {
  int from;
  int to;
};

Moments withoutEmptyEnd(const Calendar& calendar, Findings& findings) {
  Moments moments = calendar.moments;
  if (!calendar.dated || calendar.endsInWord) return moments;
  while (moments.size() > 1 && !moments.back().hasPrice)
    moments = moments.first(moments.size() - 1);
  if (const size_t empty = calendar.moments.size() - moments.size(); empty > 0) {
    findings.note("empty-end", calendar.moments[moments.size()].label,
                  "Skipped {} at the end without any price.", {counted(empty, "row")});
  }
  return moments;
}

// The last date's month is bought only if it has a price on an earlier date.
Span wholeSpanOf(Moments moments) {
  const Moment& last = moments.back();
  const bool bought = std::ranges::any_of(moments, [&](const Moment& each) {
    return each.month == last.month && each.day < last.day && each.hasPrice;
  });
  return {moments.front().month, bought ? last.month : last.month - 1};
}

Span chosenSpanOf(Span whole, const Period& period, const ReadOptions& options,
                  Findings& findings) {
  const auto read = [&](const std::optional<std::string>& given, int otherwise) {
    if (!given) return otherwise;
    const Cell cell(trimmed(*given));
    if (!isDigits(cell.text) &&
        (!cell.is(Kind::kDate) || cell.date.shortYear || cell.date.eitherOrder)) {
      findings.optionError("bad-month",
                           "{} is not a month. Write one as 2020-01, or give its number.",
                           {quote(*given)});
      return otherwise;
    }
    const double month = cell.is(Kind::kNumber) ? whole.from + cell.value - 1
                         : period.dated         ? cell.date.serialMonth()
                                                : -1;
    if (month >= whole.from && month <= whole.to) return static_cast<int>(month);
    findings.optionError("bad-period",
                         "{} is outside the table, whose months of buying are {} to {}. A number "
                         "counts months from the first; write a date as 2020-01.",
                         {quote(*given), period.nameOf(whole.from), period.nameOf(whole.to)});
    return otherwise;
  };
  const Span span{read(options.from, whole.from), read(options.to, whole.to)};
  if (span.from > span.to) findings.optionError("bad-period", "The period ends before it begins.");
  return span;
}

// Where each month's first row stands, and then the row of the sale. Every month needs a row.
std::vector<uint32_t> rowStartsOf(Moments moments, Span span, bool toTheEnd,
                                  const Calendar& calendar, Findings& findings) {
  std::vector<uint32_t> starts;
  Occurrences passed;
  int next = span.from;
  for (const Moment& moment : moments) {
    if (moment.month < span.from || (next > span.to + 1 && !toTheEnd)) continue;
    if (moment.month > next) {
      const int last = moment.month - 1;
      const std::string which = next == last
                                    ? nameOfMonth(next)
                                    : fill("{} to {}", {nameOfMonth(next), nameOfMonth(last)});
      calendar.refuse("missing-month", moment.label,
                      fill("There is no row for {}. Every month needs one.", {which}), findings);
    }
    if (moment.month >= next) {
      starts.push_back(findings.offsetOf(moment.row->text));
    } else if (moment.day != (&moment - 1)->day &&
               (moment.day != moments.back().day || !toTheEnd)) {
      passed.add(moment.label);
    }
    next = moment.month + 1;
  }
  if (passed.count > 0) {
    findings.note("first-of-month", passed.first,
                  "Each product is bought at its first price of a month, which passes over {}.",
                  {counted(passed.count, "later date")});
  }
  starts.resize(span.to - span.from + 2);
  if (toTheEnd) starts.back() = findings.offsetOf(moments.back().row->text);
  return starts;
}

int monthOf(const Quote& quote) { return quote.when->month; }

// At the table's end, the latest price of the last seven days; else the next month's first.
const Quote* saleOf(const Series& series, Span span, const Moment* end) {
  const std::vector<Quote>& quotes = series.quotes;
  if (quotes.empty()) return nullptr;
  if (end) return quotes.back().when->day >= end->day - 6 ? &quotes.back() : nullptr;
  const auto next = std::ranges::find(quotes, span.to + 1, monthOf);
  return next == quotes.end() ? nullptr : &*next;
}

// Each product's quotes in the period, and last that of its sale. Only these products are in play.
std::vector<Quotes> quotesUpToSale(const std::vector<Series>& all, Span span, const Moment* end,
                                   Reading& reading, Findings& findings) {
  std::vector<Quotes> sold;
  std::vector<std::string> unsold;
  for (const Series& series : all) {
    const Quote* sale = saleOf(series, span, end);
    (sale ? reading.table.products : unsold).push_back(series.name);
    if (!sale) continue;
    sold.emplace_back(std::ranges::lower_bound(series.quotes.data(), sale, span.from, {}, monthOf),
                      sale + 1);
  }
  const Text saleRow = findings.lineAt(reading.rowStarts.back());
  if (sold.empty()) {
    findings.error("no-buy-back", saleRow,
                   "This row holds the buy-back prices, but has none for any product in play.");
  } else if (!unsold.empty()) {
    findings.note("no-buy-back", saleRow, "Left out, for lack of a buy-back price: {}.",
                  {listOf(unsold)});
  }
  return sold;
}

// Each month's first price, and then the buy-back row.
std::vector<double> pricesOf(const std::vector<Quotes>& sold, Span span) {
  const size_t width = sold.size();
  std::vector<double> prices((span.to - span.from + 2) * width, kGap);
  for (size_t product = 0; product < width; ++product) {
    for (const Quote& quote : sold[product]) {
      if (monthOf(quote) < span.from || monthOf(quote) > span.to) continue;
      double& price = prices[((monthOf(quote) - span.from) * width) + product];
      if (price == kGap) price = quote.price;
    }
    prices[prices.size() - width + product] = sold[product].back().price;
  }
  return prices;
}

// A lost decimal point or a cut-off file looks like this. The way back is no second jump.
void findJumps(Quotes quotes, std::vector<const Quote*>& jumps) {
  const auto apart = [&](size_t a, size_t b) {
    return quotes[a].price > 10 * quotes[b].price || quotes[b].price > 10 * quotes[a].price;
  };
  for (size_t index = 1; index < quotes.size(); ++index) {
    if (!apart(index, index - 1)) continue;
    jumps.push_back(&quotes[index]);
    if (index + 1 < quotes.size() && !apart(index + 1, index - 1)) ++index;
  }
}

// Of many, the first few and the last, which may be a buy-back price.
void noteJumps(const std::vector<Quotes>& sold, Findings& findings) {
  constexpr size_t kNoted = 4;
  std::vector<const Quote*> jumps;
  for (const Quotes quotes : sold) findJumps(quotes, jumps);
  for (size_t index = 0; index < jumps.size(); ++index) {
    const Quote* jump = jumps[index];
    if (index >= kNoted && index + 1 < jumps.size()) continue;
    const std::string more =
        index > kNoted ? fill(" There are {} such jumps.", {std::to_string(jumps.size())}) : "";
    findings.note("price-jump", jump->cell->text,
                  "{} is {} the price before it, {}. Check for a lost decimal point or digit.{}",
                  {quote(jump->cell->text),
                   jump->price > jump[-1].price ? "over ten times" : "under a tenth of",
                   quote(jump[-1].cell->text), more});
  }
}

void noteGaps(const Reading& reading, Findings& findings) {
  const std::vector<double>& prices = reading.table.prices;
  const size_t first = std::ranges::find(prices, kGap) - prices.begin();
  if (first == prices.size()) return;
  findings.note("gaps", findings.lineAt(reading.rowStarts[first / reading.table.width()]),
                "The table lacks {}; there, the product is not on sale.",
                {counted(std::ranges::count(prices, kGap), "price")});
}

}  // namespace

void makeMonths(const std::vector<Series>& all, const Calendar& calendar,
                const ReadOptions& options, Reading& reading, Findings& findings) {
  const Moments moments = withoutEmptyEnd(calendar, findings);
  const Span whole = wholeSpanOf(moments);
  if (whole.to < whole.from) {
    return findings.error(
        "too-few-rows", moments.back().row->text,
        "Only one date has prices. A table needs a month to buy in, and a later date to sell on.");
  }
  Period& period = reading.period;
  period.dated = calendar.dated;
  const Span span = chosenSpanOf(whole, period, options, findings);
  if (findings.failed()) return;
  const Moment* end = span.to == whole.to ? &moments.back() : nullptr;
  period.first = span.from;
  if (!end || (calendar.dated && !calendar.endsInWord))
    period.sale = end ? end->month : span.to + 1;
  reading.rowStarts = rowStartsOf(moments, span, end != nullptr, calendar, findings);
  if (reading.rowStarts.size() * all.size() > kMaxTextBytes && !findings.failed()) {
    findings.error("too-large", moments.back().row->text,
                   "The months times the products are more than the limit of 33 million.");
  }
  if (findings.failed()) return;

  const std::vector<Quotes> sold = quotesUpToSale(all, span, end, reading, findings);
  if (sold.empty()) return;
  reading.table.prices = pricesOf(sold, span);
  noteJumps(sold, findings);
  noteGaps(reading, findings);
}

}  // namespace hyperinvest
