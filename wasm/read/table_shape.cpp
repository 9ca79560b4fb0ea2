#include "read/table_shape.h"

#include <algorithm>
#include <array>

#include "read/files.h"
#include "read/puzzle.h"
#include "read/sheet/layout/layout.h"
#include "read/sheet/rewrap.h"

namespace hyperinvest {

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
  const auto offsetOf = [&](Text piece) {
    return static_cast<uint32_t>(piece.data() - table.data());
  };
  const std::vector<File> files = filesIn(table);
  Text text = files[0].text;
  for (const File& file : files) {
    if (!file.path.empty() && offsetOf(file.path) <= cursor) text = file.text;
  }
  Findings findings(text);
  const Layout layout = findLayout(text, DecimalMark::kUndecided, findings);
  if (layout.rows.empty()) return std::nullopt;

  const auto fits = [&](const Row& row) { return row.fits(layout.width) && row.values() > 0; };
  const Row* last = layout.rows.back();
  if (!layout.badLines.empty()) last = std::max(last, layout.badLines.back());
  const std::vector<int> lines =
      linesOf(table, std::array{offsetOf(layout.rows[0]->text), offsetOf(last->text)});
  return RowsFit{std::ranges::any_of(split(rows, layout.separator), fits), lines[0], lines[1]};
}

}  // namespace hyperinvest
