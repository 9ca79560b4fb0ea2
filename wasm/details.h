// The figures that the page shows around an answer.
#pragma once

#include <vector>

#include "answer.h"

namespace hyperinvest {

struct Details {
  Purchases purchases;
  std::vector<int> lines;  // Where each month stands in the text.
  std::vector<double>
      cells;        // Every month's proceeds in every product; empty if there are too many.
  Schedule single;  // The best with one product; no runs if gaps break them all.
  double unlockedReturn;
};

// The answer must be to this text, and have no errors.
Details detailsOf(const Answer& answer, Text text);

}  // namespace hyperinvest
