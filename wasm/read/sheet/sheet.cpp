#include "read/sheet/sheet.h"

#include <algorithm>
#include <utility>

#include "core/wording.h"
#include "read/sheet/body.h"
#include "read/sheet/checks.h"
#include "read/sheet/head.h"
#include "read/sheet/layout.h"
#include "read/sheet/products.h"
#include "read/sheet/separator.h"

namespace hyperinvest {
namespace {

void keepRows(Body& body, const std::vector<uint32_t>& rows) {
  const auto width = std::ssize(body.columns);
  std::vector<double> prices;
  std::vector<uint32_t> rowStarts;
  prices.reserve(rows.size() * width);
  for (const uint32_t row : rows) {
    const auto first = body.prices.begin() + (static_cast<ptrdiff_t>(row) * width);
    prices.insert(prices.end(), first, first + width);
    rowStarts.push_back(body.rowStarts[row]);
  }
  body.prices = std::move(prices);
  body.rowStarts = std::move(rowStarts);
}

void dropUnsellable(Products& products, const Body& body, Findings& findings) {
  const auto buyBack = std::span(body.prices).last(body.columns.size());
  std::vector<std::string> dropped;
  std::erase_if(products, [&](const Product& product) {
    if (buyBack[product.slot] == kGap) dropped.push_back(product.name);
    return buyBack[product.slot] == kGap;
  });
  if (dropped.empty()) return;
  const Text lastRow = findings.lineAt(body.rowStarts.back());
  if (products.empty()) {
    findings.error("no-buy-back", lastRow,
                   "This row holds the buy-back prices, but has none for any product in play.");
  } else {
    findings.note("no-buy-back", lastRow,
                  fill("Left out, for lack of a buy-back price: {}.", {listOf(dropped)}));
  }
}

// Closes up the products' columns in the memory that the body already has.
Table tableOf(const Products& products, Body& body) {
  std::vector<double>& prices = body.prices;
  if (products.size() < body.columns.size()) {
    size_t kept = 0;
    for (size_t row = 0; row < prices.size(); row += body.columns.size()) {
      for (const Product& product : products) prices[kept++] = prices[row + product.slot];
    }
    prices.resize(kept);
  }
  return {namesOf(products), std::move(prices)};
}

}  // namespace

// The stages in their order. Each runs only if it can trust what those before it found.
void readSheet(Text text, const ReadOptions& options, Reading& reading, Findings& findings) {
  checkText(text, findings);
  if (findings.failed()) return;
  const char separator = takeSeparator(text, options.decimal, findings);
  const Head head = findHead(text, separator, findings);
  if (findings.failed()) return;
  const Layout layout = findLayout(head, findings);
  if (findings.failed()) return;

  Body body = readBody(layout, options.decimal, findings);
  const Products all = findProducts(layout, body, findings);
  reading.allProducts = namesOf(all);
  const bool rowsSound = !findings.failed();
  if (rowsSound) checkRowCount(layout, body.rowStarts.size(), findings);
  if (layout.labels.dated() && !findings.failed()) {
    const Calendar calendar = arrangeMonths(std::move(body.dates), body.rowStarts.size(),
                                            all.size() < body.columns.size(), findings);
    keepRows(body, calendar.rows);
    reading.period = calendar.period;
  }
  // A wrong shape explains more than the cells that it makes look wrong.
  if (rowsSound && findings.failed() && !layout.count) return;
  Products products = chooseProducts(all, options.products, layout, body, findings);
  if (findings.failed()) return;
  dropUnsellable(products, body, findings);
  if (findings.failed()) return;

  reading.table = tableOf(products, body);
  reading.rowStarts = std::move(body.rowStarts);
  reading.puzzleFormat = layout.count && layout.fiveBare();
  if (std::ranges::any_of(body.columns, &ColumnContent::hasGap)) {
    noteGaps(reading.table, reading.rowStarts, findings);
  }
  if (layout.count || layout.fiveBare()) {
    notePuzzleLimits(reading.table, all.size(), reading.rowStarts, findings);
  }
}

}  // namespace hyperinvest
