#include "read/sheet/months/months.h"

#include <algorithm>
#include <climits>
#include <set>

#include "core/wording.h"

namespace hyperinvest {
namespace {

using Quotes = std::span<const Quote>;

// Where each month's first row stands, and then the row of the sale. Every month needs a row.
std::vector<uint32_t> rowStartsOf(const Span& span, const Calendar& calendar, Findings& findings) {
  std::vector<uint32_t> starts;
  int next = span.from;
  for (const Moment& moment : span.moments) {
    if (moment.month < next || (next > span.to + 1 && !span.toTheEnd)) continue;
    if (moment.month > next) {
      const int last = moment.month - 1;
      const std::string which = next == last
                                    ? nameOfMonth(next)
                                    : fill("{} to {}", {nameOfMonth(next), nameOfMonth(last)});
      calendar.refuse("missing-month", moment.label,
                      fill("There is no row for {}. Every month needs one.", {which}), findings);
    }
    starts.push_back(findings.offsetOf(moment.row->text));
    next = moment.month + 1;
  }
  starts.resize(span.to - span.from + 2);
  if (span.toTheEnd) starts.back() = findings.offsetOf(span.moments.back().row->text);
  return starts;
}

int monthOf(const Quote& quote) { return quote.when->month; }

// At the table's end, the latest price of the last seven days; else the next month's first.
const Quote* saleOf(const Series& series, const Span& span) {
  const std::vector<Quote>& quotes = series.quotes;
  if (quotes.empty()) return nullptr;
  if (span.toTheEnd)
    return isInLastWeek(*quotes.back().when, span.moments.back()) ? &quotes.back() : nullptr;
  const auto next = std::ranges::lower_bound(quotes, span.to + 1, {}, monthOf);
  return next == quotes.end() || monthOf(*next) > span.to + 1 ? nullptr : &*next;
}

// Whether a price at that moment is in the period, or could be the one to sell at.
bool isInSpan(const Series& series, const Moment& moment, const Span& span) {
  if (moment.month < span.from) return false;
  if (span.toTheEnd || moment.month <= span.to) return true;
  const Quote* sale = saleOf(series, span);
  return moment.month == span.to + 1 && (!sale || moment.day < sale->when->day);
}

// A product's own row that is nearest to a month.
Text rowOf(const Series& series, int month) {
  const std::vector<Moment>& moments = series.product->part->calendar.moments;
  return std::ranges::lower_bound(moments.begin(), moments.end() - 1, month, {}, &Moment::month)
      ->row->text;
}

// A product that has a buy-back price. Only these are in play.
struct Sold {
  const Series* series;
  Quotes quotes;  // Those in the period, and last that of the sale.
};

std::vector<Sold> soldOf(const std::vector<Series>& all, const Span& span, Text saleRow,
                         Findings& findings) {
  std::vector<Sold> sold;
  std::vector<std::string> unsold;
  Text place;
  for (const Series& series : all) {
    if (const Quote* sale = saleOf(series, span)) {
      const Quote* first =
          std::ranges::lower_bound(series.quotes.data(), sale, span.from, {}, monthOf);
      sold.push_back({&series, {first, sale + 1}});
    } else {
      if (unsold.empty()) place = rowOf(series, span.to + 1);
      unsold.push_back(series.product->name);
    }
  }
  if (sold.empty()) {
    findings.error("no-buy-back", saleRow,
                   "This row holds the buy-back prices, but has none for any product in play.");
  } else if (!unsold.empty()) {
    findings.note("no-buy-back", place, "Left out, because the buy-back price is missing: {}.",
                  {listOf(unsold)});
  }
  return sold;
}

// Each month's first price, and then the buy-back row.
Table tableOf(const std::vector<Sold>& sold, const Span& span) {
  const size_t width = sold.size();
  Table table{{}, std::vector<double>((span.to - span.from + 2) * width, kGap)};
  for (size_t product = 0; product < width; ++product) {
    const auto [series, quotes] = sold[product];
    table.products.push_back(series->product->name);
    for (const Quote& quote : quotes) {
      if (monthOf(quote) < span.from || monthOf(quote) > span.to) continue;
      double& price = table.prices[((monthOf(quote) - span.from) * width) + product];
      if (price == kGap) price = quote.price;
    }
    table.prices[table.prices.size() - width + product] = quotes.back().price;
  }
  return table;
}

// Each part is looked at by itself: one dated the 1st and one dated the 15th pass over nothing.
void noteLaterDates(const std::vector<Sold>& sold, const Span& span, Findings& findings) {
  std::set<const Part*> parts;
  for (const Sold& each : sold) parts.insert(each.series->product->part);
  Occurrences passed;
  for (const Part* part : parts) {
    const std::vector<Moment>& moments = part->calendar.moments;
    const int lastDay = span.toTheEnd ? span.moments.back().day : INT_MAX;
    for (size_t index = 1; index < moments.size(); ++index) {
      const Moment& moment = moments[index];
      const bool later =
          moment.month == moments[index - 1].month && moment.day != moments[index - 1].day;
      if (later && moment.month >= span.from && moment.month <= span.to && moment.day < lastDay)
        passed.add(moment.label);
    }
  }
  if (passed.count == 0) return;
  findings.note("first-of-month", passed.first,
                "Each product is bought at its first price of a month, which skips {}.",
                {counted(passed.count, "later date")});
}

// A lost decimal point or a cut-off file looks like this. The way back does not count again.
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
void noteJumps(const std::vector<Sold>& sold, Findings& findings) {
  constexpr size_t kNoted = 4;
  std::vector<const Quote*> jumps;
  for (const Sold& each : sold) findJumps(each.quotes, jumps);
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

void noteGaps(const Table& table, const std::vector<Sold>& sold, int firstMonth,
              Findings& findings) {
  const int first = static_cast<int>(std::ranges::find(table.prices, kGap) - table.prices.begin());
  if (first == std::ssize(table.prices)) return;
  const Series& series = *sold[first % table.width()].series;
  findings.note(
      "gaps", rowOf(series, firstMonth + (first / table.width())),
      "The table lacks {}, starting here with {}. In such a month, the product is not on sale.",
      {counted(std::ranges::count(table.prices, kGap), "price"), quote(series.product->name)});
}

}  // namespace

void makeMonths(const std::vector<Series>& all, const Calendar& calendar, const Span& span,
                Reading& reading, Findings& findings) {
  reportFaults(
      all,
      [&](const Series& series, const Moment& moment) { return isInSpan(series, moment, span); },
      findings);
  if (findings.failed()) return;
  const Moment& last = span.moments.back();
  reading.period.first = span.from;
  if (!span.toTheEnd) reading.period.sale = span.to + 1;
  if (span.toTheEnd && calendar.dated && !calendar.endsInWord) reading.period.sale = last.month;
  reading.rowStarts = rowStartsOf(span, calendar, findings);
  if (reading.rowStarts.size() * all.size() > kMaxTextBytes && !findings.failed()) {
    findings.error("too-large", last.row->text,
                   "The months times the products are more than the limit of 33 million.");
  }
  if (findings.failed()) return;

  const std::vector<Sold> sold =
      soldOf(all, span, findings.lineAt(reading.rowStarts.back()), findings);
  if (sold.empty()) return;
  reading.table = tableOf(sold, span);
  noteLaterDates(sold, span, findings);
  noteJumps(sold, findings);
  noteGaps(reading.table, sold, span.from, findings);
}

}  // namespace hyperinvest
