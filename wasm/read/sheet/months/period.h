// Which months are bought, and when all is sold.
#pragma once

#include "read/reader.h"
#include "read/sheet/parts/part.h"

namespace hyperinvest {

struct Span {
  int from;  // The first and the last month of buying.
  int to;
  std::span<const Moment> moments;  // The table's, up to the last that has a price.
  bool toTheEnd;  // All is sold at the last of those, else in the month after `to`.
};

// By default the whole table, or the months that all files cover. Nothing if there is an error.
std::optional<Span> choosePeriod(const Parts& parts, const Calendar& calendar,
                                 const ReadOptions& options, Findings& findings);

// Whether a price is fresh enough to sell at on the table's last day.
inline bool isInLastWeek(const Moment& moment, const Moment& last) {
  return moment.day >= last.day - 6;
}

}  // namespace hyperinvest
