#include "read/sheet/sheet.h"

#include <algorithm>

#include "read/sheet/columns/security.h"
#include "read/sheet/layout/checks.h"
#include "read/sheet/months/months.h"

namespace hyperinvest {

void readSheet(Text text, const ReadOptions& options, Reading& reading, Findings& findings) {
  const Layout layout = findLayout(text, options.decimal, findings);
  if (findings.failed()) return;

  Columns columns = assignRoles(layout, options.decimal, findings);
  const bool labelled = columns.labels.exist();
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

  // A counter that is chosen as a product numbers nothing.
  const auto isCounter = [&](const Product& each) {
    return each.inPlay && each.column == columns.labels.main;
  };
  if (labelled && !columns.labels.dated() && std::ranges::none_of(products, isCounter))
    checkNumbering(layout, columns.labels, findings);

  const std::vector<Series> series = readSeries(layout, columns, products, calendar, findings);
  if (findings.failed()) return;
  makeMonths(series, calendar, options, reading, findings);

  const bool fiveBare = !columns.header && !labelled && products.size() == kPuzzleWidth;
  reading.puzzleFormat = layout.count && fiveBare;
  reading.puzzleShape = layout.count || fiveBare;
}

}  // namespace hyperinvest
