// The columns that say which month a row is: dates, their parts, month names, or a counter.
#pragma once

#include "read/sheet/columns/columns.h"

namespace hyperinvest {

// Gives them their roles. Most of the first cells decide, so that a typo among the labels is an
// error, and does not make them prices.
void findLabels(const Layout& layout, Columns& columns, Findings& findings);

// Reads a row's label from the columns in those roles.
class Labels {
 public:
  explicit Labels(const Columns& columns);

  bool exist() const { return main_ != nullptr; }
  Text textOf(const Row& row) const;
  std::optional<Date> dateOf(const Row& row) const;
  // In a table without dates: the counter's number, or the month's.
  std::optional<int> numberOf(const Row& row) const;

 private:
  const Column* main_ = nullptr;
  const Column* year_;
  const Column* day_;
};

}  // namespace hyperinvest
