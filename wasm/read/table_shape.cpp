#include "read/table_shape.h"

#include <algorithm>
#include <array>

#include "core/wording.h"
#include "read/files.h"
#include "read/puzzle.h"
#include "read/sheet/layout/layout.h"
#include "read/sheet/parts/calendar.h"
#include "read/sheet/rewrap.h"

namespace hyperinvest {

namespace {

struct Later {
  size_t newest;  // Where the table's newest row stands.
  int months;     // From that to the first of the rows.
};

// Nothing unless the rows are all later. They are read with the table, so that both have the same
// order of day and month.
std::optional<Later> laterThan(Text table, Text rows) {
  const std::string both = fill("{}\n{}", {table, rows});
  Findings findings(both);
  const Layout layout = findLayout(both, DecimalMark::kUndecided, findings);
  if (layout.rows.empty()) return std::nullopt;
  const Calendar calendar = readCalendar(layout, assignRoles(layout), findings);
  const auto isOwn = [&](const Moment& each) {
    return findings.offsetOf(each.row->text) < table.size();
  };
  const auto& all = calendar.moments;
  const auto added = std::ranges::find_if_not(all, isOwn);
  const bool later = calendar.dated && added != all.begin() && added != all.end() &&
                     added[-1].day < added->day && std::none_of(added, all.end(), isOwn);
  if (!later) return std::nullopt;
  return Later{findings.offsetOf(added[-1].row->text), added->month - added[-1].month};
}

std::string headerOf(const Layout& layout) {
  std::string header;
  for (const Row& line : layout.headers) {
    for (const Cell& cell : line.cells) header += cell.text;
  }
  return header;
}

std::optional<RowsFit> fitIn(Text file, Text table, Text rows, Text header) {
  Findings findings(table);
  const Layout layout = findLayout(file, DecimalMark::kUndecided, findings);
  if (layout.rows.empty() || (!header.empty() && header != headerOf(layout))) return std::nullopt;

  const Row* first = layout.rows[0];
  const Row* last = layout.rows.back();
  if (!layout.badLines.empty()) last = std::max(last, layout.badLines.back());
  const auto offsetOf = [&](const Row* row) -> uint32_t { return findings.offsetOf(row->text); };
  const std::vector<int> lines = linesOf(table, std::array{offsetOf(first), offsetOf(last)});
  const auto fits = [&](const Row& row) { return row.fits(layout.width) && row.values() > 0; };
  RowsFit fit{std::ranges::any_of(split(rows, layout.separator), fits), lines[0], lines[1]};
  if (const auto later = fit.fits ? laterThan(spanning(file, last->text), rows) : std::nullopt) {
    const bool newestFirst = first != last && file.data() + later->newest == first->text.data();
    fit.laterAfterLine = newestFirst ? fit.firstLine - 1 : fit.lastLine;
    fit.carryOn = later->months <= 1;
  }
  return fit;
}

}  // namespace

TableShape tableShapeOf(Text text) {
  if (readPuzzle(text) || rewrapped(text) || !filesIn(text).back().path.empty())
    return {.whole = true};
  Findings findings(text);
  const Layout layout =
      checkText(text, findings) ? findLayout(text, DecimalMark::kUndecided, findings) : Layout{};
  if (layout.rows.empty()) return {.error = findings.errors(text).front().message};

  const size_t rows = layout.rows.size() + layout.badLines.size();
  // In one bare column, the first price only looks like a count; and two numbers are not a table.
  if (layout.count && layout.width == 1 && layout.count->value + 1 != static_cast<double>(rows)) {
    return {!layout.headers.empty(), rows > 1 ? rows + 1 : 1};
  }
  if (layout.headers.empty()) return {layout.count || findings.failed(), rows};
  const uint32_t start = findings.offsetOf(layout.rows[0]->text);
  return {true, rows, linesOf(text, std::array{start})[0] - 1, headerOf(layout)};
}

std::optional<RowsFit> rowsFitOf(Text table, std::optional<size_t> cursor, Text rows, Text header) {
  const std::vector<File> files = filesIn(table);
  if (cursor || files.size() == 1) {
    const auto hasCursor = [&](const File& each) {
      return spanning(table, each.text).size() > cursor;
    };
    const File& file = *std::find_if(files.begin(), files.end() - 1, hasCursor);
    const auto fit = fitIn(file.text, table, rows, header);
    if (fit || header.empty()) return fit;
  }
  std::vector<RowsFit> fits;
  for (const File& file : files) {
    if (const auto fit = fitIn(file.text, table, rows, header)) fits.push_back(*fit);
  }
  if (fits.empty()) return std::nullopt;
  if (fits.size() == 1 && !header.empty()) return fits[0];
  if (std::ranges::count_if(fits, &RowsFit::carryOn) == 1)
    return *std::ranges::find_if(fits, &RowsFit::carryOn);
  fits.back().fileUnsure = std::ranges::any_of(fits, &RowsFit::fits);
  return fits.back();
}

}  // namespace hyperinvest
