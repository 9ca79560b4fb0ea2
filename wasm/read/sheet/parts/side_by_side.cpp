#include "read/sheet/parts/side_by_side.h"

#include <algorithm>

namespace hyperinvest {
namespace {

// From a first column to just before a last.
struct Range {
  size_t begin;
  size_t end;

  std::span<const Cell> of(const Row& row) const {
    const size_t size = row.cells.size();
    return std::span(row.cells).first(std::min(end, size)).subspan(std::min(begin, size));
  }
};

bool repeatsDates(const Column& column, const Column& dates) {
  if (column.content != Content::kDates && column.content != Content::kDatesAsNumbers) return false;
  const bool bothUnnamed = dates.name.empty() && column.content == Content::kDates;
  return column.varies && (&column == &dates || bothUnnamed || repeatsHeading(column, dates));
}

// A series begins at its dates; or, if the first has its prices before its dates, ends at them.
std::vector<Range> rangesOf(const Columns& columns) {
  std::vector<size_t> dates;
  bool pricesFirst = false;
  bool pricesSince = false;
  for (const Column& column : columns.all) {
    pricesSince = pricesSince || column.holdsPrices();
    if (!repeatsDates(column, *columns.labels.main) || !(pricesSince || dates.empty())) continue;
    if (dates.empty()) pricesFirst = pricesSince;
    dates.push_back(column.index);
    pricesSince = false;
  }
  const bool endAtDates = pricesFirst && !pricesSince;
  if (!pricesFirst && !pricesSince && !dates.empty()) dates.pop_back();

  std::vector<Range> ranges{{0, columns.all.size()}};
  for (size_t index = 1; index < dates.size(); ++index) {
    ranges.back().end = endAtDates ? dates[index - 1] + 1 : dates[index];
    ranges.push_back({ranges.back().end, columns.all.size()});
  }
  return ranges;
}

bool isFilled(const Cell& cell) { return !cell.is(Kind::kEmpty); }

// The last line above the header that has one cell for each series.
const Row* tickerLineOf(const Layout& layout, const Row* header, std::span<const Range> ranges) {
  const Row* tickers = nullptr;
  for (const Row* line : layout.above) {
    if (header && line->text.data() == header->text.data()) break;
    const auto hasOne = [&](Range each) {
      return std::ranges::count_if(each.of(*line), isFilled) == 1;
    };
    if (std::ranges::all_of(ranges, hasOne)) tickers = line;
  }
  return tickers;
}

Row partOf(const Row& row, Range range) {
  std::vector<Text> texts;
  for (const Cell& cell : range.of(row)) texts.push_back(cell.text);
  return {spanning(texts.front(), texts.back()), texts, texts.size()};
}

// A series that is shorter than the others leaves its cells empty, though a remark may go on.
Layout partOf(const Layout& whole, const Columns& columns, Range range) {
  Layout part{{whole.separator, range.end - range.begin}};
  for (const Row& header : whole.headers) part.headers.push_back(partOf(header, range));
  for (const Row* row : whole.rows) {
    const auto hasValue = [&](const Column& each) {
      return each.role != Role::kNone && !row->cells[each.index].isMissing();
    };
    if (std::ranges::any_of(std::span(columns.all).subspan(range.begin, part.width), hasValue))
      part.lines.push_back(partOf(*row, range));
  }
  for (const Row& line : part.lines) part.rows.push_back(&line);
  const auto& first = part.lines[0].cells;
  const size_t date = std::ranges::find(first, Kind::kDate, &Cell::kind) - first.begin();
  if (date < first.size()) part.dateColumn = date;
  return part;
}

}  // namespace

SideBySide splitSideBySide(const Layout& layout, const Columns& columns) {
  if (columns.labels.form != Labels::Form::kDates) return {};
  const std::vector<Range> ranges = rangesOf(columns);
  if (ranges.size() < 2) return {};
  SideBySide series{.tickerLine = tickerLineOf(layout, columns.header, ranges)};
  for (const Range range : ranges) {
    const Text ticker =
        series.tickerLine ? std::ranges::find_if(range.of(*series.tickerLine), isFilled)->text : "";
    series.all.emplace_back(nameIn(ticker), partOf(layout, columns, range));
  }
  return series;
}

}  // namespace hyperinvest
