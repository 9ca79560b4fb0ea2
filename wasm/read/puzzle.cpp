#include "read/puzzle.h"

#include <algorithm>
#include <utility>

#include "read/cell/text.h"

namespace hyperinvest {
namespace {

constexpr int kWidth = kPuzzleProducts.size();

// The whole numbers of a text, one after another.
class Numbers {
 public:
  explicit Numbers(Text text) : text_(text) { skipBlanks(); }

  // -1 if no number comes next. One that is too large for an int comes out smaller, but large.
  int take() {
    if (!isDigit(next())) return -1;
    int number = 0;
    for (; isDigit(next()); ++offset_)
      number = (std::min(number, 100'000'000) * 10) + (next() - '0');
    skipBlanks();
    return number;
  }

  size_t offset() const { return offset_; }

 private:
  char next() const { return offset_ < text_.size() ? text_[offset_] : '\0'; }
  void skipBlanks() {
    while (next() == ' ' || isLineBreak(next())) ++offset_;
  }

  Text text_;
  size_t offset_ = 0;
};

// Whether there are several lines, and but for a lone count, all of one width that is not five.
bool hasOtherWidth(Text text) {
  size_t lines = 0;
  int commonWidth = 0;
  for (bool first = true; !text.empty(); first = false) {
    text.remove_prefix(Numbers(text).offset());
    const Text line(text.begin(), std::ranges::find_if(text, isLineBreak));
    text.remove_prefix(line.size());
    int width = 0;
    for (Numbers numbers(line); numbers.take() >= 0;) ++width;
    if (line.empty() || (first && width == 1)) continue;
    if (width == kWidth || (lines++ > 0 && width != commonWidth)) return false;
    commonWidth = width;
  }
  return lines > 1;
}

}  // namespace

std::optional<Puzzle> readPuzzle(Text text) {
  Numbers numbers(text);
  const int months = numbers.take();
  if (months < 1 || months > std::ssize(text) / kWidth / 2) return std::nullopt;

  std::vector<double> prices(static_cast<size_t>(months + 1) * kWidth);
  std::vector<uint32_t> rowStarts(months + 1);
  bool inRange = true;
  for (int row = 0; row <= months; ++row) {
    rowStarts[row] = numbers.offset();
    for (int product = 0; product < kWidth; ++product) {
      const int price = numbers.take();
      if (price < 0) return std::nullopt;
      inRange = inRange && price >= 1 && price <= 9;
      prices[(row * kWidth) + product] = price;
    }
  }
  if (numbers.offset() < text.size() || hasOtherWidth(text)) return std::nullopt;
  Table table{{kPuzzleProducts.begin(), kPuzzleProducts.end()}, std::move(prices)};
  return Puzzle{std::move(table), std::move(rowStarts), inRange};
}

}  // namespace hyperinvest
