// Splits text into rows of cells. Cells are views of the text, so each knows its place.
#pragma once

#include <cstddef>
#include <vector>

#include "read/cell/text.h"

namespace hyperinvest {

// As a separator, a space stands for any run of spaces and tabs.
inline constexpr char kSpaces = ' ';

struct Row {
  // Far more than a table may have: the cells beyond are counted, but take no memory.
  static constexpr size_t kMaxCells = 4096;

  Text text;
  std::vector<Text> cells;  // Trimmed, and without their quotes.
  size_t width = 0;         // With the empty cells at the end.
  size_t filled = 0;        // Without them.

  Text cell(size_t column) const {
    return column < cells.size() ? cells[column] : text.substr(0, 0);
  }
  // The first column that is not empty.
  size_t indent() const;
  Text opening() const { return cell(indent()); }
};

// Takes the next row off the front of the text; false when there is none. It fills a row of the
// caller's, whose memory then serves for the whole table.
bool takeRow(Text& text, char separator, Row& row);

// Takes the next word off the front of a line. It is empty at the end of the line.
Text takeWord(Text& text);

void skipLineBreak(Text& text);

}  // namespace hyperinvest
