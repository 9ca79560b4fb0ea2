#include "read/sheet/series/prices.h"

#include <algorithm>
#include <map>

#include "core/wording.h"
#include "read/sheet/columns/decimal_mark.h"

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
       quote(bySymbol ? product.column->name : product.name), faultOf(cell, product.part->mark),
       bySymbol ? quote(product.name) : "that column"});
}

// With no product to go by, the cells that are not prices explain why there is none.
void refuseAll(const Part& part, Findings& findings) {
  for (const Row* row : part.layout.rows) {
    for (const Column& column : part.columns.all) {
      const Cell& cell = row->cells[column.index];
      if (column.role == Role::kNone && !cell.isMissing())
        findings.error("bad-price", cell.text, "{} {}.",
                       {quote(cell.text), faultOf(cell, part.mark)});
    }
  }
}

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

// A holiday, or oil in April 2020.
bool isDayWithoutPrice(const Cell& cell, const Part& part) {
  return part.calendar.severalAMonth && cell.number(part.mark).value_or(1) <= 0;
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

// What can be checked only once it is known which columns are in play.
void checkColumns(const Part& part, std::span<const Product> products, Findings& findings) {
  const Labels& labels = part.columns.labels;
  bool anyInPlay = false;
  bool counterInPlay = false;
  Text doubtful;
  for (const Product& each : products) {
    if (!each.inPlay) continue;
    anyInPlay = true;
    counterInPlay = counterInPlay || each.column == labels.main;
    const Text own = each.column->doubtful;
    if (!own.empty() && (doubtful.empty() || own.data() < doubtful.data())) doubtful = own;
  }
  if (!doubtful.empty() && part.mark == DecimalMark::kUndecided)
    askForDecimalMark(doubtful, part.layout, findings);
  if (labels.exist() && !labels.dated() && !counterInPlay)
    checkNumbering(part.layout, labels, findings);
  if (!anyInPlay && std::ranges::none_of(part.columns.all, &Column::holdsPrices))
    refuseAll(part, findings);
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
  checkColumns(part, products, findings);
  Prices prices = readRows(part, products, findings);
  prices.monthly = isMonthly(prices.dates);
  prices.closesAtMonthEnd = closesAtMonthEnd(prices);
  for (Series& each : prices.series)
    each.daysAreKnown =
        part.calendar.hasDays && !part.calendar.endsInWord && !prices.closesAtMonthEnd;
  return prices;
}

std::vector<Prices> inPlay(std::vector<Prices> parts) {
  for (Prices& each : parts)
    std::erase_if(each.series, [](const Series& series) { return !series.product->inPlay; });
  std::erase_if(parts, [](const Prices& each) { return each.series.empty(); });
  return parts;
}

bool checkPrices(std::span<const Series> all,
                 const std::function<bool(const Series&, const Moment&)>& matters,
                 Findings& findings) {
  std::map<const Part*, Occurrences> zeros;
  bool sound = true;
  for (const Series& series : all) {
    const Part* part = series.product->part;
    for (const Quote& fault : series.faults) {
      if (!matters(series, *fault.when)) continue;
      if (isDayWithoutPrice(*fault.cell, *part)) {
        zeros[part].add(fault.cell->text);
        continue;
      }
      sound = false;
      if (findings.wouldKeepError(fault.cell->text))
        refusePrice(*fault.cell, *series.product, findings);
    }
  }
  for (const auto& [part, cells] : zeros) {
    findings.note("not-above-zero", cells.first,
                  "Skipped {} with zero or less, as here. Such a day has no price.",
                  {counted(cells.count, "cell")});
  }
  return sound;
}

}  // namespace hyperinvest
