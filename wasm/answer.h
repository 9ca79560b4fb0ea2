// Text and options to the best schedule, or to errors: what every program here begins with.
#pragma once

#include "core/plan.h"
#include "core/schedule.h"
#include "read/reader.h"

namespace hyperinvest {

// As a user gave them: not yet checked.
struct Options : ReadOptions {
  double amount = kPuzzleAmount;
  double lockIn = kPuzzleLockIn;
};

struct Answer : Reading {
  Rules rules;
  Schedule best;
};

Answer answerTo(Text text, const Options& options = {});

}  // namespace hyperinvest
