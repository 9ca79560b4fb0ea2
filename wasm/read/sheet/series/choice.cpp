#include "read/sheet/series/choice.h"

#include <algorithm>
#include <map>

#include "core/wording.h"
#include "read/sheet/columns/sample.h"

namespace hyperinvest {
namespace {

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
void noteLeftOut(std::span<const Product> products, const Layout& layout, Findings& findings) {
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

void noteDoubt(std::span<const Product> products, const Layout& layout, const Columns& columns,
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

void chooseUsual(std::span<Product> products, const Part& part, Findings& findings) {
  const Columns& columns = part.columns;
  const Text top = columns.header ? columns.header->text : part.layout.rows[0]->text;
  if (columns.closeUnknown) {
    findings.error("one-security", top,
                   "These are the open, high, low and close of one security, not four products, "
                   "and nothing tells which is the close. Choose the column to use.");
  } else if (std::ranges::none_of(columns.all, &Column::isUsualProduct) &&
             std::ranges::any_of(columns.all, &Column::holdsPrices)) {
    findings.error("one-security", top,
                   "No column seems to hold prices, as opposed to volumes or changes. Choose the "
                   "column to use.");
  } else {
    for (Product& each : products) each.inPlay = !each.column->isLeftOut();
    noteDoubt(products, part.layout, columns, findings);
  }
}

}  // namespace

void chooseProducts(const Parts& parts, const std::optional<std::vector<std::string>>& wanted,
                    Products& products, Findings& findings) {
  if (wanted && !products.empty()) {
    if (wanted->empty()) findings.optionError("no-products", "Choose at least one product.");
    for (const std::string& name : *wanted) choose(name, products, findings);
  }
  for (const Part& part : parts) {
    const std::span<Product> own = productsOf(part, products);
    if (!wanted) chooseUsual(own, part, findings);
    noteLeftOut(own, part.layout, findings);
    for (const bool measures : {true, false})
      noteWithoutPrices(part.layout, part.columns, measures, findings);
  }
}

Text reasonOf(LeftOutAs leftOutAs) {
  constexpr auto kReasons = std::to_array<Text>(
      {"", "a date, a counter or another label", "a volume, a size or a change, not a price",
       "an index without a name", "another column of the same security"});
  return kReasons[static_cast<size_t>(leftOutAs)];
}

}  // namespace hyperinvest
