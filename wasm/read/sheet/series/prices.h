// Each product's prices in time. Nothing after this knows the file's shape.
#pragma once

#include <functional>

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
  std::vector<Quote> quotes;  // Oldest first, and one a day at most.
  std::vector<Quote> faults;  // Cells that are neither a price nor a gap.
  bool hasDays = false;       // Its dates tell on which day each price held.
  bool thinned = false;       // It keeps one price a month, which need not be the first.
};

// From a product's first price to its last; null if it has none.
struct Cover {
  const Moment* first = nullptr;
  const Moment* last = nullptr;
};

// The prices of one part. A price with a typo is meant as one, so its row counts as having one.
struct Prices {
  const Part* part;
  std::vector<Series> series;        // Of its products in play.
  std::vector<Cover> covers;         // Of all its products.
  std::vector<const Moment*> dates;  // On which a product in play has a price, one for each day.
  // The last two such dates, if the products that are merely not chosen count too.
  const Moment* last = nullptr;
  const Moment* beforeLast = nullptr;
  bool monthly = false;  // Most of its months have one date.
  // Its rows are a security's months, dated the 1st or without a day.
  bool closesAtMonthEnd = false;
  bool endsTooEarly = false;  // Thinned, it has no price for the trading day of its last month.

  // For a message, and where that belongs.
  std::string name() const;
  Text place() const { return part->besideOthers ? dates.back()->label : part->file->path; }
};

// Whether a price of some day, not after the other, is still fresh enough to trade at.
inline bool isInWeekUpTo(int later, int day) { return day > later - 7; }

// One pass, without guessing.
Prices readPrices(const Part& part, std::span<const Product> products, Findings& findings);

// Each fault that matters is an error, but for a day with zero or less among many days.
void reportFaults(std::span<const Series> all,
                  const std::function<bool(const Series&, const Moment&)>& matters,
                  Findings& findings);

}  // namespace hyperinvest
