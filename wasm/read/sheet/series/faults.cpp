#include "read/sheet/series/faults.h"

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

void refusePrice(const Fault& fault, const Product& product, Findings& findings) {
  const Cell& cell = *fault.cell;
  const bool bySymbol = !product.symbol.empty() && !product.column->name.empty();
  findings.error("bad-price", cell.text, "{} in the column {} {}. Correct it, or leave out {}.",
                 {cell.text.empty() ? "An empty cell" : quote(cell.text),
                  quote(bySymbol ? product.column->name : product.name),
                  fault.ofSign.empty() ? faultOf(cell, product.part->mark) : fault.ofSign,
                  bySymbol ? quote(product.name) : "that column"});
}

void refuseSecondPrice(const Moment& moment, const Product& product, Findings& findings) {
  refuseDate("repeated-date", moment.label, product.part->calendar.misplaced,
             fill("{} has more than one row, with two prices for {}. Keep one row a day at most; "
                  "if the rows are for several products, head their names \"Symbol\".",
                  {quote(moment.label), quote(product.name)}),
             findings);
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

}  // namespace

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

bool checkPrices(std::span<const Series> all, Findings& findings,
                 const std::function<bool(const Series&, const Moment&)>& matters) {
  std::map<const Part*, Occurrences> zeros;
  bool sound = true;
  for (const Series& series : all) {
    const Part* part = series.product->part;
    for (const Fault& fault : series.faults) {
      if (matters && !matters(series, *fault.when)) continue;
      if (isDayWithoutPrice(*fault.cell, *part)) {
        zeros[part].add(fault.cell->text);
        continue;
      }
      sound = false;
      if (!findings.wouldKeepError(fault.when->row->text)) continue;
      if (isPrice(fault.price) && fault.ofSign.empty())
        refuseSecondPrice(*fault.when, *series.product, findings);
      else
        refusePrice(fault, *series.product, findings);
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
