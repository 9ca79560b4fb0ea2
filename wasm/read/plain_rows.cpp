#include "read/plain_rows.h"

namespace hyperinvest {
namespace {

// Each returns the bytes of the row, without its line break, or 0 if the row is not of its kind.

size_t readDigitRow(Text text, RowShape shape, double* prices) {
  const size_t size = (2 * shape.width) - 1;
  if (text.size() <= size) return 0;
  for (size_t column = 0; column < shape.width; ++column) {
    const unsigned digit = text[2 * column] - '0';
    const char next = text[(2 * column) + 1];
    if (digit - 1 > 8 ||
        (column + 1 < shape.width ? next != shape.separator : !isLineBreak(next))) {
      return 0;
    }
    prices[column] = static_cast<int>(digit);
  }
  return size;
}

size_t readNumberRow(Text text, RowShape shape, double* prices) {
  Text rest = text;
  for (size_t column = 0; column < shape.width; ++column) {
    if (column > 0) {
      if (!rest.starts_with(shape.separator)) return 0;
      rest.remove_prefix(1);
    }
    const auto number = takePlainNumber(rest, shape.mark);
    if (!number || !isPrice(*number)) return 0;
    prices[column] = *number;
  }
  return !rest.empty() && isLineBreak(rest[0]) ? text.size() - rest.size() : 0;
}

}  // namespace

void takePlainRows(Text& text, RowShape shape, size_t offset, std::vector<double>& prices,
                   std::vector<uint32_t>& rowStarts) {
  if (shape.separator == static_cast<char>(shape.mark)) shape.mark = DecimalMark::kUndecided;
  size_t at = 0;
  while (true) {
    prices.resize(prices.size() + shape.width);
    double* row = &prices[prices.size() - shape.width];
    size_t size = readDigitRow(text.substr(at), shape, row);
    if (size == 0) size = readNumberRow(text.substr(at), shape, row);
    if (size == 0) break;
    rowStarts.push_back(offset + at);
    at += size + (text.substr(at + size).starts_with("\r\n") ? 2 : 1);
  }
  prices.resize(prices.size() - shape.width);
  text.remove_prefix(at);
}

}  // namespace hyperinvest
