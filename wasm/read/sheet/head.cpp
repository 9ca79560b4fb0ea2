#include "read/sheet/head.h"

#include <algorithm>
#include <span>
#include <utility>

#include "read/cell/date.h"
#include "read/cell/number.h"
#include "read/cell/word.h"
#include "read/sheet/kinds.h"

namespace hyperinvest {
namespace {

constexpr size_t kSampleRows = 16;
constexpr size_t kKeptTitles = 32;

struct Line {
  Row row;
  RowKind kind;
  bool falseStart = false;

  bool hasPrices() const { return kind == RowKind::kPrices && !falseStart; }
  bool isLone() const { return row.filled == row.indent() + 1; }
};

using Lines = std::vector<Line>;

Lines firstLines(Text text, Head& head) {
  Lines lines;
  lines.reserve(kSampleRows + 1);
  const char* start = text.data();
  size_t priceRows = 0;
  for (Row row; priceRows < kSampleRows && takeRow(text, head.separator, row);) {
    const RowKind kind = kindOf(row, head.separator);
    if (kind == RowKind::kBlank) continue;
    if (priceRows == 0 && row.text.data() - start > kMaxSkippedBytes) break;
    if (priceRows == 0 && lines.size() == kKeptTitles) {
      head.dropped.add(lines.front().row.text);
      lines.erase(lines.begin());
    }
    lines.push_back({row, kind});
    if (kind == RowKind::kPrices) ++priceRows;
    if (lines.size() > 8 * kKeptTitles) break;
  }
  return lines;
}

// The commonest value of a field among the price rows, so that one faulty row cannot set it.
// Of two that are equally common the larger wins, since a count line is narrow.
size_t usual(std::span<const Line> lines, size_t Row::* field) {
  std::pair<ptrdiff_t, size_t> best;
  for (const Line& line : lines) {
    const auto alike = std::ranges::count_if(lines, [&](const Line& other) {
      return other.hasPrices() && other.row.*field == line.row.*field;
    });
    best = std::max(best, {alike, line.row.*field});
  }
  return best.second;
}

// Whether a line above the table only looks like a price row, as the line below it shows.
bool isFalseStart(const Line& line, const Line& below, bool underText) {
  const Text opening = line.row.opening();
  const Text label = below.row.cell(0);
  // "January 2023" over the header.
  if (!below.hasPrices()) return line.isLone() && !isNumber(opening);
  // ",-,-" under it: units, for columns that have none.
  if (underText && line.row.text.find_first_not_of("-,;|\t ") == Text::npos) return true;
  // ",7203,6758" over labelled rows, unless they have a header already.
  if (line.row.indent() == 1) {
    return !underText && (label == "0" || (!isNumber(label) && parseDate(label)));
  }
  // "Month 1 2 3", which splits like a row labelled "Month 1".
  return !isDigit(opening[0]) && parseCounter(opening) && below.row.width > line.row.width;
}

void markFalseStarts(Lines& lines) {
  for (size_t index = 0; index + 1 < lines.size(); ++index) {
    if (!lines[index].hasPrices()) continue;
    const bool underText = index > 0 && lines[index - 1].row.filled >= lines[index].row.filled;
    if (!isFalseStart(lines[index], lines[index + 1], underText)) return;
    lines[index].falseStart = true;
  }
}

size_t countPriceRows(Text text, char separator) {
  size_t rows = 0;
  for (Row row; takeRow(text, separator, row);)
    rows += kindOf(row, separator) == RowKind::kPrices ? 1 : 0;
  return rows;
}

// A lone whole number is a count, unless it can be a price beside gaps or in a table of one column.
bool isCount(const Lines& lines, size_t index, Text text, char separator) {
  const Row& row = lines[index].row;
  if (!isLoneWholeNumber(row)) return false;
  if (index + 1 == lines.size()) return true;
  const Line& next = lines[index + 1];
  if (row.indent() > next.row.indent()) return false;
  if (index == 0 || !next.hasPrices() || row.width < next.row.filled) return true;

  const Line& above = lines[index - 1];
  const bool headed = !above.hasPrices() && above.row.filled >= next.row.filled &&
                      above.row.filled <= next.row.width && !above.row.text.starts_with("```");
  if (!headed) return true;
  const auto rows = static_cast<double>(countPriceRows(spanning(next.row.text, text), separator));
  return !next.isLone() && parseNumber(row.opening(), DecimalMark::kUndecided) == rows - 1;
}

// The index of the first price row. Rows of another width belong to the table too, and will be
// refused, unless a header or a count stands between them and the rest.
size_t findStart(const Lines& lines, Text text, Head& head) {
  const size_t width = usual(lines, &Row::width);
  const size_t filled = usual(lines, &Row::filled);
  std::optional<size_t> count;
  size_t start = 0;
  for (; start < lines.size(); ++start) {
    if (isCount(lines, start, text, head.separator) &&
        (!count || filled > lines[start].row.filled)) {
      count = start;
      head.count = lines[start].row.opening();
    } else if (lines[start].hasPrices() && lines[start].row.width == width) {
      break;
    }
  }
  if (start == lines.size()) return start;

  const bool fiveWide = filled == lines[start].row.indent() + 5;
  for (size_t index = start; index-- > (count ? *count + 1 : 0);) {
    const Row& row = lines[index].row;
    if (lines[index].hasPrices() ||
        (!lines[index].falseStart && isMistypedRow(row, filled, fiveWide))) {
      start = index;
    } else if (row.filled == filled || headingOf(row.opening()) != Heading::kOther) {
      break;
    }
  }
  return start;
}

// Empty columns at the end may be padding, or products that come on sale late. Only the whole
// text can tell, except under a count, which allows no gaps.
size_t findWidth(Text text, std::span<const Line> rows, const Head& head) {
  size_t filled = usual(rows, &Row::filled);
  if (head.count) return filled;
  const size_t width = usual(rows, &Row::width);
  for (Row row; filled < width && takeRow(text, head.separator, row);) {
    if (row.width == width) filled = std::max(filled, row.filled);
  }
  return filled;
}

}  // namespace

Head findHead(Text text, char separator, Findings& findings) {
  Head head{.separator = separator};
  Lines lines = firstLines(text, head);
  for (size_t index = 0; index + 1 < lines.size(); ++index) {
    if (runsAcross(lines[index].row, lines[index + 1].row)) {
      findings.error("months-across", lines[index].row.text,
                     "The months run across the table. Transpose it: one row a month, and one "
                     "column a product.");
      return head;
    }
    if (lines[index].hasPrices() && !lines[index].isLone()) break;
  }
  markFalseStarts(lines);
  const size_t start = findStart(lines, text, head);
  if (start == lines.size()) {
    findings.error("no-prices", lines.empty() ? text.substr(0, 0) : lines[0].row.text,
                   "There are no price rows. A table has a row of prices for each month, and then "
                   "a row of buy-back prices.");
    return head;
  }

  head.width = findWidth(text, std::span(lines).subspan(start), head);
  head.body = spanning(lines[start].row.text, text);
  for (size_t index = 0; index < lines.size(); ++index) {
    Row& row = lines[index].row;
    if (index < start) {
      if (!head.count || row.opening().data() != head.count->data()) {
        head.above.push_back(std::move(row));
      }
    } else if (lines[index].hasPrices() && row.filled <= head.width && row.width >= head.width) {
      head.sample.push_back(std::move(row));
    }
  }
  return head;
}

}  // namespace hyperinvest
