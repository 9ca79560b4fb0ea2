// Judges a program by what it did on many puzzle inputs.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "teach/misreadings.h"

namespace hyperinvest {

enum class Ending : uint8_t { kExit, kCrash, kTimeout };

struct Trial {
  Table table;
  std::string printed;
  Ending ending = Ending::kExit;
};

enum class Mark : uint8_t { kPassed, kWrongAnswer, kWrongForm, kCrash, kTimeout };

Mark markOf(const Trial& trial);

struct Diagnosis {
  std::vector<Mark> marks;  // One for each trial.
  // The simplest trial that failed. A wrong form is shown only if no answer is wrong and none
  // crashed, and a time-out only if nothing else failed.
  std::optional<size_t> failure;
  std::vector<const Misreading*> causes;  // Each predicts every trial in which it has a plan.
  // In some trial. Then no wrong answer can be told from a wrong form.
  bool severalNumbers = false;
  std::vector<std::string> evidence;  // What was seen, in sentences.
};

// The sentences count the first `tests` trials. Any further ones come from shrinking a failure.
Diagnosis diagnose(std::span<const Trial> trials, size_t tests);

}  // namespace hyperinvest
