#include "read/sheet/series/series.h"

#include <algorithm>
#include <map>

#include "core/wording.h"

namespace hyperinvest {
namespace {

// What is wrong with a cell that is no price.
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

void refusePrice(const Cell& cell, const Product& product, DecimalMark mark, Findings& findings) {
  const bool bySymbol = !product.symbol.empty() && !product.column->name.empty();
  findings.error("bad-price", cell.text, "{} in the column {} {}. Correct it, or leave out {}.",
                 {cell.text.empty() ? "An empty cell" : quote(cell.text),
                  quote(bySymbol ? product.column->name : product.name), faultOf(cell, mark),
                  bySymbol ? quote(product.name) : "that column"});
}

// With no product to go by, the cells that are no prices explain why there is none.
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
                         {quote(next.when->label), quote(series.name)}),
                    findings);
  }
}

}  // namespace

std::vector<Series> readSeries(const Layout& layout, const Columns& columns,
                               const Products& products, Calendar& calendar, Findings& findings) {
  if (std::ranges::none_of(columns.all, &Column::holdsPrices) &&
      std::ranges::none_of(products, &Product::inPlay))
    refuseAll(layout, columns, findings);
  const Column* symbols = columns.symbols;
  std::vector<Series> all(products.size());
  // Products that are merely not chosen still tell which rows hold a price.
  std::map<Text, std::vector<size_t>> bySymbol;
  for (size_t index = 0; index < products.size(); ++index) {
    const Product& product = products[index];
    if (product.inPlay || !product.column->isLeftOut()) bySymbol[product.symbol].push_back(index);
    if (product.inPlay) all[index].name = product.name;
    if (product.inPlay && !symbols) all[index].quotes.reserve(layout.rows.size());
  }

  Occurrences zeros;
  for (Moment& moment : calendar.moments) {
    const std::vector<Cell>& cells = moment.row->cells;
    const Text symbol = symbols ? cells[symbols->index].text : "";
    if (symbols && symbol.empty())
      findings.error("bad-label", symbol, "This row has no symbol, as the others do.");
    for (const size_t index : bySymbol[symbol]) {
      const Cell& cell = cells[products[index].column->index];
      const auto number = cell.number(columns.mark);
      const bool sound = number && isPrice(*number);
      moment.hasPrice = moment.hasPrice || sound;
      if (!products[index].inPlay || (cell.isMissing() && !layout.count)) continue;
      if (sound) {
        add({&moment, &cell, *number}, all[index], calendar, findings);
      } else if (number && *number <= 0 && calendar.severalAMonth) {
        zeros.add(cell.text);
      } else {
        refusePrice(cell, products[index], columns.mark, findings);
      }
    }
  }
  if (zeros.count > 0) {
    findings.note(
        "not-above-zero", zeros.first,
        "A day with zero or less is taken as a day without a price: {}, such as this one.",
        {counted(zeros.count, "cell")});
  }
  std::erase_if(all, [](const Series& series) { return series.name.empty(); });
  return all;
}

}  // namespace hyperinvest
