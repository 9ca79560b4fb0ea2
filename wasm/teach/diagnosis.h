// Judges the number that a program printed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "teach/misreadings.h"

namespace hyperinvest {

struct Match {
  const Misreading* misreading;
  Schedule schedule;
};

struct Explanation {
  bool correct = false;
  std::string verdict;
  std::vector<Match> matches;
};

// A number with either decimal mark.
std::optional<double> parsePrinted(std::string_view printed);

// The printed text must be a number. Numbers match when they print alike, to the cent.
Explanation explain(const Table& table, const Rules& rules, double best, std::string_view printed);

}  // namespace hyperinvest
