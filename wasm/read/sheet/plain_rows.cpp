#include "read/sheet/plain_rows.h"

#include <array>
#include <bit>
#include <cstring>

#include "read/sheet/cells.h"

namespace hyperinvest {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::array<double, 9> kDigits = {1, 2, 3, 4, 5, 6, 7, 8, 9};

// Each returns the bytes of the row before its line break, or 0 if the row is not of its kind.

size_t readDigitRow(Text text, RowShape shape, double* prices) {
  const size_t size = (2 * shape.width) - 1;
  if (text.size() <= size || !isLineBreak(text[size])) return 0;
  // Four cells at a time, each as 16 bits: less "1" and the separator, a good one is 0 to 8.
  constexpr uint64_t kEach = 0x0001'0001'0001'0001;
  const uint64_t ones = kEach * ((static_cast<uint8_t>(shape.separator) << 8) | '1');
  size_t column = 0;
  for (; column + 4 < shape.width; column += 4) {
    uint64_t cells = 0;
    std::memcpy(&cells, &text[2 * column], sizeof cells);
    cells -= ones;
    if (((cells | (cells + (kEach * 7))) & (kEach * 0xfff0)) != 0) return 0;
    for (int cell = 0; cell < 4; ++cell)
      prices[column + cell] = kDigits[(cells >> (16 * cell)) & 15];
  }
  for (; column < shape.width; ++column) {
    const char digit = text[2 * column];
    if (digit < '1' || digit > '9') return 0;
    if (column + 1 < shape.width && text[(2 * column) + 1] != shape.separator) return 0;
    prices[column] = kDigits[digit - '1'];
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

// Not inlined, since its caller is compiled for size.
[[gnu::noinline]] void takePlainRows(Text& text, RowShape shape, size_t offset,
                                     std::vector<double>& prices,
                                     std::vector<uint32_t>& rowStarts) {
  if (shape.separator == static_cast<char>(shape.mark)) shape.mark = DecimalMark::kUndecided;
  // Rows gather in a batch that stays in the cache, and are appended together.
  std::array<double, Row::kMaxCells> batch;
  std::array<uint32_t, Row::kMaxCells> starts;
  const size_t capacity = batch.size() / shape.width;
  Text rest = text;
  for (size_t rows = capacity; rows == capacity;) {
    for (rows = 0; rows < capacity; ++rows) {
      double* row = &batch[rows * shape.width];
      size_t size = readDigitRow(rest, shape, row);
      if (size == 0) size = readNumberRow(rest, shape, row);
      if (size == 0) break;
      starts[rows] = offset + (rest.data() - text.data());
      const bool crlf = rest[size] == '\r' && rest.substr(size).starts_with("\r\n");
      rest.remove_prefix(size + (crlf ? 2 : 1));
    }
    prices.insert(prices.end(), batch.data(), batch.data() + (rows * shape.width));
    rowStarts.insert(rowStarts.end(), starts.data(), starts.data() + rows);
  }
  text = rest;
}

}  // namespace hyperinvest
