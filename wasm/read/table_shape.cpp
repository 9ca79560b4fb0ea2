#include "read/table_shape.h"

#include "read/files.h"
#include "read/puzzle.h"
#include "read/reader.h"
#include "read/sheet/layout/layout.h"
#include "read/sheet/rewrap.h"

namespace hyperinvest {

TableShape tableShapeOf(Text text) {
  if (readPuzzle(text) || rewrapped(text) || !filesIn(text).back().path.empty())
    return {.whole = true};
  Findings findings(text);
  checkText(text, findings);
  const Layout layout =
      findings.failed() ? Layout{} : findLayout(text, DecimalMark::kUndecided, findings);
  if (layout.rows.empty()) return {.error = findings.errors(text).front().message};

  const size_t rows = layout.rows.size() + layout.badLines.size();
  // In one bare column, the first price only looks like a count; and two numbers are no table.
  if (layout.count && layout.width == 1 && layout.count->value + 1 != static_cast<double>(rows)) {
    return {!layout.headers.empty(), rows > 1 ? rows + 1 : 1};
  }
  return {layout.count || !layout.headers.empty() || findings.failed(), rows};
}

}  // namespace hyperinvest
