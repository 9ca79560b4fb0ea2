#include "read/sheet/series/products.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/table.h"
#include "core/wording.h"

namespace hyperinvest {
namespace {

// With the columns that are left out.
constexpr size_t kMaxChoices = 8 * kMaxProducts;

// "Tea", or if that is taken, "Tea (2)".
std::string unusedName(const std::string& wish, std::map<std::string, int>& uses) {
  int& number = uses[folded(wish)];
  std::string name = wish;
  while (uses[folded(name)] > 0) name = fill("{} ({})", {wish, std::to_string(++number)});
  uses[folded(name)] = 1;
  return name;
}

Products ofColumns(const Layout& layout, const Columns& columns, Findings& findings) {
  const size_t count = std::ranges::count(columns.all, Role::kPrice, &Column::role);
  const bool anyLeftOut =
      std::ranges::any_of(columns.all, [](const Column& each) { return each.isLeftOut(); });
  Products products;
  std::map<std::string, int> taken;
  Occurrences repeated;
  for (const Column& column : columns.all) {
    if (column.role != Role::kPrice) continue;
    std::string wish = nameIn(column.name);
    if (wish.empty()) wish = "product " + std::to_string(products.size() + 1);
    const std::string name = unusedName(wish, taken);
    if (name != wish && column.ticker.empty()) repeated.add(placeOf(column, layout));
    const bool ofPuzzle = !columns.header && count == kPuzzleWidth;
    const std::string ownName = ofPuzzle ? std::string(kPuzzleProducts[products.size()]) : name;
    // A security's close is not silver, but answers to that name.
    products.push_back({anyLeftOut ? name : ownName, &column, {}, ownName});
  }
  if (repeated.count > 0) {
    findings.note("repeated-name", repeated.first,
                  "Repeated names such as {} are numbered to tell them apart.",
                  {quote(repeated.first)});
  }
  return products;
}

// Each column's product once for each symbol, in the order in which those first appear.
Products ofSymbols(const Products& ofColumns, const Column& symbols, const Layout& layout) {
  Products products;
  std::set<Text> seen;
  for (const Row* row : layout.rows) {
    const Text symbol = row->cells[symbols.index].text;
    if (seen.size() > kMaxProducts || products.size() > kMaxChoices) break;
    if (!seen.insert(symbol).second) continue;
    for (Product product : ofColumns) {
      product.symbol = symbol;
      products.push_back(product);
    }
  }
  return products;
}

// A symbol or a ticker names its one price in play, and goes before the names of its other columns.
std::string nameWithTicker(const Product& product, bool onlyPrice) {
  const Column& column = *product.column;
  std::string ticker = product.symbol.empty() ? column.ticker : nameIn(product.symbol);
  if (ticker.empty()) return product.name;
  if (!column.isLeftOut() && (product.symbol.empty() || onlyPrice)) return ticker;
  const auto field = std::ranges::find_if(
      column.headings, [&](Text each) { return !each.empty() && nameIn(each) != ticker; });
  const bool underTicker = product.symbol.empty() && field != column.headings.end();
  return fill("{} {}", {ticker, underTicker ? nameIn(*field) : product.name});
}

void nameByTicker(Products& products, const Columns& columns) {
  const auto prices = std::ranges::count_if(columns.all, [](const Column& column) {
    return column.role == Role::kPrice && !column.isLeftOut();
  });
  std::map<std::string, int> taken;
  for (Product& each : products) each.name = unusedName(nameWithTicker(each, prices == 1), taken);
}

// A product answers to its name. Failing that, all that have the heading answer, or if some of
// them are in play by default, those. Last come the numbered names, which are then kept.
void choose(const std::string& wanted, Products& products, Findings& findings) {
  const std::string key = folded(wanted);
  const auto isWanted = [&](Text name) { return !key.empty() && folded(name) == key; };
  const auto byName = [&](const Product& each) { return isWanted(each.name); };
  const auto byHeading = [&](const Product& each) {
    return isWanted(each.symbol) || std::ranges::any_of(each.column->headings, isWanted, nameIn);
  };
  const auto byDefault = [&](const Product& each) {
    return !each.column->isLeftOut() && byHeading(each);
  };
  const auto byNumber = [&](Product& each) {
    if (isWanted(each.numberedName) && each.symbol.empty()) each.name = each.numberedName;
    return isWanted(each.numberedName);
  };
  const auto found = [&](auto answers) {
    bool any = false;
    for (Product& each : products) {
      if (answers(each)) any = each.inPlay = true;
    }
    return any;
  };
  if (found(byName) || found(byDefault) || found(byHeading) || found(byNumber)) return;

  std::vector<std::string> names;
  for (const Product& each : products) names.push_back(each.name);
  findings.optionError("unknown-product", "The table has no product {}. It has {}.",
                       {quote(wanted), listOf(names)});
}

// One note for each reason.
void noteLeftOut(const Products& products, const Layout& layout, const Columns& columns,
                 Findings& findings) {
  struct Group {
    Text place;
    std::vector<std::string> names;
  };
  std::map<Text, Group> byReason;
  const auto add = [&](Text reason, const Column& column, const std::string& name) {
    Group& group = byReason[reason];
    if (group.names.empty()) group.place = placeOf(column, layout);
    group.names.push_back(name);
  };
  for (const Product& each : products) {
    if (!each.inPlay && each.column->isLeftOut())
      add(reasonOf(each.column->leftOutAs), *each.column, each.name);
  }
  constexpr Text kNoPrices = "holding no price at all";
  for (const Column& column : columns.all) {
    if (column.role != Role::kNone || placeOf(column, layout).empty()) continue;
    add(kNoPrices, column,
        column.name.empty() ? "column " + std::to_string(column.index + 1) : nameIn(column.name));
  }
  for (const auto& [reason, group] : byReason) {
    findings.note(reason == kNoPrices ? "no-price-column" : "left-out", group.place,
                  "Left out, as {}: {}.", {reason, listOf(group.names)});
  }
}

}  // namespace

Products findProducts(const Layout& layout, const Columns& columns,
                      const std::optional<std::vector<std::string>>& wanted, Findings& findings) {
  Products products = ofColumns(layout, columns, findings);
  if (const Column* symbols = columns.with(Role::kSymbol))
    products = ofSymbols(products, *symbols, layout);
  const Text top = columns.header ? columns.header->text : layout.rows[0]->text;
  const size_t byDefault = std::ranges::count_if(
      products, [](const Product& each) { return !each.column->isLeftOut(); });
  if (byDefault > kMaxProducts || products.size() > kMaxChoices) {
    findings.error("too-many-products", layout.rows[0]->text,
                   "The table has more products than the limit of 1,000.");
    return {};
  }
  nameByTicker(products, columns);

  if (wanted && !products.empty()) {
    if (wanted->empty()) findings.optionError("no-products", "Choose at least one product.");
    for (const std::string& name : *wanted) choose(name, products, findings);
  } else if (columns.closeUnknown) {
    findings.error("one-security", top,
                   "These are the open, high, low and close of one security, not four products, "
                   "and nothing tells which is the close. Choose the column to use.");
  } else if (byDefault == 0 && !products.empty()) {
    findings.error("one-security", top,
                   "No column seems to hold prices, as opposed to volumes or changes. Choose the "
                   "column to use.");
  } else {
    for (Product& each : products) each.inPlay = !each.column->isLeftOut();
  }
  noteLeftOut(products, layout, columns, findings);
  return products;
}

}  // namespace hyperinvest
