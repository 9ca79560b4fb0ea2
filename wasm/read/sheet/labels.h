// Reads the label of each price row, and checks that it is what the layout promised.
#pragma once

#include <optional>
#include <vector>

#include "read/cell/date.h"
#include "read/findings.h"
#include "read/sheet/split.h"
#include "read/sheet/layout.h"

namespace hyperinvest {

struct DatedRow {
  Date date;
  Text cell;
};

class LabelReader {
 public:
  LabelReader(const Labels& labels, Findings& findings) : labels_(labels), findings_(findings) {}

  // Whether the row has a label of the table's kind.
  bool recognises(const Row& row) const;

  void read(const Row& row);
  // Passes over a row that was refused, so that the next is not out of order too.
  void skip() { previous_.reset(); }

  // Returns the date of each row; one fewer if the last row's label is a word such as "buy-back".
  std::vector<DatedRow> finish();

 private:
  Text cellOf(const Row& row) const;
  std::optional<Date> dateOf(const Row& row) const;
  std::optional<int> numberOf(const Row& row) const;
  void checkTwins(const Row& row, const Date& date);
  void refuse(Text cell);

  const Labels& labels_;
  Findings& findings_;
  std::vector<DatedRow> dates_;
  std::optional<int> previous_;
  std::optional<Text> strange_;  // The latest row's label, if it is of another kind.
};

}  // namespace hyperinvest
