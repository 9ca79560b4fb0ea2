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

// At each repeated date column, a series begins; or, if it has its prices first, ends.
std::vector<Range> rangesOf(const Columns& columns) {
  const std::span all = columns.all;
  const auto hasPrices = [&](size_t begin, size_t end) {
    return std::ranges::any_of(all.subspan(begin, end - begin), &Column::holdsPrices);
  };
  std::vector<size_t> dates;
  for (const Column& column : all) {
    if (columns.labels.form == Labels::Form::kDates && repeatsDates(column, *columns.labels.main) &&
        (dates.empty() || hasPrices(dates.back(), column.index))) {
      dates.push_back(column.index);
    }
  }

  std::vector<Range> ranges{{0, all.size()}};
  const auto splitAt = [&](size_t column) {
    ranges.back().end = column;
    ranges.push_back({column, all.size()});
  };
  if (dates.size() < 2) return ranges;
  if (hasPrices(0, dates.front()) && !hasPrices(dates.back(), all.size())) {
    for (const size_t date : std::span(dates).first(dates.size() - 1)) splitAt(date + 1);
  } else {
    for (const size_t date : std::span(dates).subspan(1)) {
      if (hasPrices(date, all.size())) splitAt(date);
    }
  }
  return ranges;
}

bool isFilled(const Cell& cell) { return !cell.is(Kind::kEmpty); }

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

const Row* tickerLineOf(const Layout& layout, const Columns& columns) {
  const std::vector<Range> ranges = rangesOf(columns);
  const Row* tickers = nullptr;
  for (const Row* line : layout.above) {
    if (columns.header && line->text.data() == columns.header->text.data()) break;
    const auto hasOne = [&](Range each) {
      return std::ranges::count_if(each.of(*line), isFilled) == 1;
    };
    if (ranges.size() > 1 && std::ranges::all_of(ranges, hasOne)) tickers = line;
  }
  return tickers;
}

std::vector<Side> splitSideBySide(const File& file, Layout layout, Columns columns) {
  const std::vector<Range> ranges = rangesOf(columns);
  std::vector<Side> sides;
  if (ranges.size() == 1) {
    sides.push_back({&file, true, file.name(), std::move(layout), std::move(columns)});
    return sides;
  }
  const Row* tickers = tickerLineOf(layout, columns);
  for (const Range range : ranges) {
    const Text ticker = tickers ? std::ranges::find_if(range.of(*tickers), isFilled)->text : "";
    sides.push_back({&file, false, nameIn(ticker), partOf(layout, columns, range)});
    sides.back().columns = assignRoles(sides.back().layout);
  }
  return sides;
}

}  // namespace hyperinvest
