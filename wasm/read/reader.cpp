#include "read/reader.h"

#include <algorithm>
#include <utility>

#include "core/wording.h"
#include "read/files.h"
#include "read/puzzle.h"
#include "read/sheet/rewrap.h"
#include "read/sheet/sheet.h"

namespace hyperinvest {
namespace {

// Notes the first thing that the judge would not send.
void notePuzzleLimits(const Reading& reading, bool pricesChecked, Findings& findings) {
  const Table& table = reading.table;
  const auto note = [&](size_t row, const std::string& what) {
    findings.note("puzzle-limits", findings.lineAt(reading.rowStarts[row]),
                  "Solved, though the judge would not send this table: {}.", {what});
  };
  if (table.months() < 2 || table.months() > 1000) {
    return note(0, fill("it has {}, not 2 to 1000", {counted(table.months(), "month")}));
  }
  if (reading.usualProducts() != kPuzzleWidth) {
    return note(0, fill("it has {}, not 5", {counted(reading.usualProducts(), "product")}));
  }
  for (size_t cell = 0; cell < table.prices.size() && !pricesChecked; ++cell) {
    if (isPuzzlePrice(table.prices[cell])) continue;
    return note(cell / table.width(),
                fill("the price of {} in this row is not a whole number from 1 to 9",
                     {table.products[cell % table.width()]}));
  }
}

Reading readingOf(Puzzle puzzle) {
  Reading reading{{std::move(puzzle.table), std::move(puzzle.rowStarts)}};
  for (const std::string& name : reading.table.products)
    reading.offers.push_back({.name = name, .months = std::pair(0, reading.table.months())});
  reading.puzzleFormat = reading.puzzleShape = true;
  return reading;
}

// `text` may differ from `written` in its spaces and line breaks.
Reading read(Text text, Text written, const ReadOptions& options) {
  Findings findings(text);
  const bool plain =
      !options.products && !options.from && !options.to && text.size() <= kMaxTextBytes;
  auto puzzle = plain ? readPuzzle(text) : std::nullopt;
  Reading reading = puzzle ? readingOf(std::move(*puzzle)) : readSheet(text, options, findings);
  reading.errors = findings.errors(written);
  if (reading.puzzleShape && reading.errors.empty())
    notePuzzleLimits(reading, puzzle.has_value(), findings);
  reading.notes = findings.notes(written);
  return reading;
}

}  // namespace

Reading readTable(Text text, const ReadOptions& options) {
  Reading reading = read(text, text, options);
  if (reading.errors.empty() || text.size() > kMaxTextBytes) return reading;
  const auto inRows = rewrapped(text);
  return inRows ? read(*inRows, text, options) : std::move(reading);
}

std::optional<double> amountIn(Text typed, Text table, const ReadOptions& options) {
  const auto [withPoint, withComma] = readingsOf(trimmed(typed));
  const bool mayBeThousands = withPoint && withComma > withPoint;
  return mayBeThousands && readTable(table, options).hasDecimalComma ? withComma : numberIn(typed);
}

std::string summaryOf(const Reading& reading) {
  const Table& table = reading.table;
  const TableDates& dates = reading.dates;
  std::string months = counted(table.months(), "month");
  const size_t offered = std::ranges::count_if(
      reading.offers, [](const Offer& each) { return each.inPlay || each.leftOutAs.empty(); });
  std::string products = counted(offered, "product");
  if (table.products.size() < offered)
    products = fill("{} of {}", {std::to_string(table.width()), products});
  const int last = dates.first + table.months() - 1;
  if (dates.dated) {
    months += ", " + nameOfMonth(dates.first);
    if (last > dates.first) months += " to " + nameOfMonth(last);
  } else if (dates.first > 0) {
    months = fill("{}, counted from the table's {}", {months, dates.nameOf(dates.first)});
  }
  return fill("{} · {} · sold at the prices of {}", {months, products, dates.sale});
}

}  // namespace hyperinvest
