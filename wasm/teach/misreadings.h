// The known ways to misread the puzzle, and what a program that makes each one prints.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/plan.h"
#include "core/schedule.h"
#include "core/table.h"

namespace hyperinvest {

// Nothing where the misreading has no meaning, or no legal plan.
using Outcome = std::optional<Schedule>;

struct Misreading {
  std::string_view id;
  std::string_view explanation;
  Outcome (*outcome)(const Table&, Rules);
};

std::span<const Misreading> misreadings();

const Misreading& misreading(std::string_view id);

struct Match {
  const Misreading* misreading;
  Schedule schedule;
};

struct Diagnosis {
  bool correct;
  std::string_view verdict;
  std::vector<Match> matches;
};

// Judges a printed number against the best total. Numbers match when they print alike, to the cent.
Diagnosis diagnose(const Table& table, const Rules& rules, double best, double printed);

}  // namespace hyperinvest
