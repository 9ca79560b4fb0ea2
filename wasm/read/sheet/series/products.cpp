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

std::string nameByPlace(const Column& column) {
  return "column " + std::to_string(column.index + 1);
}

Products ofColumns(const Layout& layout, const Columns& columns, Findings& findings) {
  const auto count = std::ranges::count_if(columns.all, &Column::holdsPrices);
  const bool allUsual = std::ranges::count_if(columns.all, &Column::isUsualProduct) == count;
  Products products;
  std::map<std::string, int> taken;
  Occurrences repeated;
  size_t number = 0;
  for (const Column& column : columns.all) {
    if (column.role != Role::kProduct) continue;
    if (column.holdsPrices()) ++number;
    std::string wish = nameIn(column.name);
    if (wish.empty())
      wish = column.holdsPrices() ? "product " + std::to_string(number) : nameByPlace(column);
    const std::string name = unusedName(wish, taken);
    if (name != wish && column.ticker.empty()) repeated.add(column.placeIn(layout));
    const bool ofPuzzle = !columns.header && count == kPuzzleWidth && column.holdsPrices();
    const std::string ownName = ofPuzzle ? std::string(kPuzzleProducts[number - 1]) : name;
    // A security's close is not silver, but answers to that name.
    products.push_back({allUsual ? ownName : name, &column, {}, ownName});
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
  const auto prices = std::ranges::count_if(columns.all, &Column::isUsualProduct);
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

// One note, with a sentence for each reason.
void noteLeftOut(const Products& products, const Layout& layout, Findings& findings) {
  std::map<LeftOutAs, std::vector<std::string>> names;
  std::vector<std::string> fieldsUsed;
  Occurrences leftOut;
  for (const Product& each : products) {
    const Column& column = *each.column;
    if (each.inPlay && column.field) {
      const std::string field = column.field->empty() ? each.name : nameIn(*column.field);
      if (std::ranges::count(fieldsUsed, field) == 0) fieldsUsed.push_back(field);
    } else if (!each.inPlay && column.isLeftOut()) {
      leftOut.add(column.placeIn(layout));
      names[column.leftOutAs].push_back(each.name);
    }
  }
  std::string message;
  if (names.contains(LeftOutAs::kSameSecurity) && !fieldsUsed.empty())
    message = fill("The prices are taken from {}. ", {listOf(fieldsUsed)});
  for (auto each = names.rbegin(); each != names.rend(); ++each)
    message += fill("Left out, as {}: {}. ", {reasonOf(each->first), listOf(each->second)});
  if (leftOut.count > 0) findings.note("left-out", leftOut.first, "{}", {trimmed(message)});
}

void noteWithoutPrices(const Layout& layout, const Columns& columns, Findings& findings) {
  Occurrences places;
  std::vector<std::string> names;
  for (const Column& column : columns.all) {
    if (column.role != Role::kNone || column.placeIn(layout).empty()) continue;
    places.add(column.placeIn(layout));
    names.push_back(column.name.empty() ? nameByPlace(column) : nameIn(column.name));
  }
  if (places.count == 0) return;
  findings.note("no-price-column", places.first, "Left out, as holding no price at all: {}.",
                {listOf(names)});
}

void noteDoubt(const Products& products, const Layout& layout, const Columns& columns,
               Findings& findings) {
  std::vector<std::string> names;
  for (const Product& each : products) {
    if (std::ranges::count(columns.mayBeOneSecurity, each.column) > 0) names.push_back(each.name);
  }
  if (names.empty()) return;
  findings.note("may-be-one-security", columns.mayBeOneSecurity[0]->placeIn(layout),
                "{} are taken as products, though they move like the open, high, low and close of "
                "one security. If that is what they are, choose the close alone.",
                {listOf(names)});
}

}  // namespace

Text reasonOf(LeftOutAs leftOutAs) {
  constexpr auto kReasons = std::to_array<Text>(
      {"", "a date, a counter or another label", "a volume, a size or a change, not a price",
       "an index without a name", "another column of the same security"});
  return kReasons[static_cast<size_t>(leftOutAs)];
}

Products findProducts(const Layout& layout, const Columns& columns,
                      const std::optional<std::vector<std::string>>& wanted, Findings& findings) {
  Products products = ofColumns(layout, columns, findings);
  if (columns.symbols) products = ofSymbols(products, *columns.symbols, layout);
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
  } else if (byDefault == 0 && !std::ranges::all_of(products, &Column::isLabel, &Product::column)) {
    findings.error("one-security", top,
                   "No column seems to hold prices, as opposed to volumes or changes. Choose the "
                   "column to use.");
  } else {
    for (Product& each : products) each.inPlay = !each.column->isLeftOut();
    noteDoubt(products, layout, columns, findings);
  }
  noteLeftOut(products, layout, findings);
  noteWithoutPrices(layout, columns, findings);
  return products;
}

}  // namespace hyperinvest
