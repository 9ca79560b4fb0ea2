#include "read/sheet/layout/checks.h"

#include <algorithm>

#include "core/wording.h"
#include "read/cell/word.h"
#include "read/sheet/layout/header.h"

namespace hyperinvest {
namespace {

using enum Kind;

// Whether two headings are months in a row: two dates, "Jan" and "Feb", or 202001 and 202002.
bool areNextMonths(const Cell& cell, const Cell& next) {
  const auto monthOf = [](const Cell& each) {
    return parseDate(each.text).value_or(Date{}).serialMonth();
  };
  if (cell.is(kDate) && next.is(kDate)) return true;
  if (isDateInDigits(cell) && isDateInDigits(next)) return monthOf(cell) + 1 == monthOf(next);
  const auto month = parseMonthName(cell.text);
  return month && parseMonthName(next.text) == (*month % 12) + 1;
}

// "Id, Region, 2020-01, 2020-02, 2020-03" over "7001, North, 5, 6, 7".
bool namesThenMonths(const Row& row, const Row& below) {
  const auto isDateWord = [](const Cell& cell) { return headingOf(cell.text) == Heading::kDate; };
  if (!row.opening().is(kWord) || row.width != below.width || below.count(kDate) > 0 ||
      below.count(kNumber) == 0 || std::ranges::any_of(row.cells, isDateWord)) {
    return false;
  }
  for (size_t last = 2; last < row.filled; ++last) {
    if (areNextMonths(row.cells[last - 2], row.cells[last - 1]) &&
        areNextMonths(row.cells[last - 1], row.cells[last])) {
      return true;
    }
  }
  return false;
}

// Unlike the tickers "GEN, MAG, SET", most names are a month or a quarter from the one before.
bool namesFollowEachOther(const Row& row) {
  int balance = 0;
  std::optional<int> before;
  for (const Cell& cell : row.cells) {
    const auto month = parseMonthName(cell.text);
    if (!month) continue;
    const int step = (*month - before.value_or(0) + 12) % 12;
    if (before) balance += step == 1 || step == 11 || step == 3 || step == 9 ? 1 : -1;
    before = month;
  }
  return !before || balance > 0;
}

// Whether a row lists dates or months, over one that has a price for each of them.
bool runsAcross(const Row& row, const Row& below) {
  const auto monthsIn = [](const Row& line) -> size_t {
    return std::ranges::count_if(line.cells, [](const Cell& cell) {
      return cell.is(kDate) ||
             (cell.is(kWord) && (parseMonthName(cell.text) || parseCounter(cell.text)));
    });
  };
  if (row.width + 1 < below.width || monthsIn(below) > 0) return false;
  if (row.count(kNumber) == 0) {
    const size_t months = monthsIn(row);
    return months >= 2 && row.count(kWord) + row.count(kDate) <= months + below.count(kWord) &&
           below.count(kNumber) >= months && (below.count(kWord) > 0 || namesFollowEachOther(row));
  }
  // "Product, 1, 2, 3" or "Product, 202001, 202002, 202003" over "oil, 3, 8, 8".
  bool numbered = row.filled > 3 && !row.cells[0].is(kNumber) && below.count(kWord) == 1;
  for (int column = 1; numbered && column < row.filled; ++column) {
    const Cell& cell = row.cells[column];
    numbered = cell.isWhole() && (cell.value == column || parseDate(cell.text));
  }
  return numbered;
}

// Whether a second table's header or count stands in this line, or under the titles that it opens.
bool opensSecondTable(const Row* line, bool isText, const Layout& layout) {
  const Row* end = &layout.lines.back();
  const auto isCount = [&](const Row* row) {
    return layout.count && row < end && row->isLone() && row->opening().isWhole();
  };
  if (!isText) return isCount(line) && line - layout.rows[0] > layout.count->value;
  while (line < end && kindOf(line[1], layout) != RowKind::kPrices) ++line;
  if (line == end) return false;
  return isCount(line + 1) ||
         (line->filled == line[1].filled && (line->filled > 1 || layout.width > 1));
}

// A tab cannot be seen, so a row that is typed with spaces looks like the others.
std::string howSeparated(const Row& line, const Layout& layout) {
  if (line.width > 1 || layout.separator == kSpaces) return "";
  return ", separated by " + (layout.separator == '\t' ? "tabs" : quote({&layout.separator, 1}));
}

void refuseBadLine(const Row& line, const Layout& layout, Findings& findings) {
  const bool isText = kindOf(line, layout) != RowKind::kPrices || line.fits(layout.width);
  const Text code = isText ? "text-between-rows" : "row-width";
  if (opensSecondTable(&line, isText, layout)) {
    findings.error(
        code, line.text,
        "A second table seems to begin here. Give one table at a time, with one header.");
  } else if (isText) {
    findings.error(code, line.text,
                   "{} stands between the price rows. Remove it, or correct its prices.",
                   {quote(line.text)});
  } else {
    const size_t width = std::min(line.width, std::max<size_t>(line.filled, layout.width));
    findings.error(
        code, line.text, "This row has {}, but the others have {}{}.",
        {counted(width, "cell"), std::to_string(layout.width), howSeparated(line, layout)});
  }
}

// Whether the last row opens a quote and never closes it. Cut off within its label, it is no price
// row, but begins as the one above it does.
bool isCutOff(const Layout& layout) {
  const Row& last = layout.lines.back();
  const Row* lastPrices = layout.rows.back();
  const bool isRow = kindOf(last, layout) == RowKind::kPrices ||
                     (&last == lastPrices + 1 && lastPrices->text.starts_with('"'));
  const size_t quote = last.text.rfind('"');
  return isRow && quote != Text::npos && std::ranges::any_of(last.cells, [&](const Cell& cell) {
           return !cell.text.empty() && cell.text.data() == &last.text[quote];
         });
}

void checkRowCount(const Layout& layout, bool bare, Findings& findings) {
  const size_t rows = layout.rows.size();
  const Cell* count = layout.count;
  if (count && count->value < 1) {
    findings.error("bad-count", count->text,
                   "The count of months is {}, but must be 1 or more. The table has {}.",
                   {quote(count->text), counted(rows, "row")});
  } else if (rows == 5 && (!count || count->value != 4) && bare &&
             layout.rows[0]->count(kNumber) > 6) {
    findings.error("months-across", layout.rows[0]->text,
                   "These five long rows look like five products with the months running across. "
                   "Transpose the table, or add a header if each row is a month.");
  } else if (count && count->value + 1 != static_cast<double>(rows)) {
    findings.error("count-mismatch", count->text,
                   "The count says {} months, but the table has {}, which is {} and the "
                   "buy-back row. Correct the count or the rows.",
                   {quote(count->text), counted(rows, "row"), counted(rows - 1, "month")});
  } else if (rows < 2) {
    findings.error("too-few-rows", layout.rows[0]->text,
                   "There is only one row, of {}. A table has a row for each month, and then "
                   "the buy-back row; on one line, a count m is followed by 5(m + 1) prices.",
                   {counted(layout.rows[0]->width, "cell")});
  }
}

}  // namespace

void checkShape(const Layout& layout, Text text, Findings& findings) {
  const std::vector<Row>& lines = layout.lines;
  const Row* first = layout.rows.empty() ? nullptr : layout.rows.front();
  for (size_t index = 0; index + 1 < lines.size() && (!first || &lines[index] <= first); ++index) {
    if (!runsAcross(lines[index], lines[index + 1]) &&
        !namesThenMonths(lines[index], lines[index + 1]))
      continue;
    return findings.error("months-across", lines[index].text,
                          "The months run across the table. Transpose it: one row a month, and one "
                          "column a product.");
  }
  const auto bytesBetween = [](Text from, Text to) -> size_t { return to.data() - from.data(); };
  const Text end = text.substr(text.size());
  if (!lines.empty() && bytesBetween(lines[0].text, first ? first->text : end) > kMaxSkippedBytes) {
    findings.error("no-prices", lines[0].text,
                   "There is no price row in the first 1 MiB, which is the limit for titles.");
  } else if (!first) {
    findings.error("no-prices", lines.empty() ? text.substr(0, 0) : lines[0].text,
                   "There are no price rows. A table has a row of prices for each month, and then "
                   "a row of buy-back prices.");
  } else if (const Row* last = layout.rows.back();
             last < &lines.back() &&
             bytesBetween(last[1].text, lines.back().text) > kMaxSkippedBytes &&
             layout.badLines.empty()) {
    findings.error(
        "too-much-text", last[1].text,
        "More than 1 MiB of text follows the table, which is the limit for footnotes. Remove it.");
  } else if (first->width > Row::kMaxCells && layout.width > Row::kMaxCells / 2) {
    findings.error("too-many-products", first->text,
                   "This row has {}, and the limit is 1,000 products. Put each month on a "
                   "line of its own.",
                   {counted(first->width, "cell")});
  } else if (layout.headers.empty() && !layout.above.empty() &&
             isPlainlyHeader(*layout.above.back(), layout)) {
    findings.error("header-width", layout.above.back()->text,
                   "The header has {}, but the rows have {}. Give each column one name, and "
                   "put quotes around a cell that holds the separator.",
                   {counted(layout.above.back()->filled, "name"), counted(layout.width, "cell")});
  }
}

void checkRows(const Layout& layout, const Row* header, const Row* tickers, bool labelled,
               Findings& findings) {
  if (isCutOff(layout)) {
    findings.error("cut-off", layout.lines.back().text,
                   "This row opens a quote and never closes it, as in a file that was cut off. "
                   "Fetch the file again, or remove the row.");
  }
  for (const Row* line : layout.badLines) {
    if (!findings.full() && !findings.hasErrorAt(line->text))
      refuseBadLine(*line, layout, findings);
  }
  if (layout.badLines.empty()) checkRowCount(layout, !header && !labelled, findings);

  Occurrences skipped;
  for (const Row* line : layout.above) {
    const bool isHeader = header && line->text.data() == header->text.data();
    if (!isHeader && line != tickers) skipped.add(line->text);
  }
  for (const Row* line : layout.skipped) skipped.add(line->text);
  if (skipped.count > 0) {
    findings.note("skipped-lines", skipped.first,
                  skipped.count == 1
                      ? "Skipped this line, which is not a row of prices."
                      : fill("Skipped {} that are not rows of prices, such as this one.",
                             {counted(skipped.count, "line")}));
  }

  Occurrences splits;
  for (const Row* row : std::span(layout.rows).subspan(1)) {
    if (row->afterBlank) splits.add(row->text);
  }
  if (!layout.count && !labelled && splits.count > 0 && splits.count + 1 < layout.rows.size()) {
    findings.note("blank-rows", splits.first,
                  "Blank lines split the rows in {}, as above this one. They are read as one "
                  "table: remove a second one.",
                  {counted(splits.count, "place")});
  }
}

}  // namespace hyperinvest
