#include "read/sheet/sheet.h"

#include <algorithm>

#include "read/sheet/columns/security.h"
#include "read/sheet/layout/checks.h"
#include "read/sheet/months.h"

namespace hyperinvest {

void readSheet(Text text, const ReadOptions& options, Reading& reading, Findings& findings) {
  const Layout layout = findLayout(text, options.decimal, findings);
  if (findings.failed()) return;

  Columns columns = assignRoles(layout, options.decimal, findings);
  const bool labelled = std::ranges::any_of(columns.all, &Column::isLabel);
  checkRows(layout, columns.header, labelled, findings);
  Calendar calendar = readCalendar(layout, columns, findings);
  std::vector<const Row*> rowsInTime(calendar.moments.size());
  std::ranges::transform(calendar.moments, rowsInTime.begin(), &Moment::row);
  findSecurities(layout, rowsInTime, columns);

  const Products products = findProducts(layout, columns, options.products, findings);
  for (const Product& product : products) {
    reading.allProducts.push_back(product.name);
    if (product.column->isLeftOut())
      reading.leftOut.push_back({product.name, reasonOf(product.column->leftOutAs)});
  }

  const std::vector<Series> series = readSeries(layout, columns, products, calendar, findings);
  if (findings.failed()) return;
  makeMonths(series, calendar, options, reading, findings);

  const bool fiveBare = !columns.header && !labelled && products.size() == kPuzzleWidth;
  reading.puzzleFormat = layout.count && fiveBare;
  reading.puzzleShape = layout.count || fiveBare;
}

}  // namespace hyperinvest
