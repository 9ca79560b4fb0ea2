#include "read/sheet/header.h"

#include <algorithm>
#include <optional>

#include "core/wording.h"
#include "read/cell/word.h"
#include "read/sheet/kinds.h"

namespace hyperinvest {
namespace {

// Splits a line wherever so many bytes of space, or a tab, stand between two words.
Row splitAtGaps(Text line, ptrdiff_t leastGap) {
  Row row{.text = line};
  Text rest = line;
  for (Text word = takeWord(rest); !word.empty() && row.cells.size() < Row::kMaxCells;
       word = takeWord(rest)) {
    if (!row.cells.empty() && word.data()[-1] != '\t' &&
        word.data() - row.cells.back().data() - std::ssize(row.cells.back()) < leastGap) {
      row.cells.back() = spanning(row.cells.back(), word);
    } else {
      row.cells.push_back(word);
    }
  }
  row.filled = row.width = row.cells.size();
  return row;
}

bool startsWithLabels(const Head& head) {
  if (head.sample.empty()) return false;
  Census census;
  census.add(head.sample[0].cell(0));
  return census.numbers + census.gaps == 0 || parseCounter(head.sample[0].cell(0)).value_or(2) < 2;
}

std::optional<Row> linedUp(const Row& line, const Head& head) {
  std::vector<Row> splits = {line};
  // In a table set out with spaces, a name may have a space in it.
  if (head.separator == kSpaces) {
    splits.push_back(splitAtGaps(line.text, 1));
    splits.push_back(splitAtGaps(line.text, 2));
  }
  for (Row& row : splits) {
    if (row.filled <= head.width && row.width >= head.width) return row;
  }
  for (Row& row : splits) {
    const auto isHeading = [&](size_t column) {
      return headingOf(row.cell(column)) != Heading::kOther;
    };
    // Between spaces, "2020 Jan" is one cell under "Year Month".
    if (row.width == head.width + 1 && head.separator == kSpaces && isHeading(0) && isHeading(1)) {
      row.cells.erase(row.cells.begin());
      return row;
    }
    // R and pandas print no name over the labels, or print it on a line of its own.
    const Row& last = head.above.back();
    if (row.width + 1 == head.width &&
        (&line == &last || (last.width == 1 && head.separator == kSpaces)) && !isHeading(0) &&
        startsWithLabels(head)) {
      row.cells.insert(row.cells.begin(), row.text.substr(0, 0));
      return row;
    }
  }
  return std::nullopt;
}

// Between spaces, any title with the right number of words would pass for a header. One with a
// number in it, or over a count, is taken for a title.
bool isTitle(const Row& line, const Head& head) {
  const RowKind kind = kindOf(line, head.separator);
  if (kind == RowKind::kSummary || line.text.starts_with("```")) return true;
  if (kind == RowKind::kPrices) return line.filled == 1;
  if (censusOf(line).dates > 0) return true;
  if (head.separator != kSpaces || headingOf(line.opening()) != Heading::kOther) return false;
  const bool overCount = head.count && line.text.data() < head.count->data();
  return censusOf(line).numbers > 0 || (overCount && !mentions(line.text, "oil|gold"));
}

// Whether a line that does not fit the rows is their header all the same.
bool isPlainlyHeader(const Row& line, const Head& head) {
  if (isTitle(line, head)) return false;
  const Heading heading = headingOf(line.opening());
  // Between spaces, names of several words are lost at no cost; a column of years is not.
  if (head.separator == kSpaces) return heading == Heading::kYear;
  // "Oil,Gold" over "41.88,1,061.47". A sentence would have a space after its comma.
  const bool names = head.separator == ',' && line.width < head.width &&
                     line.text.find(", ") == Text::npos && censusOf(line).words == line.width;
  return line.filled > 1 && (heading != Heading::kOther || names);
}

}  // namespace

std::vector<Row> headerLines(const Head& head, Findings& findings) {
  std::vector<Row> lines;
  for (const Row& line : head.above) {
    if (isTitle(line, head)) continue;
    const auto row = linedUp(line, head);
    if (!row) continue;
    // Between spaces, any title with the right number of words would pass for a header.
    if (head.separator == kSpaces && headingOf(row->opening()) != Heading::kOther) lines.clear();
    lines.push_back(*row);
  }
  if (lines.empty() && !head.above.empty() && isPlainlyHeader(head.above.back(), head)) {
    findings.error("header-width", head.above.back().text,
                   fill("The header has {}, but the rows have {}. Give each column one name, and "
                        "put quotes around a cell that holds the separator.",
                        {counted(head.above.back().filled, "name"), counted(head.width, "cell")}));
  }
  return lines;
}

const Row* chooseHeader(std::span<const Row> lines, std::span<const size_t> priceColumns) {
  for (const size_t needed : {priceColumns.size(), (priceColumns.size() + 1) / 2}) {
    for (const Row& line : lines) {
      const auto isNamed = [&](size_t column) { return !line.cell(column).empty(); };
      const size_t named = std::ranges::count_if(priceColumns, isNamed);
      // One filled cell in a padded line is a title.
      const bool title = line.indent() == 0 && line.filled == 1 && priceColumns.size() > 1;
      if (named >= needed && !title) return &line;
    }
  }
  return nullptr;
}

std::string nameIn(Text cell) {
  const std::string text = cleaned(cell);
  std::string name;
  for (size_t at = 0; at < text.size(); ++at) {
    if (Text(text).substr(at).starts_with("\"\"") || Text(text).substr(at).starts_with("\\|")) ++at;
    // Names go to terminals, which obey control characters.
    if (static_cast<unsigned char>(text[at]) >= ' ') name += text[at];
  }
  return name;
}

}  // namespace hyperinvest
