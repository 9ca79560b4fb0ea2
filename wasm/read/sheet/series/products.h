// Names the products of a table.
#pragma once

#include "read/names.h"
#include "read/sheet/parts/part.h"

namespace hyperinvest {

// A column of prices; or, where each row is for one symbol, that symbol's share of the column.
struct Product {
  std::string name;
  const Part* part;
  const Column* column;
  LeftOutAs leftOutAs;
  Text symbol;
  std::string numberedName;    // Its column's own name, with a number if that is repeated.
  std::string otherName;       // "ACME Price" for "Price (2)", until the two change places.
  std::string currency;        // "USD", if its headings or its first price tell.
  bool hasTwin = false;        // Another column gives the same thing in another currency.
  bool isQuotedAgain = false;  // An earlier one gives it in the same.
  bool inQuestion = false;     // Unless products are chosen, the reader asks whether to buy it.
  bool isLikelyPrice = false;  // The likely answer to that.
  bool inPlay = false;

  bool isUsual() const { return leftOutAs == LeftOutAs::kNothing; }
  std::string quoted() const { return quote(symbol.empty() ? name : numberedName); }
  const Member& member() const { return part->securities.members[column->index]; }
};

using Products = std::vector<Product>;

// Names differ in more than letter case, so that a plan can be written in any case.
Products findProducts(const Parts& parts, Findings& findings);

ProductNames namesOf(const Parts& parts, const Products& products);

std::span<const Product> productsOf(const Part& part, const Products& products);

}  // namespace hyperinvest
