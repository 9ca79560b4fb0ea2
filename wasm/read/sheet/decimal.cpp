#include "read/sheet/decimal.h"

#include "core/wording.h"
#include "read/sheet/kinds.h"

namespace hyperinvest {

DecimalMark decideDecimalMark(const Layout& layout, Findings& findings) {
  constexpr int kEnoughVotes = 25;
  int points = 0;
  int commas = 0;
  Tally ambiguous;
  Text rest = layout.body;
  for (Row row; points + commas < kEnoughVotes && takeRow(rest, layout.separator, row);) {
    if (row.width < layout.width || kindOf(row, layout.separator) == RowKind::kSummary) continue;
    for (const size_t column : layout.columns) {
      const auto withPoint = parseNumber(row.cell(column), DecimalMark::kPoint);
      const auto withComma = parseNumber(row.cell(column), DecimalMark::kComma);
      if (withPoint && !withComma) ++points;
      if (withComma && !withPoint) ++commas;
      if (withPoint && withComma && withPoint != withComma) ambiguous.add(row.cell(column));
    }
  }
  if (points + commas > 0 || ambiguous.count == 0) {
    return commas > points ? DecimalMark::kComma : DecimalMark::kPoint;
  }

  if (layout.separator != ',') {
    findings.error("ambiguous-decimal", ambiguous.first,
                   fill("The mark in {} may set off decimals or thousands, and no other price "
                        "tells which. Choose the decimal mark: point or comma.",
                        {quote(ambiguous.first)}));
  } else if (ambiguous.first.find(',') != Text::npos) {
    findings.note("thousands-comma", ambiguous.first,
                  fill("The comma in {} is read as a thousands mark.", {quote(ambiguous.first)}));
  }
  return DecimalMark::kPoint;
}

}  // namespace hyperinvest
