// Judges a program by what it did on many puzzle inputs.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "teach/misreadings.h"

namespace hyperinvest {

struct Trial {
  Table table;
  std::string printed;
  std::string ending;  // "exit", "crash" or "timeout".
};

// "passed", "wrong-answer", "format", "crash" or "timeout".
std::string_view markOf(const Trial& trial);

struct Diagnosis {
  std::vector<std::string_view> marks;  // One for each trial.
  // The simplest trial that failed. A wrong form is shown only if nothing else is wrong.
  std::optional<size_t> failure;
  std::vector<const Misreading*> causes;  // Each predicts what was printed in every trial.
  std::vector<std::string> evidence;      // What else the trials show.
};

Diagnosis diagnose(std::span<const Trial> trials);

}  // namespace hyperinvest
