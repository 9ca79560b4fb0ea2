// Finds the names of the columns among the lines above the prices.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "read/sheet/split.h"
#include "read/sheet/head.h"

namespace hyperinvest {

// The lines that could be headers, with their cells lined up over the table's columns.
// Reports an error for a line that is plainly the header, and does not fit.
std::vector<Row> headerLines(const Head& head, Findings& findings);

// The first line that names all these columns; else the first that names half; else null.
const Row* chooseHeader(std::span<const Row> lines, std::span<const size_t> priceColumns);

// A header's cell as a product's name.
std::string nameIn(Text cell);

}  // namespace hyperinvest
