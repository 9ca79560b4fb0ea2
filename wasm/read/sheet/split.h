// Text to rows of typed cells. Cells are views of the text, so each knows its place.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "read/cell/cell.h"

namespace hyperinvest {

// As a separator, a space stands for any run of spaces and tabs.
inline constexpr char kSpaces = ' ';

struct Row {
  // Far more than a table may have: the cells beyond are counted, but take no memory.
  static constexpr size_t kMaxCells = 4096;

  Row(Text text, std::span<const Text> texts, size_t width);

  size_t count(Kind kind) const { return counts[static_cast<size_t>(kind)]; }
  size_t values() const { return count(Kind::kNumber) + count(Kind::kGap) + count(Kind::kDate); }
  size_t texts() const { return count(Kind::kWord) + count(Kind::kGarbled); }
  bool isGaps() const { return count(Kind::kGap) + count(Kind::kEmpty) == cells.size(); }
  const Cell& opening() const { return cells[indent]; }
  bool isLone() const { return filled == indent + 1; }
  // Whether it has these columns, and beyond them only empty cells.
  bool fits(size_t columns) const { return cells.size() >= columns && filled <= columns; }
  void addEmptyCell();

  Text text;
  std::vector<Cell> cells;
  size_t width;         // With the empty cells at the end.
  uint16_t filled = 0;  // Without them.
  uint16_t indent = 0;  // The empty cells at the start.
  std::array<uint16_t, kKinds> counts{};
  bool afterBlank = false;
};

// Leaves out blank lines, and lines that are drawn in text.
std::vector<Row> split(Text text, char separator);

// Takes the next word off the front of a line. It is empty at the end of the line.
Text takeWord(Text& text);

void skipLineBreak(Text& text);

}  // namespace hyperinvest
