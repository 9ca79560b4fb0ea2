// Names the products of a table.
#pragma once

#include "read/sheet/parts/part.h"

namespace hyperinvest {

// A column of prices; or, where each row is for one symbol, that symbol's share of the column.
struct Product {
  std::string name;
  const Part* part;
  const Column* column;
  LeftOutAs leftOutAs;
  Text symbol;
  std::string numberedName;  // Its column's own name, with a number if that is repeated.
  std::string alias;         // The name that a link or saved work of release 2.1 has for it.
  std::string currency;      // "USD", if its name says that it is priced in one.
  bool hasTwin = false;      // Another column gives the same thing in another currency.
  bool inPlay = false;

  bool isUsual() const { return leftOutAs == LeftOutAs::kNothing; }
  const Member& member() const { return part->securities.members[column->index]; }
};

using Products = std::vector<Product>;

// Names differ in more than letter case, so that a plan can be written in any case.
Products findProducts(const Parts& parts, Findings& findings);

std::span<const Product> productsOf(const Part& part, const Products& products);

}  // namespace hyperinvest
