#include "read/sheet/series/products.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/table.h"
#include "core/wording.h"
#include "read/cell/currency.h"
#include "read/sheet/columns/sample.h"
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
    return each.role == Role::kProduct && !each.isUnreadable() &&
           reasonToLeaveOut(each, part) == LeftOutAs::kNothing;
  });
}

// Whether it may be called after its file or its ticker.
bool takesNames(const Product& product) {
  return product.isUsual() && !product.column->isUnreadable();
}

bool isNumbered(const Column& column) { return column.holdsPrices() && !column.isUnreadable(); }

// "ACME Price" and so on, by column, where each of several names stands over a price and more.
std::map<size_t, std::string> namesWithOwners(const Part& part) {
  for (size_t line = 1; line < part.layout.headers.size(); ++line) {
    std::map<size_t, std::string> names;
    std::set<Text> owners;  // Of a price.
    Text owner;
    for (const Column& column : part.columns.all) {
      if (!column.holdsPrices() || part.securities.members[column.index].field) continue;
      // A merged cell is saved as its text and then empty cells.
      if (!column.headings[line - 1].empty()) owner = column.headings[line - 1];
      if (mentionsPrice(column.headings[line])) owners.insert(owner);
      names[column.index] = nameIn(fill("{} {}", {owner, column.headings[line]}));
    }
    if (owners.size() > 1 && owners.size() < names.size()) return names;
  }
  return {};
}

