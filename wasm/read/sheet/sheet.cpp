#include "read/sheet/sheet.h"

#include <algorithm>

#include "core/wording.h"
#include "read/sheet/months/months.h"
#include "read/sheet/series/choice.h"

namespace hyperinvest {
namespace {

// "Jan 2020–Mar 2024", or "rows 1–37".
std::string coverOf(const Product& product) {
  if (!product.first) return "";
  const int first = product.first->month;
  const int last = product.last->month;
  if (product.part->calendar.dated) return fill("{}–{}", {nameOfMonth(first), nameOfMonth(last)});
  return fill("rows {}–{}", {std::to_string(first + 1), std::to_string(last + 1)});
}

void listProducts(const Products& products, Reading& reading) {
  for (const Product& product : products) {
    reading.allProducts.push_back(product.name);
    reading.covers.push_back(coverOf(product));
    if (product.column->isLeftOut())
      reading.leftOut.push_back({product.name, reasonOf(product.column->leftOutAs)});
  }
}

}  // namespace

void readSheet(const std::vector<File>& files, const ReadOptions& options, Reading& reading,
               Findings& findings) {
  Parts parts = readParts(files, options.decimal, findings);
  if (parts.empty()) return;
  const Layout& layout = parts[0].layout;
  const Labels& labels = parts[0].columns.labels;
  reading.period.dated = labels.dated();

  Products products = findProducts(parts, findings);
  const bool fiveBare =
      !parts[0].columns.header && !labels.exist() && products.size() == kPuzzleWidth;
  reading.puzzleFormat = layout.count && fiveBare;
  reading.puzzleShape = layout.count || fiveBare;

  chooseProducts(parts, options.products, products, findings);
  // A counter that is chosen as a product numbers nothing.
  const auto isCounter = [&](const Product& each) {
    return each.inPlay && each.column == labels.main;
  };
  if (labels.exist() && !labels.dated() && std::ranges::none_of(products, isCounter))
    checkNumbering(layout, labels, findings);

  const std::vector<Series> series = readSeries(parts, products, findings);
  listProducts(products, reading);
  // Without a period to go by, every price matters.
  if (findings.failed()) return reportFaults(series, [](auto&&...) { return true; }, findings);

  const Calendar joined = parts.size() > 1 ? joinCalendars(parts) : Calendar{};
  const Calendar& calendar = parts.size() > 1 ? joined : parts[0].calendar;
  if (const auto span = choosePeriod(parts, calendar, options, findings))
    makeMonths(series, calendar, *span, reading, findings);
}

}  // namespace hyperinvest
