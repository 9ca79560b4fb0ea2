// Puzzle inputs with their answers, made from a seed. A seed gives the same bytes everywhere.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "teach/misreadings.h"

namespace hyperinvest {

// A short, plain table on which one misreading, and no other, gives `wrong`.
struct Example {
  const Misreading* misreading;
  std::string input;
  double right;
  double wrong;
};

// One for each misreading, in their order.
const std::vector<Example>& examples();

struct TestCase {
  std::string name;
  std::string purpose;
  std::string input;
  std::string output;
  std::vector<std::string_view> catches;  // The misreadings that give another answer.
};

// The names and bytes of the first 30 are promised for every seed: new tests go at the end.
std::vector<TestCase> makeTests(std::string_view seed);

// The pack's inputs, and then a few hundred small ones.
std::vector<std::string> makeStressInputs(std::string_view seed);

}  // namespace hyperinvest
