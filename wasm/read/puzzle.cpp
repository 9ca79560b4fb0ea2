#include "read/puzzle.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "read/cell/text.h"

namespace hyperinvest {
namespace {

bool isBlank(char byte) { return byte <= ' ' && (byte == ' ' || isLineBreak(byte)); }

}  // namespace

std::optional<Puzzle> readPuzzle(Text text) {
  const char* const begin = text.data();
  const char* const end = begin + text.size();
  int months = 0;
  const char* at = std::from_chars(std::find_if_not(begin, end, isBlank), end, months).ptr;
  if (months < 1 || months > std::ssize(text) / kPuzzleWidth / 2) return std::nullopt;

  std::vector<double> prices((months + size_t{1}) * kPuzzleWidth);
  std::vector<uint32_t> rowStarts(months + 1);
  for (int row = 0; row <= months; ++row) {
    for (int product = 0; product < kPuzzleWidth; ++product) {
      if (at == end || !isBlank(*at)) return std::nullopt;
      at = std::find_if_not(at + 1, end, isBlank);
      if (at == end || *at < '1' || *at > '9') return std::nullopt;
      if (product == 0) rowStarts[row] = at - begin;
      prices[(row * kPuzzleWidth) + product] = *at++ - '0';
    }
  }
  if (!std::all_of(at, end, isBlank) || otherWidthOf(text) > 1) return std::nullopt;
  Table table{{kPuzzleProducts.begin(), kPuzzleProducts.end()}, std::move(prices)};
  return Puzzle{std::move(table), std::move(rowStarts)};
}

int otherWidthOf(Text numbers) {
  std::vector<int> widths;
  int width = 0;
  for (size_t at = 0; at < numbers.size(); ++at) {
    const char next = at + 1 < numbers.size() ? numbers[at + 1] : '\n';
    if (isDigit(numbers[at]) && !isDigit(next)) ++width;
    if (!isLineBreak(next) || width == 0) continue;
    if (width == kPuzzleWidth) return 0;
    widths.push_back(std::exchange(width, 0));
  }
  if (!widths.empty() && widths[0] == 1) widths.erase(widths.begin());
  return widths.size() > 1 && std::ranges::min(widths) == std::ranges::max(widths) ? widths[0] : 0;
}

}  // namespace hyperinvest
