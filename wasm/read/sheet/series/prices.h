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

struct Series {
  const Product* product;
  const Moment* first =
      nullptr;  // Of its prices. One that is left out is read only if it is chosen.
  const Moment* last = nullptr;
  std::vector<Quote> quotes;  // If it is in play: oldest first, and one a day at most.
  std::vector<Quote> faults;  // Cells that are neither a price nor a gap.
  bool daysAreKnown = false;  // Its dates tell on which day each price held.
  bool thinned = false;       // It keeps one price a month, which need not be the first.
};

// The prices of one part. A price with a typo is meant as one, so its row counts as having one.
struct Prices {
  const Part* part;
  std::vector<Series> series;
  std::vector<const Moment*> dates;  // On which a product in play has a price, one for each day.
  // The last two such dates, if the products that are merely not chosen count too.
  const Moment* last = nullptr;
  const Moment* beforeLast = nullptr;
  bool monthly = false;  // Most of its months have one date.
  // Its rows are a security's months, dated the 1st or without a day; and not only its open is in
  // play.
  bool closesAtMonthEnd = false;
  bool endsTooEarly = false;  // Thinned, it has no price for the trading day of its last month.

  // For a message, and where that belongs.
  std::string name() const;
  Text place() const { return part->isWholeFile ? part->file->path : dates.back()->label; }
};

// Whether a price of some day, not after the other, is still fresh enough to trade at.
inline bool isInWeekUpTo(int later, int day) { return day > later - 7; }

// A holiday, or oil in April 2020.
inline bool isDayWithoutPrice(const Cell& cell, const Part& part) {
  return part.calendar.severalAMonth && cell.number(part.mark).value_or(1) <= 0;
}

// One pass, without guessing.
Prices readPrices(const Part& part, std::span<const Product> products, Findings& findings);

}  // namespace hyperinvest
