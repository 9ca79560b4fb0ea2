// Joins the reader and the core: text and options to the best schedule, or to errors.
#pragma once

#include <vector>

#include "core/checker.h"
#include "core/plan.h"
#include "core/schedule.h"
#include "read/reader.h"

namespace hyperinvest {

// As a user gave them: not yet checked.
struct Options : ReadOptions {
  double amount = kPuzzleAmount;
  double lockIn = kPuzzleLockIn;
};

// A file of a text that names its files.
struct FileStart {
  Text path;  // Empty for what stands before the first name.
  int line;   // That of its name.
};

struct Answer : Reading {
  Rules rules;
  std::vector<FileStart> files;
  Schedule best;
};

Answer answerTo(Text text, const Options& options = {});

struct PlanCheck {
  Diagnostics errors;
  std::vector<Violation> violations;
  Schedule schedule;  // Empty unless the plan is legal.
  double shortfall = 0;
};

// The answer must have no errors.
PlanCheck checkPlan(const Answer& answer, Text planText);

}  // namespace hyperinvest
