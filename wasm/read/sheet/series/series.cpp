#include "read/sheet/series/series.h"

#include <algorithm>
#include <map>

#include "core/wording.h"

namespace hyperinvest {
namespace {

// What is wrong with a cell that is not a price.
Text faultOf(const Cell& cell, DecimalMark mark) {
  if (cell.isMissing()) return "is not a price, and a table with a count line has no gaps";
  if (const auto number = cell.number(mark)) {
    return *number <= 0 ? "is not a price. A price is above zero"
                        : "is out of range. A price is from 1e-9 to 1e12";
  }
  if (!cell.is(Kind::kNumber)) return "is not a price. A price is a positive number";
  return mark == DecimalMark::kComma ? "does not fit this table's decimal comma"
                                     : "does not fit this table's decimal point";
}

void refusePrice(const Cell& cell, const Product& product, Findings& findings) {
  const bool bySymbol = !product.symbol.empty() && !product.column->name.empty();
  findings.error(
      "bad-price", cell.text, "{} in the column {} {}. Correct it, or leave out {}.",
      {cell.text.empty() ? "An empty cell" : quote(cell.text),
       quote(bySymbol ? product.column->name : product.name),
       faultOf(cell, product.part->columns.mark), bySymbol ? quote(product.name) : "that column"});
}

// With no product to go by, the cells that are not prices explain why there is none.
void refuseAll(const Layout& layout, const Columns& columns, Findings& findings) {
  for (const Row* row : layout.rows) {
    for (const Column& column : columns.all) {
      const Cell& cell = row->cells[column.index];
      if (column.role == Role::kNone && !cell.isMissing())
        findings.error("bad-price", cell.text, "{} {}.",
                       {quote(cell.text), faultOf(cell, columns.mark)});
    }
  }
  if (!findings.failed())
    findings.error("no-prices", layout.rows[0]->text, "No column holds prices.");
}

// Rows with one date join, unless they give a product two prices.
void add(const Quote& next, Series& series, const Calendar& calendar, Findings& findings) {
  if (series.quotes.empty() || series.quotes.back().when->day != next.when->day) {
    series.quotes.push_back(next);
  } else if (series.quotes.back().price != next.price) {
    calendar.refuse("repeated-date", next.when->label,
                    fill("{} has more than one row, with two prices for {}. Keep one row a day at "
                         "most; if the rows are for several products, head their names \"Symbol\".",
                         {quote(next.when->label), quote(series.product->name)}),
                    findings);
  }
}

// A holiday, or oil in April 2020.
bool isDayWithoutPrice(const Cell& cell, const Part& part) {
  return part.calendar.severalAMonth && cell.number(part.columns.mark).value_or(1) <= 0;
}

void readPart(Part& part, std::span<Product> products, std::span<Series> all, Findings& findings) {
  const Column* symbols = part.columns.symbols;
  // Products that are merely not chosen still tell which rows hold a price.
  std::map<Text, std::vector<size_t>> bySymbol;
  for (size_t index = 0; index < products.size(); ++index) {
    const Product& product = products[index];
    all[index].product = &product;
    if (product.inPlay || !product.column->isLeftOut()) bySymbol[product.symbol].push_back(index);
    if (product.inPlay && !symbols) all[index].quotes.reserve(part.layout.rows.size());
  }

  for (Moment& moment : part.calendar.moments) {
    const std::vector<Cell>& cells = moment.row->cells;
    const Text symbol = symbols ? cells[symbols->index].text : "";
    if (symbols && symbol.empty())
      findings.error("bad-label", symbol, "This row has no symbol, but the others do.");
    for (const size_t index : bySymbol[symbol]) {
      Product& product = products[index];
      const Cell& cell = cells[product.column->index];
      const double price = cell.number(part.columns.mark).value_or(0);
      if (isPrice(price)) {
        moment.hasPrice = true;
        product.last = &moment;
        if (!product.first) product.first = &moment;
        if (product.inPlay) add({&moment, &cell, price}, all[index], part.calendar, findings);
      } else if (product.inPlay && (!cell.isMissing() || part.layout.count)) {
        all[index].faults.push_back({&moment, &cell, price});
        // A price with a typo is meant as one, so its row is not skipped as empty.
        if (!isDayWithoutPrice(cell, part)) moment.hasPrice = true;
      }
    }
  }
}

}  // namespace

std::vector<Series> readSeries(Parts& parts, Products& products, Findings& findings) {
  std::vector<Series> all(products.size());
  size_t done = 0;
  for (Part& part : parts) {
    const std::span<Product> own = productsOf(part, products);
    if (std::ranges::none_of(part.columns.all, &Column::holdsPrices) &&
        std::ranges::none_of(own, &Product::inPlay)) {
      refuseAll(part.layout, part.columns, findings);
    }
    readPart(part, own, std::span(all).subspan(done, own.size()), findings);
    done += own.size();
  }
  std::erase_if(all, [](const Series& series) { return !series.product->inPlay; });
  return all;
}

void reportFaults(const std::vector<Series>& all,
                  const std::function<bool(const Series&, const Moment&)>& matters,
                  Findings& findings) {
  std::map<const Part*, Occurrences> zeros;
  for (const Series& series : all) {
    const Part* part = series.product->part;
    for (const Quote& fault : series.faults) {
      if (!matters(series, *fault.when)) continue;
      if (isDayWithoutPrice(*fault.cell, *part)) {
        zeros[part].add(fault.cell->text);
      } else if (findings.wouldKeepError(fault.cell->text)) {
        refusePrice(*fault.cell, *series.product, findings);
      }
    }
  }
  for (const auto& [part, cells] : zeros) {
    findings.note("not-above-zero", cells.first,
                  "Skipped {} with zero or less, as here. Such a day has no price.",
                  {counted(cells.count, "cell")});
  }
}

}  // namespace hyperinvest
