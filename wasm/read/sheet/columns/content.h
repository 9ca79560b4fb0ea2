// Classifies each column once, by its headings and its own cells.
#pragma once

#include "read/sheet/columns/column.h"

namespace hyperinvest {

// The columns, each with its content.
std::vector<Column> classifyColumns(const Layout& layout);

// The first column that is not empty, where labels usually stand; null if it is the only one.
const Column* leadingColumn(std::span<const Column> columns, const Layout& layout);

// Mostly a figure with decimals in the same text, which is meant as a price: "R100.50", "5,20 lei".
bool holdsFiguresInText(const Column& column, const Layout& layout);

// 2004, 2005, 2006, one in each row; or the other way round.
bool countsYears(const Column& column, const Layout& layout);

// Whether prices are whole numbers that fill a range, but for a slip, as a damaged counter does.
bool mayBeCounter(const Column& column, const Layout& layout);

}  // namespace hyperinvest
