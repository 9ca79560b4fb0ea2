// Stage 4: each product's prices in time. Nothing after this knows the file's shape.
#pragma once

#include "read/sheet/columns/columns.h"

namespace hyperinvest {

// calendar.cpp puts the rows in the order of time.

// When a row's prices hold. Rows without dates are months, counted from 0.
struct Moment {
  const Row* row;
  Text label;
  int month;
  int day;
  bool hasPrice = false;
};

struct Calendar {
  std::vector<Moment> moments;  // One for each price row, oldest first.
  bool dated = false;
  bool severalAMonth = false;
  bool endsInWord = false;      // The last row is labelled "buy-back" or the like.
  std::optional<Moment> stray;  // The one that is most out of line with its neighbours.

  // A month that is missing or repeated is most likely the stray date's fault.
  void refuse(Text code, Text label, const std::string& message, Findings& findings) const;
};

Calendar readCalendar(const Layout& layout, const Columns& columns, Findings& findings);

// products.cpp names the products, and chooses among them.

// A column of prices; or, where each row is for one symbol, that symbol's part of the column.
struct Product {
  std::string name;
  const Column* column;
  Text symbol;
  std::string numberedName;  // Its column's own name, with a number if that is repeated.
  bool inPlay = false;
};

using Products = std::vector<Product>;

// Names differ in more than letter case, so that a plan can be written in any case. Those that
// are wanted are in play, or else all whose columns are not left out.
Products findProducts(const Layout& layout, const Columns& columns,
                      const std::optional<std::vector<std::string>>& wanted, Findings& findings);

// series.cpp reads their prices.

struct Quote {
  const Moment* when;
  const Cell* cell;
  double price;
};

struct Series {
  std::string name;
  std::vector<Quote> quotes;  // Oldest first, and one a day at most.
};

// For the products in play. One pass, without guessing: a cell that is neither a price nor a gap
// is an error. Marks the moments that have a price.
std::vector<Series> readSeries(const Layout& layout, const Columns& columns,
                               const Products& products, Calendar& calendar, Findings& findings);

}  // namespace hyperinvest
