#include "read/sheet/checks.h"

#include <algorithm>
#include <cmath>

#include "core/wording.h"
#include "read/reader.h"

namespace hyperinvest {

void checkText(Text text, Findings& findings) {
  const Text start = text.substr(0, 0);
  if (text.size() > kMaxTextBytes) {
    findings.error("too-large", start, "The text is larger than the limit of 32 MiB.");
  } else if (text.starts_with("PK\3\4") || text.starts_with("%PDF-") ||
             text.starts_with("{\\rtf") || text.substr(0, 1024).find('\0') != Text::npos) {
    findings.error("binary", start,
                   "This is a workbook, a PDF or another binary file. Copy its cells and paste "
                   "them, or save it as CSV in UTF-8.");
  }
}

void checkRowCount(const Layout& layout, size_t rows, Findings& findings) {
  const Text firstRow = findings.lineAt(findings.offsetOf(layout.body));
  const double count =
      layout.count ? parseNumber(*layout.count, DecimalMark::kUndecided).value_or(0) : 0;
  if (layout.count && count < 1) {
    findings.error("bad-count", *layout.count,
                   fill("The count of months is {}, but must be 1 or more. The table has {}.",
                        {quote(*layout.count), counted(rows, "row")}));
  } else if (rows == 5 && count != 4 && layout.bare() && layout.priceColumns.size() > 6) {
    findings.error("months-across", firstRow,
                   "These five long rows look like five products with the months running across. "
                   "Transpose the table, or add a header if each row is a month.");
  } else if (layout.count && count + 1 != static_cast<double>(rows)) {
    findings.error("count-mismatch", *layout.count,
                   fill("The count says {} months, but the table has {}, which is {} and the "
                        "buy-back row. Mend the count or the rows.",
                        {quote(*layout.count), counted(rows, "row"), counted(rows - 1, "month")}));
  } else if (rows < 2) {
    findings.error("too-few-rows", firstRow,
                   fill("There is only one row, of {}. A table has a row for each month, and then "
                        "the buy-back row; on one line, a count m is followed by 5(m + 1) prices.",
                        {counted(layout.width, "cell")}));
  }
}

void noteGaps(const Table& table, std::span<const uint32_t> rowStarts, Findings& findings) {
  const size_t gaps = std::ranges::count(table.prices, kGap);
  if (gaps == 0) return;
  const size_t first = std::ranges::find(table.prices, kGap) - table.prices.begin();
  findings.note("gaps", findings.lineAt(rowStarts[first / table.width()]),
                fill("The table lacks {}. A product is not on sale in a month without a price, so "
                     "no run covers that month.",
                     {counted(gaps, "price")}));
}

void notePuzzleLimits(const Table& table, size_t columns, std::span<const uint32_t> rowStarts,
                      Findings& findings) {
  const auto note = [&](size_t row, const std::string& what) {
    findings.note("puzzle-limits", findings.lineAt(rowStarts[row]),
                  fill("Solved, though the judge would not send this table: {}.", {what}));
  };
  if (table.months() < 2 || table.months() > 1000) {
    note(0, fill("it has {}, not 2 to 1000", {counted(table.months(), "month")}));
  } else if (columns != kPuzzleProducts.size()) {
    note(0, fill("it has {}, not 5", {counted(columns, "product")}));
  } else {
    const size_t odd =
        std::ranges::find_if(
            table.prices,
            [](double price) { return price < 1 || price > 9 || price != std::floor(price); }) -
        table.prices.begin();
    if (odd == table.prices.size()) return;
    note(odd / table.width(), fill("the price of {} in this row is not a whole number from 1 to 9",
                                   {table.products[odd % table.width()]}));
  }
}

}  // namespace hyperinvest
