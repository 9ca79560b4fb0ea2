#include "read/reader.h"

#include <algorithm>
#include <utility>

#include "core/wording.h"
#include "read/cell/date.h"
#include "read/puzzle.h"
#include "read/sheet/layout/layout.h"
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

std::vector<File> checkedFilesIn(Text text, Findings& findings) {
  auto files = text.size() > kMaxTextBytes ? std::vector<File>{{{}, text}} : filesIn(text);
  for (const File& file : files) checkText(file.text, findings);
  if (files.size() > kMaxProducts) {
    findings.error("too-many-products", files[kMaxProducts].path,
                   "There are more files than the limit of 1,000.");
  }
  return files;
}

// `text` may differ from `written` in its spaces and line breaks.
Reading read(Text text, Text written, const ReadOptions& options) {
  Reading reading;
  Findings findings(text);
  const std::vector<File> files = checkedFilesIn(text, findings);
  if (findings.failed()) return {.errors = findings.errors(written)};

  auto puzzle = options.products || options.from || options.to ? std::nullopt : readPuzzle(text);
  if (puzzle) {
    reading.table = std::move(puzzle->table);
    reading.rowStarts = std::move(puzzle->rowStarts);
    reading.allProducts = reading.table.products;
    reading.puzzleFormat = reading.puzzleShape = true;
  } else {
    readSheet(files, options, reading, findings);
  }
  if (reading.puzzleShape && !findings.failed())
    notePuzzleLimits(reading, puzzle.has_value(), findings);
  reading.errors = findings.errors(written);
  reading.notes = findings.notes(written);
  return reading;
}

}  // namespace

void checkText(Text text, Findings& findings) {
  const Text start = text.substr(0, 0);
  if (text.size() > kMaxTextBytes) {
    findings.error("too-large", start, "The text is larger than the limit of 32 MiB.");
  } else if (text.starts_with("PK\3\4") || text.starts_with("%PDF-") ||
             text.starts_with("{\\rtf") || text.substr(0, 1024).find('\0') != Text::npos) {
    findings.error("binary", start,
                   "This is a workbook, a PDF or another binary file. Copy its cells and paste "
                   "them, or save it as CSV in UTF-8.");
  }
}

Reading readTable(Text text, const ReadOptions& options) {
  Reading reading = read(text, text, options);
  if (reading.errors.empty() || text.size() > kMaxTextBytes) return reading;
  const auto inRows = rewrapped(text);
  return inRows ? read(*inRows, text, options) : std::move(reading);
}

std::string Period::nameOf(int month) const {
  return dated ? nameOfMonth(month) : "month " + std::to_string(month + 1);
}

std::string summaryOf(const Reading& reading) {
  const Table& table = reading.table;
  const Period& period = reading.period;
  std::string months = counted(table.months(), "month");
  const size_t offered = reading.usualProducts() + reading.leftOutButChosen;
  std::string products = counted(offered, "product");
  if (table.products.size() < offered)
    products = fill("{} of {}", {std::to_string(table.width()), products});
  const int last = period.first + table.months() - 1;
  if (period.dated) {
    months += ", " + nameOfMonth(period.first);
    if (last > period.first) months += " to " + nameOfMonth(last);
  } else if (period.first > 0) {
    months = fill("{}, counted from the table's {}", {months, period.nameOf(period.first)});
  }
  return fill("{} · {} · sold at the prices of {}", {months, products, period.sale});
}

}  // namespace hyperinvest
