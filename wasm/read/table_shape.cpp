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

// Where the table's newest row stands, if the rows are all later. They are read together, so that
// both have the same order of day and month.
std::optional<size_t> newestBefore(Text table, Text rows) {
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
  return later ? std::optional(findings.offsetOf(added[-1].row->text)) : std::nullopt;
}

std::optional<RowsFit> fitIn(Text file, Text table, Text rows) {
  Findings findings(table);
  const Layout layout = findLayout(file, DecimalMark::kUndecided, findings);
  if (layout.rows.empty()) return std::nullopt;

  const Row* first = layout.rows[0];
  const Row* last = layout.rows.back();
  if (!layout.badLines.empty()) last = std::max(last, layout.badLines.back());
  const auto offsetOf = [&](const Row* row) -> uint32_t { return findings.offsetOf(row->text); };
  const std::vector<int> lines = linesOf(table, std::array{offsetOf(first), offsetOf(last)});
  const auto fits = [&](const Row& row) { return row.fits(layout.width) && row.values() > 0; };
  RowsFit fit{std::ranges::any_of(split(rows, layout.separator), fits), lines[0], lines[1]};
  if (const auto newest =
          fit.fits ? newestBefore(spanning(file, last->text), rows) : std::nullopt) {
    const bool newestFirst = first != last && file.data() + *newest == first->text.data();
    fit.laterAfterLine = newestFirst ? fit.firstLine - 1 : fit.lastLine;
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
  return {layout.count || !layout.headers.empty() || findings.failed(), rows};
}

std::optional<RowsFit> rowsFitOf(Text table, size_t cursor, Text rows) {
  const std::vector<File> files = filesIn(table);
  const File* atCursor = files.data();
  for (const File& file : files) {
    if (file.path.data() <= table.data() + cursor) atCursor = &file;
  }
  const auto own = fitIn(atCursor->text, table, rows);
  if (own && own->laterAfterLine) return own;
  for (const File& file : files) {
    const auto other = &file == atCursor ? std::nullopt : fitIn(file.text, table, rows);
    if (other && other->laterAfterLine) return other;
  }
  return own;
}

}  // namespace hyperinvest
