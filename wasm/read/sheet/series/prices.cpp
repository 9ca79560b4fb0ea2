#include "read/sheet/series/prices.h"

#include <algorithm>
#include <map>

#include "core/wording.h"

namespace hyperinvest {
namespace {

// Rows with one date join, unless they give a product two prices.
void add(const Quote& next, Series& series, const Calendar& calendar, Findings& findings) {
  if (series.quotes.empty() || series.quotes.back().day() != next.day()) {
    series.quotes.push_back(next);
  } else if (series.quotes.back().price != next.price) {
    refuseDate("repeated-date", next.when->label, calendar.misplaced,
               fill("{} has more than one row, with two prices for {}. Keep one row a day at "
                    "most; if the rows are for several products, head their names \"Symbol\".",
                    {quote(next.when->label), quote(series.product->name)}),
               findings);
  }
}

void addDate(const Moment& moment, bool inPlay, Prices& prices) {
  if (prices.last && prices.last->day < moment.day) prices.beforeLast = prices.last;
  prices.last = &moment;
  if (inPlay && prices.part->calendar.dated &&
      (prices.dates.empty() || prices.dates.back()->day < moment.day)) {
    prices.dates.push_back(&moment);
  }
}

Prices readRows(const Part& part, std::span<const Product> products, Findings& findings) {
  const Column* symbols = part.columns.symbols;
  Prices prices{&part, std::vector<Series>(products.size())};
  std::map<Text, std::vector<size_t>> bySymbol;
  for (size_t index = 0; index < products.size(); ++index) {
    const Product& product = products[index];
    prices.series[index].product = &product;
    if (product.inPlay || product.isUsual()) bySymbol[product.symbol].push_back(index);
    if (product.inPlay && !symbols) prices.series[index].quotes.reserve(part.layout.rows.size());
  }

  for (const Moment& moment : part.calendar.moments) {
    const std::vector<Cell>& cells = moment.row->cells;
    const Text symbol = symbols ? cells[symbols->index].text : "";
    if (symbols && symbol.empty())
      findings.error("bad-label", symbol, "This row has no symbol, but the others do.");
    for (const size_t index : bySymbol[symbol]) {
      const Product& product = products[index];
      Series& series = prices.series[index];
      const Cell& cell = cells[product.column->index];
      const Quote quote{&moment, &cell, cell.number(part.mark).value_or(0)};
      if (isPrice(quote.price)) {
        if (!series.first) series.first = &moment;
        series.last = &moment;
        addDate(moment, product.inPlay, prices);
        if (product.inPlay) add(quote, series, part.calendar, findings);
      } else if (product.inPlay && (!cell.isMissing() || part.layout.count)) {
        series.faults.push_back(quote);
        if (!isDayWithoutPrice(cell, part)) addDate(moment, true, prices);
      }
    }
  }
  return prices;
}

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

bool closesAtMonthEnd(const Prices& prices) {
  const auto isAtTheClose = [](const Series& each) {
    const std::optional<Text> field = each.product->member().field;
    return each.product->inPlay && field && !mentions(*field, "open|opening");
  };
  const auto isFirst = [](const Moment* date) { return dateOfSerialDay(date->day).day == 1; };
  return prices.monthly && std::ranges::any_of(prices.series, isAtTheClose) &&
         2 * std::ranges::count_if(prices.dates, isFirst) > std::ssize(prices.dates);
}

}  // namespace

std::string Prices::name() const {
  if (part->isWholeFile) return part->file->quoted();
  std::vector<std::string> names(series.size());
  std::ranges::transform(series, names.begin(),
                         [](const Series& each) { return each.product->name; });
  return (names.size() > 1 ? "The series of " : "") + listOf(names);
}

Prices readPrices(const Part& part, std::span<const Product> products, Findings& findings) {
  Prices prices = readRows(part, products, findings);
  prices.monthly = isMonthly(prices.dates);
  prices.closesAtMonthEnd = closesAtMonthEnd(prices);
  for (Series& each : prices.series)
    each.daysAreKnown =
        part.calendar.hasDays && !part.calendar.endsInWord && !prices.closesAtMonthEnd;
  return prices;
}

}  // namespace hyperinvest
