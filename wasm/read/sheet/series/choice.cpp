#include "read/sheet/series/choice.h"

#include <algorithm>
#include <map>

#include "core/wording.h"
#include "read/sheet/columns/sample.h"
#include "read/sheet/series/currencies.h"
#include "read/sheet/series/doubts.h"

namespace hyperinvest {
namespace {

void choose(std::span<const std::string> wanted, const ProductNames& names, Products& products,
            Findings& findings) {
  if (wanted.empty()) findings.optionError("no-products", "Choose at least one product.");
  std::vector<std::string> all;
  for (const Product& each : products) all.push_back(each.name);
  for (const std::string& name : wanted) {
    const std::vector<size_t> found = names.find(name);
    for (const size_t index : found) products[index].inPlay = true;
    if (found.empty()) {
      findings.optionError("unknown-product", "The table has no product {}. It has {}.",
                           {quote(name), listOf(all)});
    }
  }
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
  const bool currencies = names.contains(LeftOutAs::kOtherCurrency);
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
    return isScale(cell.text.substr(unit)) && Cell(cell.text.substr(0, unit)).is(Kind::kNumber);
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

void noteMayBeOne(std::span<const Product> products, const Part& part, Findings& findings) {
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

Text topOf(const Part& part) {
  return part.columns.header ? part.columns.header->text : part.layout.rows[0]->text;
}

// Why the column to use must be chosen, if it must. It marks the products to choose from.
std::string questionAbout(const Part& part, std::span<Product> products) {
  const bool hasNoPrice = std::ranges::none_of(products, &Product::isUsual) &&
                          std::ranges::any_of(products, &Column::holdsPrices, &Product::column);
  if (part.securities.closeUnknown || hasNoPrice) {
    for (Product& each : products) each.inQuestion = true;
    return part.securities.closeUnknown
               ? "These are the open, high, low and close of one security, not four products, and "
                 "nothing tells which is the close."
               : "No column seems to hold prices, as opposed to volumes, changes or rates.";
  }
  const auto doubt = doubtAbout(part, products);
  if (!doubt) return "";
  for (Product& each : products) {
    each.inQuestion = each.isUsual();
    each.isLikelyPrice = std::ranges::count(doubt->likelyPrices, each.column) > 0;
  }
  return doubt->seen + ". Some columns may not be products.";
}

void askForCurrency(const Product& first, const Product& second, Findings& findings) {
  findings.error("several-currencies", topOf(*second.part),
                 "{} seems to be priced in {}, and {} in {}. A plan needs one currency. Choose "
                 "one, or the columns to use.",
                 {quote(first.name), first.currency, quote(second.name), second.currency});
}

}  // namespace

Products chooseProducts(const Parts& parts, Products products, const ProductNames& names,
                        const std::optional<std::vector<std::string>>& wanted, Findings& findings) {
  const auto twoCurrencies = twoCurrenciesIn(products);
  if (!wanted && twoCurrencies)
    askForCurrency(*twoCurrencies->first, *twoCurrencies->second, findings);
  if (wanted && !products.empty()) choose(*wanted, names, products, findings);
  for (const Part& part : parts) {
    const std::span<Product> own = std::ranges::equal_range(products, &part, {}, &Product::part);
    const std::string question = questionAbout(part, own);
    if (!wanted && !question.empty())
      findings.error("one-security", topOf(part), "{} Choose which to use.", {question});
    if (!wanted && !twoCurrencies) {
      for (Product& each : own) each.inPlay = each.isUsual() && !each.inQuestion;
    }
    noteMayBeOne(own, part, findings);
    noteLeftOut(own, part.layout, findings);
    for (const bool measures : {true, false})
      noteWithoutPrices(part.layout, part.columns, measures, findings);
  }
  return products;
}

Text reasonOf(LeftOutAs leftOutAs) {
  constexpr auto kReasons = std::to_array<Text>(
      {"", "a date, a counter or another label", "a volume, a size or a change, not a price",
       "an index without a name", "another column of the same security",
       "a rate, a statistic or a holding, not a price", "another price of the same fund",
       "probably the same thing in another currency, or quoted again"});
  return kReasons[static_cast<size_t>(leftOutAs)];
}

}  // namespace hyperinvest
