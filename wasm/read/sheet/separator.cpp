#include "read/sheet/separator.h"

#include <algorithm>
#include <climits>
#include <optional>

#include "read/sheet/split.h"
#include "read/sheet/head.h"
#include "read/sheet/kinds.h"

namespace hyperinvest {
namespace {

// The score of four clean price rows.
constexpr int kConvincing = 8;

std::optional<char> takeDeclared(Text& text) {
  Text line = trimmed(text.substr(0, 16));
  if (line.starts_with('"')) line.remove_prefix(1);
  const size_t at = line.data() - text.data() + 4;
  if (folded(line.substr(0, 4)) != "sep=" || at >= text.size() || isLineBreak(text[at])) {
    return std::nullopt;
  }
  const char separator = text[at];
  text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
  return separator;
}

// The next 50 lines, or as many as fit in 64 KiB.
Text takeSample(Text& text) {
  const size_t most = std::min<size_t>(text.size(), 1 << 16);
  size_t size = 0;
  for (int lines = 0; size < most && lines < 50; ++size) {
    if (size > 0 && isLineBreak(text[size]) && !isLineBreak(text[size - 1])) ++lines;
  }
  const Text sample = text.substr(0, size);
  text.remove_prefix(size);
  return sample;
}

// Whether a comma that was taken for a separator looks like a thousands mark: "1,061" or "$1,250".
bool splitsNumber(const Row& row) {
  if (row.width < 2 || !isNumber(trimmed(row.text))) return false;
  const Text second = row.cells[1];
  return !isDigit(row.cells[0][0]) ||
         (second.starts_with('0') && isDigits(second.substr(0, 3)) && second.size() > 2);
}

// A point for each price row, another if all its cells make sense, and one for a header of the
// same width. Stops when it has `enough`.
int scoreOf(Text sample, char separator, int enough) {
  int score = 0;
  size_t headerWidth = 0;
  for (Row row; score < enough && takeRow(sample, separator, row);) {
    // A tab at either end of a line may be mere indentation.
    const size_t cells = separator == '\t' ? row.filled - row.indent() : row.width;
    if (row.filled == 0 || (separator != kSpaces && cells < 2)) continue;
    if (kindOf(row, separator) != RowKind::kPrices) {
      // Between spaces, only one word is surely a name.
      const bool names =
          separator != kSpaces || (row.width == 1 && row.text.find(',') == Text::npos);
      headerWidth = names ? row.width : 0;
      continue;
    }
    if (score == 0 && headerWidth == row.width && !isLoneWholeNumber(row)) ++score;
    if (separator == ',' && row.indent() == 0 && splitsNumber(row)) continue;
    score += censusOf(row).words == 0 ? 2 : 1;
  }
  return score;
}

}  // namespace

char takeSeparator(Text& text, DecimalMark mark, Findings& findings) {
  if (const auto declared = takeDeclared(text)) return *declared;

  // The earlier one wins a tie: "1,5" is two cells, unless the comma is the decimal mark.
  const Text candidates = mark == DecimalMark::kComma ? "\t;| ," : "\t;|, ";
  for (Text rest = text.substr(0, kMaxSkippedBytes); !rest.empty();) {
    const Text sample = takeSample(rest);
    const auto occurs = [&](char each) {
      return each != kSpaces && sample.find(each) != Text::npos;
    };
    const int enough = std::ranges::any_of(candidates, occurs) ? INT_MAX : kConvincing;
    char best = 0;
    int bestScore = 0;
    for (const char candidate : candidates) {
      const int score =
          candidate == kSpaces || occurs(candidate) ? scoreOf(sample, candidate, enough) : 0;
      if (score <= bestScore) continue;
      best = candidate;
      bestScore = score;
    }
    // A lone number or date among titles is no evidence, while more text may follow.
    if (bestScore == 0 || (best == kSpaces && bestScore < kConvincing && !rest.empty())) continue;
    if (best == ',' && scoreOf(sample, kSpaces, INT_MAX) == bestScore) {
      findings.note("comma-separates", sample.substr(0, 0),
                    "The commas are read as separators. If each line is one price, put a one-word "
                    "name above them.");
    }
    return best;
  }
  return kSpaces;
}

}  // namespace hyperinvest
