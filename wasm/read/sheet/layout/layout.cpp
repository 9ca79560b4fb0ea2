#include "read/sheet/layout/layout.h"

#include <algorithm>
#include <utility>

#include "read/cell/word.h"
#include "read/sheet/layout/checks.h"
#include "read/sheet/layout/header.h"

namespace hyperinvest {
namespace {

using enum Kind;

// Whether a line of words stands over every column.
bool isFullLine(const Row& line, const Layout& layout) {
  return line.filled == layout.width && line.texts() > 0 && !line.text.starts_with("```");
}

// For each line, how many price rows stand below it.
std::vector<size_t> countRowsBelow(const Layout& layout) {
  std::vector<size_t> counts(layout.lines.size());
  for (size_t index = counts.size() - 1; index > 0; --index)
    counts[index - 1] =
        counts[index] + (kindOf(layout.lines[index], layout) == RowKind::kPrices ? 1 : 0);
  return counts;
}

// A lone whole number is a count, unless it can be a price: under a header, and as wide as the
// rows. Then the rows below must agree; they are counted once, when that is first asked.
bool isCount(size_t index, const Layout& layout, std::vector<size_t>& rowsBelow) {
  const std::vector<Row>& lines = layout.lines;
  const Row& line = lines[index];
  if (!line.isLone() || !line.opening().isWhole() || !isDigit(line.opening().text.back()) ||
      line.opening().text[0] == '$' || line.indent > layout.indent) {
    return false;
  }
  if (index == 0 || !isFullLine(lines[index - 1], layout) || !line.fits(layout.width)) return true;
  if (layout.width <= layout.indent + 1) return false;
  if (rowsBelow.empty()) rowsBelow = countRowsBelow(layout);
  return line.opening().value + 1 == static_cast<double>(rowsBelow[index]);
}

// Tickers may be numbers, and a data frame numbers its columns: ",7203,6758" or "Month 1 2 3".
bool isHeaderOfNumbers(size_t index, const Layout& layout) {
  const std::vector<Row>& lines = layout.lines;
  const Row& line = lines[index];
  const Cell& corner = line.cells[0];
  const bool whole =
      std::ranges::all_of(line.cells, [](const Cell& cell) { return cell.fit == Fit::kBoth; });
  if (!whole || index + 1 == lines.size()) return false;
  if (!line.fits(layout.width)) return corner.is(kWord) && parseCounter(corner.text);
  if (index > 0 && isFullLine(lines[index - 1], layout)) return false;
  if (layout.dateColumn == 0)
    return corner.is(kEmpty) || (corner.is(kWord) && std::ranges::none_of(corner.text, isDigit));
  return corner.is(kEmpty) && lines[index + 1].cells[0].text == "0";
}

bool opensPrices(size_t index, const Layout& layout) {
  return isTypical(layout.lines[index], layout) && !isHeaderOfNumbers(index, layout);
}

// The last one before the prices; but in a single column, where any price looks like one, the
// first.
const Row* findCount(const Layout& layout) {
  const Row* count = nullptr;
  std::vector<size_t> rowsBelow;
  for (size_t index = 0; index < layout.lines.size(); ++index) {
    if (isCount(index, layout, rowsBelow)) {
      count = &layout.lines[index];
      if (layout.width == layout.indent + 1) break;
    } else if (opensPrices(index, layout)) {
      break;
    }
  }
  return count;
}

// Dashes right under a header are Markdown's rule, or units that there are none of.
bool underlinesHeader(size_t index, const Layout& layout) {
  const Row& line = layout.lines[index];
  return index > 0 && line.isGaps() && line.opening().text[0] == '-' &&
         isFullLine(layout.lines[index - 1], layout);
}

// From `top` on, the first typical price row; or a faulty one between that and the header.
size_t findFirstRow(size_t top, const Layout& layout) {
  size_t first = top;
  while (first < layout.lines.size() && !opensPrices(first, layout)) ++first;
  for (size_t below = first; below > top && !isHeaderOfNumbers(below - 1, layout); --below) {
    const size_t index = below - 1;
    const Row& line = layout.lines[index];
    if (kindOf(line, layout) == RowKind::kPrices && !underlinesHeader(index, layout)) {
      first = index;
    } else if (isFullLine(line, layout) || headingOf(line.opening().text) != Heading::kOther) {
      break;
    }
  }
  return first;
}

// Rows of nothing but prices are not titles: they are a first table, and the usual rows a second.
void sortLinesAbove(size_t start, Layout& layout) {
  size_t priceRows = 0;
  for (const Row& line : std::span(layout.lines).first(start)) {
    const bool isRule = layout.separator == '|' && line.isGaps();
    if (&line.opening() != layout.count && !isRule) layout.above.push_back(&line);
    const bool prices = line.count(kNumber) > 0 && line.count(kWord) == 0 && !line.isLone();
    if (!prices && priceRows > 1) layout.badLines.push_back(&line);
    priceRows = prices ? priceRows + 1 : 0;
  }
}

void sortLinesBelow(size_t start, Layout& layout) {
  const Row* text = nullptr;  // The first line of text since the last price row.
  bool summedUp = false;
  for (const Row& line : std::span(layout.lines).subspan(start)) {
    RowKind kind = kindOf(line, layout);
    const bool dated = isDatedLikeTheRows(line, layout);
    // Once the count is met come "Sample Output", its number, and perhaps an explanation.
    if (!dated && layout.count &&
        layout.count->value + 1 == static_cast<double>(layout.rows.size()) &&
        (line.texts() > 0 || (text && !line.fits(layout.width)))) {
      kind = RowKind::kText;
    }
    // After a row that sums up, so does one with a word in place of its label.
    if (!dated && kind == RowKind::kPrices && summedUp && line.count(kDate) == 0 &&
        line.opening().is(kWord) && !isLabelWord(line.opening().text)) {
      kind = RowKind::kSummary;
    }
    summedUp = kind == RowKind::kSummary || (summedUp && kind == RowKind::kText);
    if (kind != RowKind::kPrices) {
      layout.skipped.push_back(&line);
      if (kind == RowKind::kText && !text) text = &line;
      continue;
    }
    if (text) layout.badLines.push_back(std::exchange(text, nullptr));
    (line.fits(layout.width) ? layout.rows : layout.badLines).push_back(&line);
  }
}

Layout layoutOf(Text text, char separator) {
  Layout layout{{separator}, split(text, separator)};
  if (separator != kSpaces) addMissingVolumes(layout.lines);
  const auto pattern = patternOf(layout.lines, separator);
  if (!pattern) return layout;
  static_cast<Pattern&>(layout) = *pattern;
  const Row* count = findCount(layout);
  if (count) layout.count = &count->opening();
  const size_t start = findFirstRow(count ? count - layout.lines.data() + 1 : 0, layout);
  sortLinesAbove(start, layout);
  sortLinesBelow(start, layout);
  if (!layout.rows.empty()) layout.headers = headerLines(layout);
  return layout;
}

// Whether a comma that was taken for a separator looks like a thousands mark: "1,061" or "$1,250".
bool splitsNumber(const Row& row) {
  if (row.width < 2 || row.indent > 0 || !Cell(trimmed(row.text)).is(kNumber)) return false;
  const Text second = row.cells[1].text;
  return !isDigit(row.cells[0].text[0]) ||
         (second.size() > 2 && second[0] == '0' && isDigit(second[1]));
}

// Two points for a count, an event, or a price row whose every cell is explained; one for any other
// price row, or for a header that splits as the rows do.
size_t scoreOf(const Layout& layout) {
  if (layout.rows.empty() || (layout.separator != kSpaces && layout.rows[0]->width < 2)) return 0;
  const auto isExplained = [](const Cell& cell) {
    return cell.is(kWord) ? isLabelWord(cell.text) : !cell.is(kGarbled);
  };
  size_t score = (layout.count ? 2 : 0) + (2 * std::ranges::count_if(layout.lines, isEvent));
  for (const Row* row : layout.rows) {
    if (layout.separator == ',' && splitsNumber(*row)) continue;
    score += std::ranges::all_of(row->cells, isExplained) ? 2 : 1;
  }
  for (const Row* row : layout.badLines) score += kindOf(*row, layout) == RowKind::kPrices ? 1 : 0;
  // Between spaces, a pivot table's "2019 Total" would earn a point as a row of another width.
  for (const Row* row : layout.skipped)
    score += layout.separator == '\t' && kindOf(*row, layout) == RowKind::kSummary ? 1 : 0;
  const auto isHeader = [&](const Row* line) {
    // Between spaces, any few words would do.
    const bool sure = layout.width == 1 || headingOf(line->opening().text) != Heading::kOther;
    return line->fits(layout.width) &&
           (layout.separator != kSpaces || (sure && line->text.find(',') == Text::npos));
  };
  return score + (!layout.above.empty() && isHeader(layout.above.back()) ? 1 : 0);
}

char chooseSeparator(Text text, DecimalMark mark, Findings& findings) {
  constexpr size_t kConvincing = 16;
  // The earlier one wins a tie: "1,5" is two cells, unless the comma is the decimal mark.
  const Text candidates = mark == DecimalMark::kComma ? "\t;| ," : "\t;|, ";
  // The sample grows until it reaches well past the titles.
  for (size_t size = 2048;; size *= 4) {
    const size_t lineEnd = text.size() > size ? text.find_last_of("\r\n", size) : Text::npos;
    const Text sample = text.substr(0, std::min(lineEnd, size));
    const auto scoreUnder = [&](char each) {
      return each == kSpaces || sample.find(each) != Text::npos ? scoreOf(layoutOf(sample, each))
                                                                : 0;
    };
    std::vector<size_t> scores(candidates.size());
    std::ranges::transform(candidates, scores.begin(), scoreUnder);
    const auto best = std::ranges::max_element(scores);
    if (*best < kConvincing && size < text.size() && size <= kMaxSkippedBytes) continue;

    const char separator = *best == 0 ? kSpaces : candidates[best - scores.begin()];
    if (separator == ',' && scores[candidates.find(kSpaces)] == *best) {
      findings.note("comma-separates", text.substr(0, 0),
                    "The commas are read as separators. If each line is one price, put a one-word "
                    "name above them.");
    }
    return separator;
  }
}

std::optional<char> takeDeclaredSeparator(Text& text) {
  Text line = trimmed(text.substr(0, 16));
  if (line.starts_with('"')) line.remove_prefix(1);
  const size_t at = line.data() - text.data() + 4;
  if (folded(line.substr(0, 4)) != "sep=" || at >= text.size() || isLineBreak(text[at]))
    return std::nullopt;
  const char separator = text[at];
  text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
  return separator;
}

}  // namespace

Layout findLayout(Text text, DecimalMark mark, Findings& findings) {
  const auto declared = takeDeclaredSeparator(text);
  Layout layout = layoutOf(text, declared ? *declared : chooseSeparator(text, mark, findings));
  checkShape(layout, text, findings);
  return layout;
}

}  // namespace hyperinvest
