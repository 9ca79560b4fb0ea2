// The columns that say which month a row is: dates, their parts, month names, or a counter.
// Years alone are labels too, which are refused.
#pragma once

#include "read/sheet/columns/column.h"

namespace hyperinvest {

struct Labels {
  enum class Form : uint8_t { kNone, kDates, kYearAndMonth, kMonthNames, kCounter, kYears };

  bool exist() const { return form != Form::kNone; }
  bool dated() const { return form == Form::kDates || form == Form::kYearAndMonth; }
  bool include(const Column& column) const {
    return &column == main || &column == year || &column == day;
  }

  Text textOf(const Row& row) const;
  std::optional<Date> dateOf(const Row& row) const;
  // In a table without dates: the counter's number, or the month's.
  std::optional<int> numberOf(const Row& row) const;

  Form form = Form::kNone;
  const Column* main = nullptr;  // Beside a year, the month.
  const Column* year = nullptr;
  const Column* day = nullptr;
  // A pivot table or merged cells leave the year empty, and then it is the one above.
  std::vector<const Row*> rowsWithYear;
};

// Of the columns that could label the rows, those that say the most.
Labels chooseLabels(std::span<const Column> columns, const Layout& layout);

// Whether a column is a label of some sort, be it one of the chosen or a spare one.
bool holdsLabels(const Column& column, const Labels& labels, const Layout& layout);

// "Date.1" repeats "Date".
bool repeatsHeading(const Column& column, const Column& other);

}  // namespace hyperinvest
