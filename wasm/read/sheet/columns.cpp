#include "read/sheet/columns.h"

#include <algorithm>
#include <map>
#include <set>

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
      if (cell.value > 0) column.role = Role::kPrice;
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
  Tally either;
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

// The column that tells apart rows with one date: one that is headed so, else one that does.
Column* findSymbols(const Layout& layout, Columns& columns) {
  const Labels labels(columns);
  const size_t rows = layout.rows.size();
  for (const bool byHeading : {true, false}) {
    for (Column& column : columns.all) {
      if (column.isLabel()) continue;
      if (byHeading ? !isAmong(folded(column.name), "symbol|ticker") : column.role != Role::kNone)
        continue;
      std::set<Text> symbols;
      for (const Row* row : layout.rows) {
        if (symbols.size() <= kMaxProducts) symbols.insert(row->cells[column.index].text);
      }
      if (symbols.size() < 2) continue;
      if (byHeading) return &column;
      if (symbols.contains("") || symbols.size() * 2 > rows) continue;
      std::map<Text, Text> firstOnDate;
      const size_t toldApart = std::ranges::count_if(layout.rows, [&](const Row* row) {
        const Text symbol = row->cells[column.index].text;
        return firstOnDate.emplace(labels.textOf(*row), symbol).first->second != symbol;
      });
      if (toldApart * 5 >= rows) return &column;
    }
  }
  return nullptr;
}

}  // namespace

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
  if (Column* symbols = columns.dated() ? findSymbols(layout, columns) : nullptr)
    symbols->role = Role::kSymbol;
  for (Column& column : columns.all) {
    if (column.role != Role::kPrice) continue;
    if (std::ranges::any_of(column.headings, namesMeasure))
      column.leftOutAs = "a volume, a size or a change, not a price";
    if (columns.header && column.name.empty()) column.leftOutAs = "an index without a name";
  }
  columns.mark =
      mark == DecimalMark::kUndecided ? decideDecimalMark(layout, columns, findings) : mark;
  findSecurities(layout, columns);
  return columns;
}

}  // namespace hyperinvest
