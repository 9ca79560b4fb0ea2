// What a pasted text is, whatever errors its cells may have: a table, bare rows, or neither.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hyperinvest {

struct TableShape {
  bool whole = false;  // It has a header or a count of its own.
  size_t rows = 0;
  int headerLines = 0;  // All above its price rows, if it has a header.
  std::string header;   // The cells of that, without their separators and quotes.
  std::string error;    // Why it has no price rows.
};

TableShape tableShapeOf(std::string_view text);

// Where a table's price rows are, and whether others could stand among them.
struct RowsFit {
  bool fits;  // By the table's separator, they have its width.
  int firstLine;
  int lastLine;
  // If they fit, and their dates are all later than its own: the line that they should follow.
  std::optional<int> laterAfterLine;
  bool carryOn = false;  // They are later, and no month lies between.
  bool fileUnsure = false;
};

// Of joined files, the one at the offset `cursor` counts. Without a cursor, the only one that the
// rows carry on; if they merely fit some, the file is unsure. Nothing if it has no price rows.
// If the rows came with a header, only files with the same one count.
std::optional<RowsFit> rowsFitOf(std::string_view table, std::optional<size_t> cursor,
                                 std::string_view rows, std::string_view header = {});

}  // namespace hyperinvest
