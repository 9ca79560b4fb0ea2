// Each product's prices in time.
#pragma once

#include "read/sheet/series/products.h"

namespace hyperinvest {

struct Quote {
  const Moment* when;
  const Cell* cell;
  double price;

  int month() const { return when->month; }
  int day() const { return when->day; }
};

struct Fault : Quote {
  Text ofSign;  // If it is the currency sign that is wrong, why.
};

struct Series {
  const Product* product;
  // Of its prices. One that is left out is read only if it is chosen.
  const Moment* first = nullptr;
  const Moment* last = nullptr;
  // If it is in play: oldest first, and one a day at most. A typo is meant as a price, so it is
  // among them, and also among the faults.
  std::vector<Quote> quotes;
  std::vector<Fault> faults;  // Cells that are neither a price nor a gap, and a day's second price.
  bool mayHaveSigns = false;
  bool daysAreKnown = false;  // Its dates tell on which day each price held.
  bool thinned = false;       // It keeps one price a month, which need not be the first.
};

// The day on which a row's prices held. Monthly rows that are mostly dated the 1st, or have no day,
// are of the first; but their close is of the month's last.
enum class DayOfPrice : uint8_t { kAsDated, kFirst, kLast };

// The prices of one part.
struct Prices {
  const Part* part;
  std::vector<Series> series;
  // Each day on which a product in play has a price; and a buy-back row that has no date.
  std::vector<const Moment*> dates;
  bool monthly = false;  // Most of its months have one date, once all parts have begun.
  DayOfPrice dayOfPrice = DayOfPrice::kAsDated;

  // For a message, and where that belongs.
  std::string name() const;
  Text place() const { return part->isWholeFile ? part->file->path : dates.back()->label; }
};

// Whether a price of some day, not after the other, is still fresh enough to trade at.
inline bool isInWeekUpTo(int later, int day) { return day > later - 7; }

// Daily files write 0 on a holiday, and oil once cost less than nothing. Neither is a typo.
inline bool isDayWithoutPrice(const Cell& cell, const Part& part) {
  return part.calendar.severalAMonth && cell.number(part.mark).value_or(1) <= 0;
}

// One pass, without guessing.
Prices readPrices(const Part& part, std::span<const Product> products, Findings& findings);

}  // namespace hyperinvest
