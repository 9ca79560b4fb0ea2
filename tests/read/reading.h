// Short ways to say what a text is read as.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "read/reader.h"

namespace hyperinvest {

using Names = std::vector<std::string>;
using Prices = std::vector<double>;

// "code@line:column" for each, or "code" alone if it has no place.
inline std::string placesOf(Text text, const std::vector<Diagnostic>& diagnostics) {
  std::string all;
  for (const Diagnostic& each : diagnostics) {
    all.append(all.empty() ? "" : " ").append(each.code);
    if (!each.place) continue;
    const Position at = positionOf(text, *each.place);
    all += '@' + std::to_string(at.line) + ':' + std::to_string(at.column);
  }
  return all;
}

inline std::string errorsIn(Text text, const ReadOptions& options = {}) {
  return placesOf(text, readTable(text, options).errors);
}

inline std::string notesOn(Text text) { return placesOf(text, readTable(text).notes); }

inline Prices pricesIn(Text text, const ReadOptions& options = {}) {
  return readTable(text, options).table.prices;
}

inline Names productsIn(Text text) { return readTable(text).table.products; }

inline std::string summaryIn(Text text) {
  const Reading reading = readTable(text);
  return reading.errors.empty() ? summaryOf(reading) : placesOf(text, reading.errors);
}

inline std::string repeated(Text text, int times) {
  std::string all;
  for (int time = 0; time < times; ++time) all += text;
  return all;
}

}  // namespace hyperinvest
