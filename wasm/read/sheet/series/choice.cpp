#include "read/sheet/series/choice.h"

#include <algorithm>
#include <map>

#include "core/wording.h"
#include "read/sheet/columns/sample.h"
#include "read/sheet/series/currencies.h"

namespace hyperinvest {
namespace {

// How a product answers to a name, from the worst match to the best. A link may hold any that it
// had: "gold USD (AM)", "Close (2)", "Close", "gold".
enum class Match : uint8_t {
  kNone,
  kPartAndName,
  kNumberedName,
  kHeading,
  kHeadingOfUsual,
  kAlias,
  kName
};

Match matchOf(const Product& product, const std::string& key) {
  const auto isWanted = [&](Text name) { return !key.empty() && folded(name) == key; };
  if (isWanted(product.name)) return Match::kName;
  if (isWanted(product.alias)) return Match::kAlias;
  if (isWanted(product.symbol) || isWanted(product.member().ticker) ||
      std::ranges::any_of(product.column->headings, isWanted, nameIn))
    return product.isUsual() ? Match::kHeadingOfUsual : Match::kHeading;
  if (isWanted(product.numberedName)) return Match::kNumberedName;
  const bool afterPart = isWanted(fill("{} {}", {product.part->name, product.numberedName}));
  return afterPart ? Match::kPartAndName : Match::kNone;
}

// Puts in play all that match best.
void choose(const std::string& wanted, Products& products, Findings& findings) {
  std::vector<Match> matches;
  for (const Product& each : products) matches.push_back(matchOf(each, folded(wanted)));
  const Match best = std::ranges::max(matches);
  for (size_t index = 0; index < products.size() && best != Match::kNone; ++index) {
    if (matches[index] != best) continue;
    Product& product = products[index];
    product.inPlay = true;
    // One who asks for "Close (2)" will write that in a plan too, if it tells which is meant.
    if (std::ranges::count(matches, best) > 1) continue;
    if (best == Match::kNumberedName) product.name = product.numberedName;
    if (best == Match::kAlias) product.name = product.alias;
  }
  if (best != Match::kNone) return;

  std::vector<std::string> names;
  for (const Product& each : products) names.push_back(each.name);
  findings.optionError("unknown-product", "The table has no product {}. It has {}.",
                       {quote(wanted), listOf(names)});
}

// One note, with a sentence for each reason.
void noteLeftOut(std::span<const Product> products, const Layout& layout, Findings& findings) {
  std::map<LeftOutAs, std::vector<std::string>> names;
  std::vector<std::string> fieldsUsed;
  Occurrences leftOut;
  for (const Product& each : products) {
    const auto heading = each.hasTwin ? each.column->name : each.member().field;
    if (heading && each.inPlay) {
      const std::string field = heading->empty() ? each.name : nameIn(*heading);
      if (std::ranges::count(fieldsUsed, field) == 0) fieldsUsed.push_back(field);
    } else if (!each.inPlay && !each.isUsual()) {
      leftOut.add(each.column->placeIn(layout));
      names[each.leftOutAs].push_back(each.name);
    }
  }
  std::string message;
  const bool currencies =
      names.contains(LeftOutAs::kOtherCurrency) || names.contains(LeftOutAs::kSeveralCurrencies);
  if ((currencies || names.contains(LeftOutAs::kSameSecurity)) && !fieldsUsed.empty())
    message = fill("The prices are taken from {}. ", {listOf(fieldsUsed)});
  for (auto each = names.rbegin(); each != names.rend(); ++each)
    message += fill("Left out, as {}: {}. ", {reasonOf(each->first), listOf(each->second)});
  if (currencies) {
    findings.note("other-currencies", leftOut.first, "{}", {trimmed(message)});
  } else if (leftOut.count > 0) {
    findings.note("left-out", leftOut.first, "{}", {trimmed(message)});
  }
}

// By its heading, or by cells such as "103.42M" and "-0.5%".
bool holdsMeasures(const Column& column, const Layout& layout) {
  const auto isMeasure = [](const Cell& cell) {
    const size_t unit = cell.text.size() - 1;
    return Text("KMB%").find(cell.text[unit]) != Text::npos &&
           Cell(cell.text.substr(0, unit)).is(Kind::kNumber);
  };
  return namesMeasure(column.name) || Sample(layout, column).share(isMeasure) > 0.5;
}

// The columns that cannot be chosen: those of measures, or the others.
void noteWithoutPrices(const Layout& layout, const Columns& columns, bool measures,
                       Findings& findings) {
  Occurrences places;
  std::vector<std::string> names;
  for (const Column& column : columns.all) {
    if (column.role != Role::kNone || column.placeIn(layout).empty() ||
        holdsMeasures(column, layout) != measures)
      continue;
    places.add(column.placeIn(layout));
    names.push_back(column.name.empty() ? column.nameByPlace() : nameIn(column.name));
  }
  if (places.count == 0) return;
  findings.note("no-price-column", places.first, "Left out, {}: {}.",
                {measures ? fill("as {}", {reasonOf(LeftOutAs::kMeasure)})
                          : "because there is no price at all",
                 listOf(names)});
}

void noteDoubt(std::span<const Product> products, const Part& part, Findings& findings) {
  const std::vector<const Column*>& columns = part.securities.mayBeOne;
  std::vector<std::string> names;
  for (const Product& each : products) {
    if (each.inPlay && std::ranges::count(columns, each.column) > 0) names.push_back(each.name);
  }
  if (names.empty() || names.size() < columns.size()) return;
  findings.note("may-be-one-security", columns[0]->placeIn(part.layout),
                "{} are taken as products, though they move like the open, high, low and close of "
                "one security. If that is what they are, choose the close alone.",
                {listOf(names)});
}

void chooseUsual(const Part& part, Products& products, Findings& findings) {
  const std::span<const Product> own = productsOf(part, products);
  const Text top = part.columns.header ? part.columns.header->text : part.layout.rows[0]->text;
  if (part.securities.closeUnknown) {
    findings.error("one-security", top,
                   "These are the open, high, low and close of one security, not four products, "
                   "and nothing tells which is the close. Choose the column to use.");
  } else if (std::ranges::count(own, LeftOutAs::kSeveralCurrencies, &Product::leftOutAs) > 0) {
    findings.error("several-currencies", top,
                   "These columns are priced in different currencies: {}. A plan needs one "
                   "currency. Choose the columns to use.",
                   {listOf(firstInEachCurrency(own))});
  } else if (std::ranges::none_of(own, &Product::isUsual) &&
             std::ranges::any_of(own, &Column::holdsPrices, &Product::column)) {
    findings.error("one-security", top,
                   "No column seems to hold prices, as opposed to volumes, changes or rates. "
                   "Choose the column to use.");
  } else {
    for (const Product& each : own) products[&each - products.data()].inPlay = each.isUsual();
  }
}

}  // namespace

Products chooseProducts(const Parts& parts, Products products,
                        const std::optional<std::vector<std::string>>& wanted, Findings& findings) {
  if (wanted && !products.empty()) {
    if (wanted->empty()) findings.optionError("no-products", "Choose at least one product.");
    for (const std::string& name : *wanted) choose(name, products, findings);
  }
  for (const Part& part : parts) {
    if (!wanted) chooseUsual(part, products, findings);
    noteDoubt(productsOf(part, products), part, findings);
    noteLeftOut(productsOf(part, products), part.layout, findings);
    for (const bool measures : {true, false})
      noteWithoutPrices(part.layout, part.columns, measures, findings);
  }
  return products;
}

Text reasonOf(LeftOutAs leftOutAs) {
  constexpr auto kReasons = std::to_array<Text>(
      {"", "a date, a counter or another label", "a volume, a size or a change, not a price",
       "an index without a name", "another column of the same security",
       "a rate or a statistic, not a price", "another price of the same fund",
       "probably the same thing in another currency, or quoted again",
       "a plan needs one currency"});
  return kReasons[static_cast<size_t>(leftOutAs)];
}

}  // namespace hyperinvest
