#include "read/sheet/series/prices.h"

#include <algorithm>
#include <map>

#include "core/wording.h"
#include "read/sheet/series/signs.h"

namespace hyperinvest {
namespace {

// Rows with one date join, unless they give a product two prices.
void addQuote(const Quote& next, Series& series) {
  if (series.quotes.empty() || series.quotes.back().day() != next.day()) {
    series.quotes.push_back(next);
  } else if (const double first = series.quotes.back().price;
             first != next.price && isPrice(first) && isPrice(next.price)) {
    series.faults.push_back({next});
  }
}

void addDate(const Moment& moment, Prices& prices) {
  if (prices.dates.empty() || prices.dates.back()->day < moment.day)
    prices.dates.push_back(&moment);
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
    bool hasPrice = false;
    for (const size_t index : bySymbol[symbol]) {
      const Product& product = products[index];
      Series& series = prices.series[index];
      const Cell& cell = cells[product.column->index];
      const Quote quote{&moment, &cell, cell.number(part.mark).value_or(0)};
      if (!isPrice(quote.price)) {
        if (!product.inPlay || (cell.isMissing() && !part.layout.count)) continue;
        series.faults.push_back({quote});
        if (isDayWithoutPrice(cell, part)) continue;
      }
      if (!series.first) series.first = &moment;
      series.last = &moment;
      if (!product.inPlay) continue;
      addQuote(quote, series);
      hasPrice = true;
      if (cell.mayHaveSign) series.mayHaveSigns = true;
    }
    if (hasPrice && part.calendar.dated) addDate(moment, prices);
  }
  if (!part.calendar.dated || part.calendar.endsInWord)
    addDate(part.calendar.moments.back(), prices);
  return prices;
}

void noteEmptyEnd(const Prices& prices, Findings& findings) {
  if (prices.dates.empty()) return;
  const std::vector<Moment>& rows = prices.part->calendar.moments;
  const auto empty = std::ranges::upper_bound(rows, prices.dates.back()->day, {}, &Moment::day);
  if (empty == rows.end()) return;
  findings.note("empty-end", empty->label,
                "Skipped {} at the end, where no product in play has a price.",
                {counted(rows.end() - empty, "row")});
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
  for (Series& series : prices.series) {
    // Most tables have no signs, and are spared a second pass. A sign may stand outside its cell.
    const bool hasSigns = series.mayHaveSigns || !part.columns.currencies.empty() ||
                          (part.layout.separator == kSpaces && !series.product->currency.empty());
    if (hasSigns && !series.quotes.empty()) findWrongSigns(series);
  }
  noteEmptyEnd(prices, findings);
  return prices;
}

}  // namespace hyperinvest
