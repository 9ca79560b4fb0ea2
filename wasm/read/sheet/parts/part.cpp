#include "read/sheet/parts/part.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "read/sheet/columns/decimal_mark.h"
#include "read/sheet/layout/checks.h"
#include "read/sheet/parts/security.h"
#include "read/sheet/parts/side_by_side.h"

namespace hyperinvest {
namespace {

// Each of several files may have its own decimal mark, so there a choice settles only a doubt.
Parts partsOf(const File& file, Layout layout, DecimalMark chosen, bool joined,
              Findings& findings) {
  Columns columns = assignRoles(layout);
  columns.mark = chosen != DecimalMark::kUndecided && !joined
                     ? chosen
                     : decideDecimalMark(layout, columns, chosen, findings);
  if (joined && !columns.labels.dated()) {
    findings.error("no-dates", file.path,
                   "{} has no dates. Files are joined by date, so each needs a column of them.",
                   {file.quoted()});
  }
  SideBySide series = splitSideBySide(layout, columns);
  std::erase(layout.above, series.tickerLine);
  checkRows(layout, columns.header, columns.labels.exist(), findings);

  Parts parts;
  for (auto& [ticker, own] : series.all) {
    Part& part = parts.emplace_back(Part{&file, ticker, std::move(own)});
    part.columns = assignRoles(part.layout);
    part.columns.mark = columns.mark;
    part.besideOthers = true;
  }
  if (parts.empty()) parts.push_back({&file, file.name(), std::move(layout), std::move(columns)});
  return parts;
}

}  // namespace

Parts readParts(const std::vector<File>& files, DecimalMark chosen, Findings& findings) {
  std::vector<Layout> layouts;
  layouts.reserve(files.size());
  for (const File& file : files) layouts.push_back(findLayout(file.text, chosen, findings));
  if (findings.failed()) return {};

  Parts parts;
  for (size_t index = 0; index < files.size(); ++index) {
    std::ranges::move(
        partsOf(files[index], std::move(layouts[index]), chosen, files.size() > 1, findings),
        std::back_inserter(parts));
  }
  for (Part& part : parts) {
    noteGuesses(part.layout, part.columns, findings);
    part.calendar = readCalendar(part.layout, part.columns, findings);
    std::vector<const Row*> rowsInTime(part.calendar.moments.size());
    std::ranges::transform(part.calendar.moments, rowsInTime.begin(), &Moment::row);
    findSecurities(part.layout, rowsInTime, part.columns);
  }
  return parts;
}

}  // namespace hyperinvest
