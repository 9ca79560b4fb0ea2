#include "read/sheet/columns/decimal_mark.h"

namespace hyperinvest {

DecimalMark decimalMarkOf(const Layout& layout, const Columns& columns, DecimalMark chosen,
                          bool joined) {
  if (chosen != DecimalMark::kUndecided && !joined) return chosen;
  size_t points = 0;
  size_t commas = 0;
  for (const Column& column : columns.all) {
    if (column.isLabel()) continue;
    points += column.points;
    commas += column.commas;
  }
  if (points + commas > 0) return commas > points ? DecimalMark::kComma : DecimalMark::kPoint;
  return layout.separator == ',' ? DecimalMark::kUndecided : chosen;
}

void askForDecimalMark(Text price, const Layout& layout, Findings& findings) {
  if (layout.separator != ',') {
    findings.error("ambiguous-decimal", price,
                   "The mark in {} may separate decimals or thousands, and no other price "
                   "shows which. Choose the decimal mark: point or comma.",
                   {quote(price)});
  } else if (price.find(',') != Text::npos) {
    findings.note("thousands-comma", price, "The comma in {} is read as a thousands mark.",
                  {quote(price)});
  }
}

}  // namespace hyperinvest
