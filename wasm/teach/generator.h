// Puzzle inputs with their answers, made from a seed. A seed gives the same bytes everywhere.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "teach/misreadings.h"

namespace hyperinvest {

// A short, plain table on which one misreading shows.
struct Example {
  const Misreading* misreading;
  std::string input;
  double right;
  double wrong;
};

// One for each misreading, in their order.
std::vector<Example> makeExamples(std::string_view seed);

struct TestCase {
  std::string name;
  std::string input;
  std::string output;
  std::vector<std::string_view> catches;  // The misreadings that give another answer.
};

std::vector<TestCase> makeTests(std::string_view seed);

}  // namespace hyperinvest
