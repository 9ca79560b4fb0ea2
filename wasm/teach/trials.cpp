#include "teach/trials.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "core/solver.h"
#include "core/wording.h"
#include "read/cell/text.h"
#include "teach/diagnosis.h"
#include "teach/shrink.h"

namespace hyperinvest {
namespace {

constexpr auto kOtherFailures = std::to_array<std::pair<Mark, Text>>({
    {Mark::kWrongForm,
     "It prints the right value in a form that a judge rejects, on {}. Print the digits alone."},
    {Mark::kCrash, "It crashes, or ends with another status than 0, on {}."},
    {Mark::kTimeout, "It runs out of time on {}."},
});

// The last number among the words, as in "Answer: 8400.0".
std::optional<double> numberIn(Text printed) {
  for (size_t end = printed.size(); end > 0;) {
    const size_t begin = printed.find_last_of(" \t\r\n:=", end - 1) + 1;
    if (const auto number = parsePrinted(printed.substr(begin, end - begin))) return number;
    end = begin > 0 ? begin - 1 : 0;
  }
  return std::nullopt;
}

bool predicts(const Misreading& misreading, const Trial& trial) {
  const Outcome outcome = misreading.outcome(trial.table, {});
  return trial.ending == Ending::kExit && outcome && numberIn(trial.printed) == outcome->total;
}

// What the wrong answers have in common.
std::string patternOf(const std::vector<const Trial*>& wrong, bool everyTrial) {
  std::vector<std::pair<double, double>> answers;
  for (const Trial* trial : wrong) {
    const auto number = numberIn(trial->printed);
    if (!number) {
      return "On some tables or all, it prints no number. It must read standard input and write to "
             "standard output, not files.";
    }
    answers.emplace_back(*number, solve(trial->table, {}).total);
  }
  const auto always = [&](auto test) {
    return std::ranges::all_of(answers, [&](auto each) { return test(each.first, each.second); });
  };
  const auto [first, firstBest] = answers[0];
  for (const auto slipIn : {roundingIn, driftIn}) {
    const auto slips = [&](double number, double best) { return !slipIn(number, best).empty(); };
    if (always(slips)) return fill("Every wrong answer is {}", {slipIn(first, firstBest)});
  }
  if (std::ranges::any_of(answers, [](auto each) { return each.first < 0; })) {
    return "Some of its answers are negative: look for an overflow, or a minus infinity that is "
           "printed.";
  }
  const double share = first / firstBest;
  const auto hasShare = [&](double number, double best) {
    return std::abs((number / best) - share) < 0.002;
  };
  if (everyTrial && share > 0 && always(hasShare)) {
    return "Its answers are always the same share of the right ones: check the amount, 2520.";
  }
  if (always(std::greater())) {
    return "Its wrong answers are always too high, so it breaks a rule: no plan earns that much.";
  }
  if (always(std::less())) {
    return "Its wrong answers are always too low, so it misses plans, or loses money in its sums.";
  }
  return "Its wrong answers are too high on some tables and too low on others: check how it reads "
         "and values the months.";
}

// Says so if only the short or only the long tables fail.
std::string lengthsOf(std::span<const Trial> trials, std::span<const Mark> marks) {
  constexpr int kLong = 60;
  std::vector<int> failed;
  int shortest = kLong;
  int longest = 0;
  for (size_t index = 0; index < trials.size(); ++index) {
    const int months = trials[index].table.months();
    shortest = std::min(shortest, months);
    longest = std::max(longest, months);
    if (marks[index] != Mark::kPassed) failed.push_back(months);
  }
  const auto [least, most] = std::ranges::minmax(failed);
  if (least == most && shortest < longest)
    return fill("It fails only on tables of {} months.", {std::to_string(least)});
  if (most <= kPuzzleLockIn && longest > kPuzzleLockIn) {
    return fill("It fails only on plans {}, which are one run.",
                {most < kPuzzleLockIn ? "under 15 months" : "of 15 months or fewer"});
  }
  if (least < kLong || shortest == kLong) return "";
  return fill("It fails only on long tables, from {} months on.", {std::to_string(least)});
}

}  // namespace

Mark markOf(const Trial& trial) {
  if (trial.ending != Ending::kExit)
    return trial.ending == Ending::kCrash ? Mark::kCrash : Mark::kTimeout;
  const double best = solve(trial.table, {}).total;
  if (trial.printed == plainTotal(best)) return Mark::kPassed;
  return numberIn(trial.printed) == best ? Mark::kWrongForm : Mark::kWrongAnswer;
}

Diagnosis diagnose(std::span<const Trial> trials) {
  Diagnosis diagnosis;
  auto& [marks, failure, causes, evidence] = diagnosis;
  std::vector<const Trial*> wrong;
  for (const Trial& trial : trials) {
    const Mark mark = marks.emplace_back(markOf(trial));
    if (mark == Mark::kWrongAnswer) wrong.push_back(&trial);
    const auto isBetterShown = [&](size_t shown, Mark itsMark) {
      return std::pair(mark == Mark::kWrongForm, complexityOf(trial.table)) <
             std::pair(itsMark == Mark::kWrongForm, complexityOf(trials[shown].table));
    };
    if (mark != Mark::kPassed && (!failure || isBetterShown(*failure, marks[*failure])))
      failure = marks.size() - 1;
  }
  if (!failure) return diagnosis;

  for (const Misreading& each : misreadings()) {
    const auto isPredicted = [&](const Trial& trial) { return predicts(each, trial); };
    if (!wrong.empty() && std::ranges::all_of(trials, isPredicted)) causes.push_back(&each);
  }
  if (causes.empty() && !wrong.empty())
    evidence.push_back(patternOf(wrong, wrong.size() == trials.size()));
  for (const auto& [mark, words] : kOtherFailures) {
    if (const size_t count = std::ranges::count(marks, mark))
      evidence.push_back(fill(words, {counted(count, "table")}));
  }
  if (std::string lengths = lengthsOf(trials, marks); causes.empty() && !lengths.empty())
    evidence.push_back(std::move(lengths));
  return diagnosis;
}

}  // namespace hyperinvest