Products ofColumns(const Part& part, Numbering& numbering, Findings& findings) {
  const Columns& columns = part.columns;
  const size_t count = std::ranges::count_if(columns.all, isNumbered);
  const bool bareFive = !columns.header && count == kPuzzleWidth && countUsual(part) == count;
  Products products;
  Occurrences repeated;
  std::map<size_t, std::string> owned = namesWithOwners(part);
  auto& [taken, number] = numbering;
  for (const Column& column : columns.all) {
    if (column.role != Role::kProduct) continue;
    if (isNumbered(column)) ++number;
    const Row* units = columns.unitsAbove;
    std::string wish = nameIn(units ? units->cells[column.index].text : column.name);
    if (wish.empty())
      wish = isNumbered(column) ? "product " + std::to_string(number) : column.nameByPlace();
    const std::string name = unusedName(wish, taken);
    std::string better = units ? nameIn(column.name) : "";
    if (owned.contains(column.index) &&
        std::ranges::count(columns.all, column.name, &Column::name) > 1)
      better = owned[column.index];
    if (name != wish && better.empty() && part.securities.members[column.index].ticker.empty())
      repeated.add(column.placeIn(part.layout));
    const bool ofPuzzle = bareFive && isNumbered(column) && number <= kPuzzleWidth;
    const std::string own = ofPuzzle ? std::string(kPuzzleProducts[number - 1]) : name;
    products.push_back({own, &part, &column, reasonToLeaveOut(column, part), {}, own, better});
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
  if (takesNames(product) && (product.symbol.empty() || onlyPrice)) return ticker;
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

// A part's one usual product takes the part's name.
void nameByPart(Products& products, const Part& part) {
  if (!part.name.empty() && std::ranges::count_if(products, takesNames) == 1)
    std::ranges::find_if(products, takesNames)->name = part.name;
}

// Whether a column looks like a price, and is left out only for what its heading says.
bool looksLikePrices(const Product& product) {
  using enum LeftOutAs;
  return product.leftOutAs == kStatistic || product.leftOutAs == kSameFund ||
         product.leftOutAs == kOtherCurrency;
}

// Where names of two parts clash, the part's name goes first: "tin Open", "oats Open".
void tellPartsApart(Products& products) {
  std::map<std::string, int> uses;
  std::multiset<std::string> spellings;
  for (const Product& each : products) {
    ++uses[folded(each.name)];
    spellings.insert(each.name);
  }
  std::map<std::string, int> taken;
  for (Product& each : products) {
    const std::string& part = each.part->name;
    const bool clashes = uses[folded(each.name)] > 1 && !part.empty() && each.name != part;
    // A file of several prices leaves its name to a column that is spelt just so.
    const bool givesWay = each.name == part && !each.hasTwin && spellings.count(part) > 1 &&
                          std::ranges::any_of(productsOf(*each.part, products), looksLikePrices);
    if (givesWay) each.name = each.numberedName;
    each.name =
        unusedName(clashes || givesWay ? fill("{} {}", {part, each.name}) : each.name, taken);
  }
}

// These come last, and take no other's name, since links have stored "Price (2)" and "USD (2)".
void giveBetterNames(Products& products) {
  std::map<std::string, int> taken;
  for (const Product& each : products) taken[folded(each.name)] = 1;
  for (Product& each : products) {
    if (each.name == each.part->name || !each.symbol.empty() || !each.member().ticker.empty())
      each.otherName.clear();
    if (!each.otherName.empty())
      each.otherName = std::exchange(each.name, unusedName(each.otherName, taken));
  }
}

// Stored links use "gold" for the plain column of a gold.csv that also has one in "R100.50", or in
// one of these signs. So such a column is the last to be meant by its file's name.
bool yieldsFilesName(const Product& product) {
  const auto hasSign = [](Cell cell) {
    return isAmong(takeCurrencySign(cell.text), "Fr.|元|CN¥|MX$|NT$|Ft|TL|원|руб|руб.");
  };
  return product.column->isUnreadable() ||
         Sample(product.part->layout, *product.column).share(hasSign) == 1;
}

// What a part's name means if no product has it: its first column under "USD", or else in play.
const Product& mainOf(std::span<const Product> products) {
  return *std::ranges::max_element(products, {}, [](const Product& each) {
    const bool isPrice = each.isUsual() || looksLikePrices(each);
    return std::tuple(folded(each.name) == folded(each.part->name), isPrice,
                      !each.part->name.empty() && !yieldsFilesName(each),
                      isPrice && mentions(each.name, "usd"), each.isUsual());
  });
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
    findCurrencies(own, part);
    nameByPart(own, part);
    products.insert(products.end(), own.begin(), own.end());
  }
  tellPartsApart(products);
  giveBetterNames(products);
  return products;
}

ProductNames namesOf(const Parts& parts, const Products& products) {
  using enum ProductNames::Claim;
  ProductNames names;
  for (const Part& part : parts) {
    const std::span<const Product> own = productsOf(part, products);
    if (own.empty()) continue;
    const Product& main = mainOf(own);
    names.add(&main - products.data(), part.name, kFile);
    if (main.hasTwin || !main.isUsual()) names.add(&main - products.data(), part.name, kExactFile);
    // Of "Price, CPI" in gold.csv, "gold" is "Price" too, and "Gold" may be another file's column.
    const bool hasOtherPrices = std::ranges::any_of(own, looksLikePrices);
    for (const Product& each : own) {
      const size_t index = &each - products.data();
      const bool sharesFile = hasOtherPrices && each.name == part.name;
      names.add(index, each.name, kExactName);
      names.add(index, sharesFile ? each.numberedName : each.name, sharesFile ? kOwnName : kName);
      const auto asHeading = takesNames(each) ? kHeadingOfUsual : kHeading;
      for (const Text heading : each.column->headings) names.add(index, nameIn(heading), asHeading);
      for (const Text ticker : {each.symbol, Text(each.member().ticker)})
        names.add(index, ticker, asHeading);
      for (const auto claim : {kName, kExactName}) names.add(index, each.otherName, claim);
      for (const Text owner : {Text(), each.symbol, Text(part.name)})
        names.add(index, trimmed(fill("{} {}", {owner, each.numberedName})), kNumbered);
    }
  }
  return names;
}

std::span<const Product> productsOf(const Part& part, const Products& products) {
  return {std::ranges::lower_bound(products, &part, {}, &Product::part),
          std::ranges::upper_bound(products, &part, {}, &Product::part)};
}

}  // namespace hyperinvest
