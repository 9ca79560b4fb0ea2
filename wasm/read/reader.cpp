#include "read/reader.h"

#include <utility>

#include "core/wording.h"
#include "read/puzzle.h"
#include "read/sheet/checks.h"
#include "read/sheet/rewrap.h"
#include "read/sheet/sheet.h"

namespace hyperinvest {
namespace {

// `text` may differ from `written` in its spaces and line breaks.
Reading read(Text text, Text written, const ReadOptions& options) {
  Reading reading;
  Findings findings(text);
  auto puzzle = options.products || text.size() > kMaxTextBytes ? std::nullopt : readPuzzle(text);
  if (puzzle && puzzle->pricesInRange) {
    reading.table = std::move(puzzle->table);
    reading.rowStarts = std::move(puzzle->rowStarts);
    reading.allProducts = reading.table.products;
    reading.puzzleFormat = true;
    notePuzzleLimits(reading.table, kPuzzleProducts.size(), reading.rowStarts, findings);
  } else {
    readSheet(text, options, reading, findings);
  }
  reading.errors = findings.errors(written);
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

std::string summaryOf(const Reading& reading) {
  const Table& table = reading.table;
  std::string months = counted(table.months(), "month");
  std::string products = counted(reading.allProducts.size(), "product");
  std::string sale = "the last row";
  if (table.products.size() < reading.allProducts.size()) {
    products = fill("{} of {}", {std::to_string(table.width()), products});
  }
  if (const auto& period = reading.period) {
    months = fill("{}, {} to {}", {months, nameOfMonth(period->firstMonth),
                                   nameOfMonth(period->firstMonth + table.months() - 1)});
    if (period->buyBackMonth) sale = nameOfMonth(*period->buyBackMonth);
  }
  return fill("{} · {} · sold at the prices of {}", {months, products, sale});
}

}  // namespace hyperinvest
