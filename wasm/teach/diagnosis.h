// Judges one number that a program printed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "teach/generator.h"

namespace hyperinvest {

struct Match {
  const Example* example;  // Its misreading, and a table that can rule it out.
  Schedule schedule;
};

struct Explanation {
  bool correct = false;
  bool wrongForm = false;  // The value is right, but a judge would reject how it is written.
  std::string verdict;
  std::vector<Match> matches;
};

// As `cout << 1234567.0` prints 1.23457e+06.
bool isRoundedToSixDigits(double number, double best);

// The printed text must be a number. Numbers match when they print alike, to the cent.
Explanation explain(const Table& table, const Rules& rules, double best, std::string_view printed);

}  // namespace hyperinvest
