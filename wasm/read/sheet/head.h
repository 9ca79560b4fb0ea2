// Finds where the price rows begin, how wide they are, and what stands above them.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "read/findings.h"
#include "read/sheet/split.h"

namespace hyperinvest {

// Titles and footnotes may take this much; more is no table, and slow to tell from one.
inline constexpr ptrdiff_t kMaxSkippedBytes = 1 << 20;

struct Head {
  char separator = kSpaces;
  std::optional<Text> count;
  std::vector<Row> above;   // The last lines of text before the prices: titles and headers.
  Tally dropped;            // The lines before those.
  std::vector<Row> sample;  // The first price rows.
  size_t width = 0;         // Without empty columns at the end.
  Text body;                // From the first price row to the end of the text.
};

// Reports an error if there are no price rows, or if the months run across.
Head findHead(Text text, char separator, Findings& findings);

}  // namespace hyperinvest
