// Short ways to say what a text is read as.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "read/reader.h"

namespace hyperinvest {

using Names = std::vector<std::string>;
using Prices = std::vector<double>;

// The rows of a small puzzle input.
inline const std::string kRows = "3 2 5 2 8\n8 8 7 4 2\n7 9 6 9 8\n";
inline const Prices kPrices = {3, 2, 5, 2, 8, 8, 8, 7, 4, 2, 7, 9, 6, 9, 8};

// Months from January 2020, each with these cells.
inline std::string monthly(const Names& rows) {
  std::string text;
  for (int month = 0; const std::string& row : rows)
    text += isoMonth((2020 * 12) + month++) + ',' + row + '\n';
  return text;
}

// "code@line:column" for each, or "code" alone if it has no place.
inline std::string placesOf(const Diagnostics& diagnostics) {
  std::string all;
  for (const Diagnostic& each : diagnostics) {
    all.append(all.empty() ? "" : " ").append(each.code);
    if (!each.position) continue;
    const Position at = *each.position;
    all += '@' + std::to_string(at.line) + ':' + std::to_string(at.column);
  }
  return all;
}

inline std::string errorsIn(Text text, const ReadOptions& options = {}) {
  return placesOf(readTable(text, options).errors);
}

inline std::string notesOn(Text text, const ReadOptions& options = {}) {
  const Reading reading = readTable(text, options);
  return reading.errors.empty() ? placesOf(reading.notes) : "refused: " + placesOf(reading.errors);
}

inline Prices pricesIn(Text text, const ReadOptions& options = {}) {
  return readTable(text, options).table.prices;
}

inline Names productsIn(Text text) { return readTable(text).table.products; }

inline Names offersIn(Text text) {
  Names names;
  for (const Offer& each : readTable(text).offers) names.push_back(each.name);
  return names;
}

inline std::string summaryIn(Text text) {
  const Reading reading = readTable(text);
  return reading.errors.empty() ? summaryOf(reading) : placesOf(reading.errors);
}

inline std::string repeated(Text text, int times) {
  std::string all;
  for (int time = 0; time < times; ++time) all += text;
  return all;
}

}  // namespace hyperinvest
