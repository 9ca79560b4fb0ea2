#include "read/sheet/series/products.h"

#include <algorithm>
#include <map>
#include <set>

#include "core/table.h"
#include "core/wording.h"
#include "read/sheet/series/currencies.h"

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

// It goes on from one series to the next beside it, unless that has a ticker.
struct Numbering {
  std::map<std::string, int> taken;
  size_t products = 0;
};

// A security's close is in play. Its other columns are not, perhaps for a reason of their own.
LeftOutAs reasonToLeaveOut(const Column& column, const Part& part) {
  const Member& member = part.securities.members[column.index];
  if (member.isClose) return LeftOutAs::kNothing;
  return member.field && column.isUsualProduct() ? LeftOutAs::kSameSecurity : column.leftOutAs;
}

size_t countUsual(const Part& part) {
  return std::ranges::count_if(part.columns.all, [&](const Column& each) {
    return each.role == Role::kProduct && reasonToLeaveOut(each, part) == LeftOutAs::kNothing;
  });
}

Products ofColumns(const Part& part, Numbering& numbering, Findings& findings) {
  const Columns& columns = part.columns;
  const size_t count = std::ranges::count_if(columns.all, &Column::holdsPrices);
  const bool bareFive = !columns.header && count == kPuzzleWidth && countUsual(part) == count;
  Products products;
  Occurrences repeated;
  auto& [taken, number] = numbering;
  for (const Column& column : columns.all) {
    if (column.role != Role::kProduct) continue;
    if (column.holdsPrices()) ++number;
    std::string wish = nameIn(column.name);
    if (wish.empty())
      wish = column.holdsPrices() ? "product " + std::to_string(number) : column.nameByPlace();
    const std::string name = unusedName(wish, taken);
    if (name != wish && part.securities.members[column.index].ticker.empty())
      repeated.add(column.placeIn(part.layout));
    const bool ofPuzzle = bareFive && column.holdsPrices() && number <= kPuzzleWidth;
    const std::string own = ofPuzzle ? std::string(kPuzzleProducts[number - 1]) : name;
    products.push_back({own, &part, &column, reasonToLeaveOut(column, part), {}, own});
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
  std::string ticker = product.symbol.empty() ? product.member().ticker : nameIn(product.symbol);
  if (ticker.empty()) return product.name;
  if (product.isUsual() && (product.symbol.empty() || onlyPrice)) return ticker;
  const auto field = std::ranges::find_if(
      column.headings, [&](Text each) { return !each.empty() && nameIn(each) != ticker; });
  const bool underTicker = product.symbol.empty() && field != column.headings.end();
  return fill("{} {}", {ticker, underTicker ? nameIn(*field) : product.name});
}

void nameByTicker(Products& products, const Part& part) {
  const bool onlyPrice = countUsual(part) == 1;
  std::map<std::string, int> taken;
  for (Product& each : products) each.name = unusedName(nameWithTicker(each, onlyPrice), taken);
}

// Release 2.1 put other columns in play, so it may have given the part's name to another product,
// or to none. It kept the dollars beside pounds, and it bought statistics.
void addAlias(Products& products, const Part& part) {
  const auto first = [&](auto test) {
    const auto found = std::ranges::find_if(products, test);
    return found == products.end() ? nullptr : &*found;
  };
  const auto firstIn = [&](Text currency) {
    return first([&](const Product& each) {
      return each.column->isUsualProduct() && each.leftOutAs != LeftOutAs::kSameSecurity &&
             mentions(each.name, currency);
    });
  };
  Product* inDollars = firstIn("gbp") ? firstIn("usd") : nullptr;
  Product* bought =
      first([](const Product& each) { return each.leftOutAs >= LeftOutAs::kStatistic; });
  const auto usual = std::ranges::count_if(products, &Product::isUsual);
  if (inDollars) {
    inDollars->alias = part.name;
  } else if (usual == 1 && bought) {
    Product* only = first(&Product::isUsual);
    only->alias = only->name;
  } else if (usual == 0 && bought && bought->leftOutAs == LeftOutAs::kStatistic) {
    bought->alias = part.name;
  }
}

// A part's one usual product takes the part's name.
void nameByPart(Products& products, const Part& part) {
  if (!part.name.empty() && std::ranges::count_if(products, &Product::isUsual) == 1)
    std::ranges::find_if(products, &Product::isUsual)->name = part.name;
}

// Where names of two parts clash, the part's name goes first: "tin Open", "oats Open".
void tellPartsApart(Products& products) {
  std::map<std::string, int> uses;
  for (const Product& each : products) ++uses[folded(each.name)];
  std::map<std::string, int> taken;
  for (Product& each : products) {
    const std::string& part = each.part->name;
    // A link of release 2.1 means the other product by this name.
    if (uses[folded(each.name)] > 1 && each.name == part && !each.alias.empty())
      each.name = each.alias;
    const bool clashes = uses[folded(each.name)] > 1 && !part.empty() && each.name != part;
    each.name = unusedName(clashes ? fill("{} {}", {part, each.name}) : each.name, taken);
  }
}

}  // namespace

Products findProducts(const Parts& parts, Findings& findings) {
  Products products;
  Numbering numbering;
  size_t usual = 0;
  for (const Part& part : parts) {
    if (&part == parts.data() || part.file != (&part - 1)->file || !part.name.empty())
      numbering = {};
    Products own = ofColumns(part, numbering, findings);
    if (part.columns.symbols) own = ofSymbols(own, *part.columns.symbols, part.layout);
    usual += std::ranges::count_if(own, &Product::isUsual);
    if (usual > kMaxProducts || products.size() + own.size() > kMaxChoices) {
      findings.error("too-many-products", part.layout.rows[0]->text,
                     "The table has more products than the limit of 1,000.");
      return {};
    }
    nameByTicker(own, part);
    leaveOutOtherCurrencies(own, part);
    addAlias(own, part);
    nameByPart(own, part);
    products.insert(products.end(), own.begin(), own.end());
  }
  tellPartsApart(products);
  return products;
}

std::span<const Product> productsOf(const Part& part, const Products& products) {
  return {std::ranges::lower_bound(products, &part, {}, &Product::part),
          std::ranges::upper_bound(products, &part, {}, &Product::part)};
}

}  // namespace hyperinvest
