// The open, high, low and close of a security are one product, not four.
#pragma once

#include "read/sheet/parts/calendar.h"

namespace hyperinvest {

// What a column is to a security.
struct Member {
  std::string ticker;         // If the file has several securities, the one that it belongs to.
  std::optional<Text> field;  // If it is part of one, the heading that says which: "Close".
  bool isClose = false;
};

struct Securities {
  std::vector<Member> members;  // One for each column.
  bool closeUnknown = false;    // There is a security, but which is its close cannot be told.
  std::vector<const Column*> mayBeOne;
};

// By the headings, or else by the numbers. A security that has no name takes in the whole table.
Securities findSecurities(const Layout& layout, const Columns& columns, const Calendar& calendar,
                          DecimalMark mark);

}  // namespace hyperinvest
