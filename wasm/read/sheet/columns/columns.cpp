#include "read/sheet/columns/columns.h"

#include <algorithm>
#include <map>
#include <set>
#include "read/sheet/columns/labels.h"

namespace hyperinvest {
namespace {

std::vector<Column> survey(const Layout& layout) {
  std::vector<Column> columns(layout.width);
  for (size_t index = 0; index < layout.width; ++index) {
    Column& column = columns[index];
    column.index = index;
    for (const Row& header : layout.headers) {
      const Text name = header.cells[index].text;
      column.headings.push_back(name.starts_with("Unnamed: ") ? name.substr(0, 0) : name);
      if (column.heading == Heading::kOther) column.heading = headingOf(name);
      if (column.name.empty()) column.name = column.headings.back();
    }
  }
  for (const Row* row : layout.rows) {
    for (Column& column : columns) {
      const Cell& cell = row->cells[column.index];
      if (cell.is(Kind::kNumber)) ++column.numbers;
      if (cell.value < 0) ++column.negatives;
      if (isPrice(cell.value)) ++column.prices;
      if (column.prices > 0) column.role = Role::kPrice;
    }
  }
  return columns;
}

// The first line that names every price column; else the first that names half of them.
void chooseHeader(const Layout& layout, Columns& columns) {
  const size_t prices = std::ranges::count(columns.all, Role::kPrice, &Column::role);
  for (const size_t needed : {prices, (prices + 1) / 2}) {
    for (size_t line = 0; line < layout.headers.size(); ++line) {
      const size_t named = std::ranges::count_if(columns.all, [&](const Column& column) {
        return column.role == Role::kPrice && !column.headings[line].empty();
      });
      // One filled cell in a padded line is a title.
      if (named < needed || (layout.headers[line].filled == 1 && prices > 1)) continue;
      columns.header = &layout.headers[line];
      for (Column& column : columns.all) {
        if (!column.isLabel()) column.name = column.headings[line];
      }
      return;
    }
  }
  for (Column& column : columns.all) column.name = column.name.substr(0, 0);
}

// Numbers that fit only one mark vote. If there is none, a comma-separated file has a decimal
// point, and any other gets an error, since a guess could be wrong by a factor of a thousand.
DecimalMark decideDecimalMark(const Layout& layout, const Columns& columns, Findings& findings) {
  size_t points = 0;
  size_t commas = 0;
  Occurrences either;
  for (const Row* row : layout.rows) {
    for (const Column& column : columns.all) {
      const Cell& cell = row->cells[column.index];
      if (column.isLabel()) continue;
      if (cell.fit == Fit::kPoint) ++points;
      if (cell.fit == Fit::kComma) ++commas;
      if (cell.fit == Fit::kEither) either.add(cell.text);
    }
  }
  if (points + commas > 0 || either.count == 0)
    return commas > points ? DecimalMark::kComma : DecimalMark::kPoint;
  if (layout.separator != ',') {
    findings.error("ambiguous-decimal", either.first,
                   "The mark in {} may set off decimals or thousands, and no other price "
                   "tells which. Choose the decimal mark: point or comma.",
                   {quote(either.first)});
  } else if (either.first.find(',') != Text::npos) {
    findings.note("thousands-comma", either.first, "The comma in {} is read as a thousands mark.",
                  {quote(either.first)});
  }
  return DecimalMark::kPoint;
}

// Whether a column's few words tell apart the rows of a date; or, under a fitting name, of a month.
bool tellsRowsApart(const Column& column, const Layout& layout, const Labels& labels) {
  const bool named = mentions(column.name, "name|fund|product|commodity|stock|asset|series|code");
  std::map<int, Text> firstInTime;
  std::set<Text> symbols;
  size_t toldApart = 0;
  for (const Row* row : layout.rows) {
    const Text symbol = row->cells[column.index].text;
    const Date date = labels.dateOf(*row).value_or(Date{});
    symbols.insert(symbol);
    if (symbol.empty() || symbols.size() * 2 > layout.rows.size()) return false;
    // Until the calendar decides, what stands as the day may be the month.
    const int day = named && !date.eitherOrder ? 0 : date.day;
    const int time = (((date.year * 100) + date.month) * 100) + day;
    if (firstInTime.emplace(time, symbol).first->second != symbol) ++toldApart;
  }
  return toldApart * 5 >= layout.rows.size();
}

void findSymbols(const Layout& layout, Columns& columns) {
  const Labels labels(columns);
  auto found = std::ranges::find_if(
      columns.all, [](const Column& each) { return !each.isLabel() && namesSymbols(each.name); });
  if (found == columns.all.end()) {
    found = std::ranges::find_if(columns.all, [&](const Column& each) {
      return each.role == Role::kNone && tellsRowsApart(each, layout, labels);
    });
  }
  if (found == columns.all.end()) return;
  const auto isOther = [&](const Row* row) {
    return row->cells[found->index].text != layout.rows[0]->cells[found->index].text;
  };
  found->role = std::ranges::any_of(layout.rows, isOther) ? Role::kSymbol : Role::kNone;
}

}  // namespace

Text reasonOf(LeftOutAs leftOutAs) {
  constexpr auto kReasons =
      std::to_array<Text>({"", "a volume, a size or a change, not a price",
                           "an index without a name", "not the security's close"});
  return kReasons[static_cast<size_t>(leftOutAs)];
}

const Column* Columns::with(Role role) const {
  const auto found = std::ranges::find(all, role, &Column::role);
  return found == all.end() ? nullptr : &*found;
}

Text placeOf(const Column& column, const Layout& layout) {
  return column.name.empty() ? layout.rows[0]->cells[column.index].text : column.name;
}

Columns assignRoles(const Layout& layout, DecimalMark mark, Findings& findings) {
  Columns columns{survey(layout)};
  findLabels(layout, columns, findings);
  chooseHeader(layout, columns);
  if (columns.dated()) findSymbols(layout, columns);
  for (Column& column : columns.all) {
    if (column.role != Role::kPrice) continue;
    // Whatever its name, what is often negative is a change.
    const bool changes = column.negatives > (mentions(column.name, "change|return") ? 0 : 2) &&
                         column.negatives * 5 >= column.numbers;
    if ((changes && !layout.count) || std::ranges::any_of(column.headings, namesMeasure))
      column.leftOutAs = LeftOutAs::kMeasure;
    if (columns.header && column.name.empty()) column.leftOutAs = LeftOutAs::kUnnamed;
  }
  columns.mark =
      mark == DecimalMark::kUndecided ? decideDecimalMark(layout, columns, findings) : mark;
  return columns;
}

}  // namespace hyperinvest
