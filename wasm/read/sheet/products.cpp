// Names the products of a table, and chooses those that are in play.
#include <algorithm>
#include <map>
#include <set>

#include "core/table.h"
#include "core/wording.h"
#include "read/sheet/series.h"

namespace hyperinvest {
namespace {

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
      std::ranges::any_of(columns.all, [](const Column& each) { return !each.leftOutAs.empty(); });
  Products products;
  std::map<std::string, int> taken;
  Tally repeated;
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
    if (seen.size() > kMaxProducts || products.size() > Row::kMaxCells * 2 ||
        !seen.insert(symbol).second)
      continue;
    for (Product product : ofColumns) {
      product.symbol = symbol;
      products.push_back(product);
    }
  }
  return products;
}

// A symbol or a ticker names its one price in play, and goes before the names of its other columns.
void nameByTicker(Products& products, const Columns& columns) {
  const auto inPlay = std::ranges::count_if(columns.all, [](const Column& column) {
    return column.role == Role::kPrice && column.leftOutAs.empty();
  });
  const bool bySymbol = columns.with(Role::kSymbol) != nullptr;
  std::map<std::string, int> taken;
  for (Product& product : products) {
    const Column& column = *product.column;
    const std::string ticker = bySymbol ? nameIn(product.symbol) : column.ticker;
    std::string name = product.name;
    if (!ticker.empty() && column.leftOutAs.empty() && (!bySymbol || inPlay == 1)) {
      name = ticker;
    } else if (!ticker.empty()) {
      const auto field = std::ranges::find_if(
          column.headings, [&](Text each) { return !each.empty() && nameIn(each) != ticker; });
      const std::string what =
          bySymbol || field == column.headings.end() ? product.name : nameIn(*field);
      name = what.find(ticker) == std::string::npos ? fill("{} {}", {ticker, what}) : what;
    }
    product.name = unusedName(name, taken);
  }
}

// A product answers to its name. Failing that, all that have the heading answer, or if some of
// them are in play by default, those. Last come the numbered names, which are then kept.
void choose(const std::string& wanted, Products& products, Findings& findings) {
  const std::string key = folded(wanted);
  const auto isHeaded = [&](const Product& each) {
    return folded(each.symbol) == key ||
           std::ranges::any_of(each.column->headings,
                               [&](Text heading) { return folded(nameIn(heading)) == key; });
  };
  for (int round = 0; round < 4 && !key.empty(); ++round) {
    bool found = false;
    for (Product& each : products) {
      const bool answers = round == 0 ? folded(each.name) == key
                           : round == 3
                               ? folded(each.numberedName) == key
                               : isHeaded(each) && (round == 2 || each.column->leftOutAs.empty());
      if (!answers) continue;
      found = each.inPlay = true;
      if (round == 3 && each.symbol.empty()) each.name = each.numberedName;
    }
    if (found) return;
  }
  std::vector<std::string> names;
  for (const Product& each : products) names.push_back(each.name);
  findings.optionError("unknown-product", "The table has no product {}. It has {}.",
                       {quote(wanted), listOf(names)});
}

// One note for each reason.
void noteLeftOut(const Products& products, const Layout& layout, const Columns& columns,
                 Findings& findings) {
  std::map<Text, std::pair<Text, std::vector<std::string>>> byReason;
  const auto add = [&](Text reason, const Column& column, const std::string& name) {
    byReason.try_emplace(reason, placeOf(column, layout), 0).first->second.second.push_back(name);
  };
  for (const Product& each : products) {
    if (!each.inPlay && !each.column->leftOutAs.empty())
      add(each.column->leftOutAs, *each.column, each.name);
  }
  constexpr Text kNoPrices = "holding no price at all";
  for (const Column& column : columns.all) {
    if (column.role != Role::kNone || placeOf(column, layout).empty()) continue;
    add(kNoPrices, column,
        column.name.empty() ? "column " + std::to_string(column.index + 1) : nameIn(column.name));
  }
  for (const auto& [reason, columns] : byReason) {
    findings.note(reason == kNoPrices ? "no-price-column" : "left-out", columns.first,
                  "Left out, as {}: {}.", {reason, listOf(columns.second)});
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
      products, [](const Product& each) { return each.column->leftOutAs.empty(); });
  if (byDefault > kMaxProducts || products.size() > Row::kMaxCells * 2) {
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
    for (Product& each : products) each.inPlay = each.column->leftOutAs.empty();
  }
  noteLeftOut(products, layout, columns, findings);
  return products;
}

}  // namespace hyperinvest
