// Ends all parts where the first of them ends, and makes them one wide table.
#pragma once

#include "read/sheet/series/prices.h"

namespace hyperinvest {

// An end of the period that one part sets for all.
struct Limit {
  Text place;
  std::string reason;  // "tin.csv" ends on 31 Dec 2019
};

struct WideTable {
  std::vector<Series> series;
  std::vector<const Moment*> months;  // The first row of each month that has one.
  bool dated = false;
  std::optional<Moment> misplaced;

  // The months of buying, unless a period is chosen.
  int firstMonth = 0;
  int lastMonth = 0;
  // Then all is sold at the latest prices up to this row; if null, at the next month's first.
  const Moment* soldAtLatest = nullptr;
  std::optional<Limit> lateStart;
  std::optional<Limit> earlyEnd;
};

// There must be a part. Nothing if there is no month to buy in.
std::optional<WideTable> cut(std::vector<Prices> parts, Findings& findings);

}  // namespace hyperinvest
