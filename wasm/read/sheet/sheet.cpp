#include "read/sheet/sheet.h"

#include <algorithm>

#include "core/wording.h"
#include "read/sheet/months/months.h"
#include "read/sheet/months/thin.h"
#include "read/sheet/series/choice.h"

namespace hyperinvest {
namespace {

// "Jan 2020–Mar 2024", or "rows 1–37".
std::string nameOf(const Cover& cover, bool dated) {
  if (!cover.first) return "";
  const int first = cover.first->month;
  const int last = cover.last->month;
  if (dated) return fill("{}–{}", {nameOfMonth(first), nameOfMonth(last)});
  return fill("rows {}–{}", {std::to_string(first + 1), std::to_string(last + 1)});
}

void listProducts(const Products& products, std::span<const Prices> prices, Reading& reading) {
  for (const Product& product : products) {
    reading.allProducts.push_back(product.name);
    if (!product.column->isLeftOut()) continue;
    reading.leftOut.push_back({product.name, reasonOf(product.column->leftOutAs)});
    if (product.inPlay) ++reading.leftOutButChosen;
  }
  for (const Prices& each : prices) {
    for (const Cover& cover : each.covers)
      reading.covers.push_back(nameOf(cover, each.part->calendar.dated));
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

  std::vector<Prices> prices;
  for (const Part& part : parts)
    prices.push_back(readPrices(part, productsOf(part, products), findings));
  listProducts(products, prices, reading);
  if (findings.failed()) {
    // Without a period to go by, every price matters.
    for (const Prices& each : prices)
      reportFaults(each.series, [](auto&&...) { return true; }, findings);
    return;
  }

  const auto wide = cut(thin(std::move(prices), findings), findings);
  if (const auto span = wide ? choosePeriod(*wide, options, findings) : std::nullopt)
    makeMonths(*wide, *span, reading, findings);
}

}  // namespace hyperinvest
