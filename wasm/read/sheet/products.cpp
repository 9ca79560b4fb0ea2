#include "read/sheet/products.h"

#include <algorithm>

#include "core/table.h"
#include "core/wording.h"
#include "read/sheet/header.h"

namespace hyperinvest {
namespace {

Text headerCell(const Layout& layout, size_t slot) {
  return layout.header ? layout.header->cell(layout.columns[slot]) : layout.body.substr(0, 0);
}

void tellApart(Products& products, const Layout& layout, Findings& findings) {
  std::vector<std::string> written;
  std::vector<std::string> taken;
  Tally renamed;
  for (Product& product : products) {
    written.push_back(folded(product.name));
    const std::string name = product.name;
    auto number = std::max<ptrdiff_t>(2, std::ranges::count(written, written.back()));
    while (std::ranges::count(taken, folded(product.name)) > 0) {
      product.name = fill("{} ({})", {name, std::to_string(number++)});
    }
    taken.push_back(folded(product.name));
    if (product.name != name) renamed.add(headerCell(layout, product.slot));
  }
  if (renamed.count == 0) return;
  findings.note(
      "repeated-name", renamed.first,
      fill("Repeated names such as {} are numbered to tell them apart.", {quote(renamed.first)}));
}

void noteColumnsWithoutPrices(const Layout& layout, const Body& body, Findings& findings) {
  std::vector<std::string> names;
  Tally leftOut;
  for (size_t slot = 0; slot < body.columns.size(); ++slot) {
    const ColumnContent& column = body.columns[slot];
    const Text name = headerCell(layout, slot);
    const Text shown = name.empty() && !column.faults.empty() ? column.faults[0] : name;
    if (column.hasPrice || shown.empty()) continue;
    leftOut.add(shown);
    names.push_back(name.empty() ? "column " + std::to_string(layout.columns[slot] + 1)
                                 : nameIn(name));
  }
  if (leftOut.count == 0) return;
  findings.note("no-price-column", leftOut.first,
                fill("Left out, for holding no price at all: {}.", {listOf(names)}));
}

std::string faultIn(Text cell, DecimalMark mark) {
  const auto number = parseNumber(cell, mark);
  Text pattern = "{} is not a price. A price is a positive number.";
  if (isGap(cell)) {
    pattern = "{} is not a price, and a table with a count line has no gaps.";
  } else if (number) {
    pattern = *number <= 0 ? "{} is not a price. A price is above zero."
                           : "{} is out of range. A price is from 1e-9 to 1e12.";
  } else if (isNumber(cell)) {
    pattern = mark == DecimalMark::kComma ? "{} does not fit this table's decimal comma."
                                          : "{} does not fit this table's decimal point.";
  }
  return fill(pattern, {cell.empty() ? "An empty cell" : quote(cell)});
}

void refuseFaults(const ColumnContent& column, DecimalMark mark, Findings& findings) {
  for (const Text cell : column.faults) findings.error("bad-price", cell, faultIn(cell, mark));
}

Products wantedOf(const Products& all, const std::vector<std::string>& wanted, Findings& findings) {
  if (wanted.empty()) findings.optionError("no-products", "Choose at least one product.");
  std::vector<std::string> keys;
  for (const Product& product : all) keys.push_back(folded(product.name));
  std::vector<int> asked(all.size());
  for (const std::string& name : wanted) {
    const size_t index = std::ranges::find(keys, folded(name)) - keys.begin();
    if (index < all.size()) {
      ++asked[index];
    } else {
      findings.optionError("unknown-product", fill("The table has no product {}. It has {}.",
                                                   {quote(name), listOf(namesOf(all))}));
    }
  }
  Products chosen;
  for (size_t index = 0; index < all.size(); ++index) {
    if (asked[index] > 0) chosen.push_back(all[index]);
  }
  return chosen;
}

}  // namespace

Products findProducts(const Layout& layout, const Body& body, Findings& findings) {
  const size_t count = std::ranges::count_if(body.columns, &ColumnContent::hasPrice);
  const Text firstRow = findings.lineAt(findings.offsetOf(layout.body));
  if (count > kMaxProducts) {
    findings.error("too-many-products", firstRow,
                   fill("The table has {}, and the limit is 1,000.", {counted(count, "product")}));
    return {};
  }
  if (count == 0) {
    for (const ColumnContent& column : body.columns) refuseFaults(column, body.mark, findings);
    if (!findings.failed()) findings.error("no-prices", firstRow, "No column holds prices.");
    return {};
  }

  Products products;
  for (size_t slot = 0; slot < body.columns.size(); ++slot) {
    if (!body.columns[slot].hasPrice) continue;
    std::string name = nameIn(headerCell(layout, slot));
    if (!layout.header && count == kPuzzleProducts.size()) name = kPuzzleProducts[products.size()];
    if (name.empty()) name = "product " + std::to_string(products.size() + 1);
    products.push_back({name, slot});
  }
  if (layout.header) tellApart(products, layout, findings);
  noteColumnsWithoutPrices(layout, body, findings);
  return products;
}

Products chooseProducts(const Products& all, const std::optional<std::vector<std::string>>& wanted,
                        const Layout& layout, const Body& body, Findings& findings) {
  if (all.empty()) return {};
  if (!wanted && layout.oneSecurity && all.size() > 1) {
    findings.error("one-security", *layout.oneSecurity,
                   "Open, High, Low and Close are prices of one security, not four products. "
                   "Choose the product to use, such as Close.");
    return {};
  }
  Products chosen = wanted ? wantedOf(all, *wanted, findings) : all;
  for (const Product& product : chosen)
    refuseFaults(body.columns[product.slot], body.mark, findings);
  return chosen;
}

std::string listOf(std::span<const std::string> names) {
  constexpr size_t kShown = 6;
  std::string list;
  for (const std::string& name : names.first(std::min(names.size(), kShown))) {
    list += (list.empty() ? "" : ", ") + quote(name);
  }
  if (names.size() <= kShown) return list;
  return fill("{} and {} more", {list, std::to_string(names.size() - kShown)});
}

std::vector<std::string> namesOf(const Products& products) {
  std::vector<std::string> names;
  for (const Product& product : products) names.push_back(product.name);
  return names;
}

}  // namespace hyperinvest
