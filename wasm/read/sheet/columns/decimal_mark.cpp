#include "read/sheet/columns/decimal_mark.h"

namespace hyperinvest {

DecimalMark decideDecimalMark(const Layout& layout, const Columns& columns, DecimalMark fallback,
                              Findings& findings) {
  size_t points = 0;
  size_t commas = 0;
  Occurrences either;
  for (const Row* row : layout.rows) {
    for (const Column& column : columns.all) {
      const Cell& cell = row->cells[column.index];
      if (column.isLabel()) continue;
      if (cell.fit == Fit::kPoint) ++points;
      if (cell.fit == Fit::kComma) ++commas;
      if (cell.fit == Fit::kEither) either.add(cell.text);
    }
  }
  if (points + commas > 0 || either.count == 0)
    return commas > points ? DecimalMark::kComma : DecimalMark::kPoint;
  if (layout.separator != ',') {
    if (fallback != DecimalMark::kUndecided) return fallback;
    findings.error("ambiguous-decimal", either.first,
                   "The mark in {} may separate decimals or thousands, and no other price "
                   "shows which. Choose the decimal mark: point or comma.",
                   {quote(either.first)});
  } else if (either.first.find(',') != Text::npos) {
    findings.note("thousands-comma", either.first, "The comma in {} is read as a thousands mark.",
                  {quote(either.first)});
  }
  return DecimalMark::kPoint;
}

}  // namespace hyperinvest
