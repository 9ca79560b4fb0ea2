// Names the columns that hold prices, and chooses those that are in play.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/findings.h"
#include "read/sheet/body.h"
#include "read/sheet/layout.h"

namespace hyperinvest {

struct Product {
  std::string name;
  size_t slot;  // Its index among the body's columns.
};

using Products = std::vector<Product>;

// Names differ in more than letter case, so that a plan can be written in any case.
Products findProducts(const Layout& layout, const Body& body, Findings& findings);

// Those that were asked for, or all. Refuses the cells of theirs that are no prices.
Products chooseProducts(const Products& all, const std::optional<std::vector<std::string>>& wanted,
                        const Layout& layout, const Body& body, Findings& findings);

// "oil, shares, steel and 3 more".
std::string listOf(std::span<const std::string> names);

std::vector<std::string> namesOf(const Products& products);

}  // namespace hyperinvest
