// Puts the price rows in the order of time, by their labels.
#pragma once

#include "read/files.h"
#include "read/sheet/columns/columns.h"

namespace hyperinvest {

// When a row's prices hold. Rows without dates are months, counted from 0.
struct Moment {
  const Row* row;
  Text label;
  int month;
  int day;
};

struct Calendar {
  std::vector<Moment> moments;  // One for each price row, oldest first.
  bool dated = false;
  bool hasDays = false;  // Every date has a day.
  bool severalAMonth = false;
  bool endsInWord = false;          // The last row is labelled "buy-back" or the like.
  std::optional<Moment> misplaced;  // The one that is most out of line with its neighbours.
};

// A month that is missing or repeated is most likely the fault of a misplaced date, if there is
// one.
void refuseDate(Text code, Text label, const std::optional<Moment>& misplaced,
                const std::string& message, Findings& findings);

Calendar readCalendar(const Layout& layout, const Columns& columns, Findings& findings);

void requireDates(const File& file, const Layout& layout, const Columns& columns,
                  Findings& findings);

// For labels that are not dates: each must follow the one above it.
void checkNumbering(const Layout& layout, const Labels& labels, Findings& findings);

}  // namespace hyperinvest
