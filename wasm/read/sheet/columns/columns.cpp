#include "read/sheet/columns/columns.h"

#include <algorithm>
#include <map>
#include <set>

#include "read/cell/currency.h"
#include "read/sheet/columns/content.h"

namespace hyperinvest {
namespace {

// "Currency, USD, GBP" above the names; or such codes under any label, above "Date, Tin, Oats",
// though not above "Date, Rate, Rate".
bool givesUnitsOf(const Row& names, const Row& line) {
  const auto isCode = [](const Cell& cell) { return !currencyOfSign(cell.text).empty(); };
  if (names.filled < line.filled) return false;
  if (isAmong(bareName(line.opening().text), "currency|unit|units")) return true;
  return line.filled > 2 && std::ranges::count_if(line.cells, isCode) + 1 == line.filled &&
         headingOf(names.opening().text) != Heading::kOther &&
         names.cells[1].text != names.cells[2].text;
}

// The first line that names every price column; else the first that names half of them.
void chooseHeader(const Layout& layout, Columns& columns) {
  const auto holdsPrices = [&](const Column& column) {
    return column.content == Content::kPrices && !columns.labels.include(column);
  };
  const size_t prices = std::ranges::count_if(columns.all, holdsPrices);
  for (const size_t needed : {prices, (prices + 1) / 2}) {
    for (size_t line = 0; line < layout.headers.size(); ++line) {
      const size_t named = std::ranges::count_if(columns.all, [&](const Column& column) {
        return holdsPrices(column) && !column.headings[line].empty();
      });
      // One filled cell in a padded line is a title.
      if (named < needed || (layout.headers[line].filled == 1 && prices > 1)) continue;
      const Row& row = layout.headers[line];
      if (&row != &layout.headers.back() && givesUnitsOf((&row)[1], row)) {
        columns.unitsAbove = &row;
        continue;
      }
      columns.header = &row;
      for (Column& column : columns.all) {
        if (!holdsLabels(column, columns.labels, layout)) column.name = column.headings[line];
      }
      return;
    }
  }
  for (Column& column : columns.all) column.name = column.name.substr(0, 0);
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

const Column* findSymbols(const Layout& layout, const Columns& columns) {
  if (!columns.labels.dated()) return nullptr;
  auto found = std::ranges::find_if(columns.all, [&](const Column& each) {
    return namesSymbols(each.name) && !each.hasFractions && !columns.labels.include(each);
  });
  if (found == columns.all.end()) {
    found = std::ranges::find_if(columns.all, [&](const Column& each) {
      const bool isText = each.content == Content::kText || each.content == Content::kMonthNames;
      return isText && tellsRowsApart(each, layout, columns.labels);
    });
  }
  if (found == columns.all.end()) return nullptr;
  // By the text alone, since a symbol may look like a gap: NA is a bank.
  const auto isAnother = [&](const Row* row) {
    const Text symbol = row->cells[found->index].text;
    return !symbol.empty() && symbol != layout.rows[0]->cells[found->index].text;
  };
  return std::ranges::any_of(layout.rows, isAnother) ? &*found : nullptr;
}

// As "Gold" or a column of funds does. Without that, "Date, Currency, Rate" lists currencies.
bool namesWhatIsPriced(const Column& column) {
  if (column.role == Role::kNone) return !column.name.empty();
  return column.isUsualProduct() && !tickerIn(column.name).empty() &&
         !isNameAmong(column.name, "rate|value|kurs|cours|spot|mid|fixing|buy|sell|bid|ask",
                      "exchange|fx|spot|mid|buy|sell|to|per|unit");
}

Role roleOf(const Column& column, const Columns& columns, const Layout& layout) {
  if (&column == columns.symbols) return Role::kSymbol;
  // Prices may happen to count up, as 1, 2, 3 under "oil".
  const bool counts =
      column.content == Content::kCounter || columns.labels.form == Labels::Form::kYears;
  const bool namedCounter = counts && column.heading == Heading::kOther && !column.name.empty();
  if (columns.labels.include(column) && !namedCounter) return Role::kLabel;
  if (column.prices > 0 || column.content == Content::kPrices) return Role::kProduct;
  if (holdsLabels(column, columns.labels, layout)) return Role::kLabel;
  return holdsFiguresInText(column, layout) ? Role::kProduct : Role::kNone;
}

LeftOutAs reasonToLeaveOut(const Column& column, const Columns& columns, const Layout& layout,
                           bool hasNav) {
  const bool oneSymbol = namesSymbols(column.name) && !column.varies;
  const bool code = std::ranges::any_of(column.headings, namesCode) && !column.hasFractions &&
                    !column.headedClose();
  if (holdsLabels(column, columns.labels, layout) || oneSymbol || code) return LeftOutAs::kLabel;
  if (columns.header && column.name.empty()) return LeftOutAs::kUnnamed;
  // Whatever its name, what is often negative is a change.
  const bool changes = column.negatives > (mentions(column.name, "change|return") ? 0 : 2) &&
                       column.negatives * 5 >= column.numbers && !layout.count;
  const bool measure = !column.headedClose() && std::ranges::any_of(column.headings, namesMeasure);
  if (changes || measure) return LeftOutAs::kMeasure;
  if (!column.headedClose() && std::ranges::any_of(column.headings, namesStatistic))
    return LeftOutAs::kStatistic;
  return hasNav && namesOtherFundPrice(column.name) ? LeftOutAs::kSameFund : LeftOutAs::kNothing;
}

// As the third column of "Gold Date, Gold, Oil Date, Oil", which its heading does not split off.
bool mayDateOtherPrices(const Column& column, const Columns& columns) {
  const auto hasPrices = [](std::span<const Column> some) {
    return std::ranges::any_of(some, &Column::isUsualProduct);
  };
  const std::span all = columns.all;
  return column.content == Content::kDates && column.varies && !columns.labels.include(column) &&
         hasPrices(all.first(column.index)) && hasPrices(all.subspan(column.index));
}

}  // namespace

void noteGuesses(const Layout& layout, const Columns& columns, Findings& findings) {
  for (const Column& column : columns.all) {
    const Text place = column.placeIn(layout);
    const bool labels = &column == columns.labels.main && column.role == Role::kLabel;
    if (labels && column.content == Content::kCounter &&
        (column.heading == Heading::kOther || column.heading == Heading::kNumber)) {
      findings.note("counter-column", place,
                    "This column numbers the rows, so it is not taken as a product.");
    } else if (labels && unixSecondsIn(layout.rows[0]->cells[column.index])) {
      findings.note("unix-times", place, "These numbers are read as Unix times, in UTC.");
    } else if (mayDateOtherPrices(column, columns)) {
      findings.note("other-dates", place,
                    "These dates are not used. If they belong to the prices beside them, give all "
                    "date columns the same heading.");
    } else if (column.isUsualProduct() && mayBeCounter(column, layout)) {
      findings.note("may-be-counter", place,
                    "This column is taken as a product, though its numbers count up or down by "
                    "one. If it numbers the rows, leave it out.");
    }
  }
}

Columns assignRoles(const Layout& layout) {
  Columns columns{classifyColumns(layout)};
  columns.labels = chooseLabels(columns.all, layout);
  chooseHeader(layout, columns);
  columns.symbols = findSymbols(layout, columns);
  const bool hasNav = std::ranges::any_of(
      columns.all, [](const Column& each) { return each.prices > 0 && namesNav(each.name); });
  for (Column& column : columns.all) {
    column.role = roleOf(column, columns, layout);
    if (column.role == Role::kProduct)
      column.leftOutAs = reasonToLeaveOut(column, columns, layout, hasNav);
    else if (mentions(column.name, "currency"))
      columns.currencies.push_back(&column);
  }
  if (columns.currencies == std::vector{columns.symbols} &&
      std::ranges::none_of(columns.all, namesWhatIsPriced))
    columns.currencies.clear();
  return columns;
}

}  // namespace hyperinvest
