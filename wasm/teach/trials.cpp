#include "teach/trials.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "core/solver.h"
#include "core/wording.h"
#include "read/cell/number.h"
#include "teach/diagnosis.h"
#include "teach/shrink.h"

namespace hyperinvest {
namespace {

// A trial, set beside the right answer.
struct Result {
  const Trial* trial;
  double best;
  std::vector<double> numbers;  // All that it printed.
  Mark mark = Mark::kWrongAnswer;

  bool hasNoNumber() const { return trial->ending == Ending::kExit && numbers.empty(); }
  // Among several numbers, any may be the answer, and any may fit by chance.
  bool hasOneNumber() const { return trial->ending == Ending::kExit && numbers.size() == 1; }
  bool hasSeveralNumbers() const { return trial->ending == Ending::kExit && numbers.size() > 1; }
  bool hasOneWrongNumber() const { return mark == Mark::kWrongAnswer && hasOneNumber(); }
};

// Whether the character at this place goes on with the number before it, as in 1,234.5e+06 or 5E3.
bool continuesNumber(Text text, size_t at) {
  const Text rest = text.substr(at + 1);
  const size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
  if (text[at] == ',') return digits == 3;
  if (text[at] == '.') return digits > 0;
  if (text[at] == 'e' || text[at] == 'E') return digits > 0 || rest.starts_with('+');
  return isDigit(text[at]) || (text[at] == '+' && isLetter(text[at - 1]));
}

// "Answer: 8400.0!time=0.003" has two.
std::vector<double> numbersIn(Text printed) {
  std::vector<double> numbers;
  for (size_t begin = 0, end = 1; begin < printed.size(); begin = end++) {
    if (!isDigit(printed[begin])) continue;
    while (end < printed.size() && continuesNumber(printed, end)) ++end;
    const double size = numberIn(printed.substr(begin, end - begin)).value_or(INFINITY);
    numbers.push_back(begin > 0 && printed[begin - 1] == '-' ? -size : size);
  }
  return numbers;
}

Result resultOf(const Trial& trial) {
  Result result{&trial, solve(trial.table, {}).total, numbersIn(trial.printed)};
  if (std::ranges::count(result.numbers, result.best) > 0) result.mark = Mark::kWrongForm;
  if (trial.printed == plainTotal(result.best)) result.mark = Mark::kPassed;
  if (trial.ending == Ending::kCrash) result.mark = Mark::kCrash;
  if (trial.ending == Ending::kTimeout) result.mark = Mark::kTimeout;
  return result;
}

// The lowest is the best failure to show.
auto rankOf(const Result& result) {
  return std::tuple(result.mark == Mark::kTimeout, result.mark == Mark::kWrongForm,
                    complexityOf(result.trial->table));
}

struct Observation {
  bool (*holdsFor)(const Result&);
  Text sentence;  // Its place is for "3 of 34 tables".
  Text remark;    // It points at the plan, so it is left out where rounding is the cause.
};

// Each failed trial is counted by exactly one.
constexpr auto kObservations = std::to_array<Observation>({
    {[](const Result& each) { return each.hasOneWrongNumber() && each.numbers[0] > each.best; },
     "Its answer is too high on {}.", " No legal plan earns that much."},
    {[](const Result& each) { return each.hasOneWrongNumber() && each.numbers[0] < each.best; },
     "Its answer is too low on {}."},
    {[](const Result& each) { return each.hasNoNumber() && !each.trial->printed.empty(); },
     "It prints no number on {}."},
    {[](const Result& each) { return each.hasNoNumber() && each.trial->printed.empty(); },
     "It prints nothing on {}. It must read standard input and write to standard output."},
    {[](const Result& each) { return each.hasSeveralNumbers(); },
     "It prints several numbers on {}, so its answer cannot be told. Print the answer alone, and "
     "test again."},
    {[](const Result& each) { return each.mark == Mark::kWrongForm && each.hasOneNumber(); },
     "It prints the right value, but not as digits alone, on {}. A judge rejects that."},
    {[](const Result& each) { return each.mark == Mark::kCrash; },
     "It crashes, or ends with a status other than 0, on {}."},
    {[](const Result& each) { return each.mark == Mark::kTimeout; },
     "It does not finish in time on {}."},
});

bool roundsToSixDigits(std::span<const Result> results) {
  bool any = false;
  for (const Result& each : results) {
    if (each.mark != Mark::kWrongAnswer) continue;
    if (!each.hasOneNumber() || !isRoundedToSixDigits(each.numbers[0], each.best)) return false;
    any = true;
  }
  return any;
}

bool allFailAlike(std::span<const Result> results) {
  const auto failsAlike = [&](const Result& each) {
    return each.mark != Mark::kPassed && each.numbers == results[0].numbers;
  };
  return results.size() > 1 && std::ranges::all_of(results, failsAlike);
}

// A known cause comes before the counts.
std::vector<std::string> evidenceIn(std::span<const Result> results, size_t tests) {
  std::vector<std::string> evidence;
  const bool rounds = roundsToSixDigits(results);
  if (rounds) {
    evidence.emplace_back(
        "Each wrong answer is the right one rounded to six digits, as C++ prints a double. Print "
        "all the digits.");
  }
  if (allFailAlike(results)) {
    evidence.emplace_back(results[0].numbers.empty() ? "It gives no answer on any table tried."
                                                     : "It prints the same on every table tried.");
  }
  for (const auto& [holdsFor, sentence, remark] : kObservations) {
    const auto count = std::ranges::count_if(results.first(tests), holdsFor);
    const std::string share = fill("{} of {}", {std::to_string(count), counted(tests, "table")});
    if (count > 0) evidence.push_back(fill(sentence, {share}).append(rounds ? "" : remark));
  }
  return evidence;
}

std::string shortestFailureIn(std::span<const Result> results, const Result& shown) {
  const auto monthsOf = [](const Result* each) { return each->trial->table.months(); };
  const Result* shortest = &shown;
  for (const Result& each : results) {
    if (each.mark != Mark::kPassed && monthsOf(&each) < monthsOf(shortest)) shortest = &each;
  }
  const Text why = shortest->mark == Mark::kTimeout ? "it only runs out of time"
                                                    : "its output still has the right value";
  return fill("The shortest table tried on which it fails has {}.{}",
              {counted(monthsOf(shortest), "month"),
               shortest == &shown ? "" : fill(" There {}, so a longer one is shown.", {why})});
}

// Where a misreading has no legal plan, a program that makes it may print anything.
bool explains(const Misreading& misreading, std::span<const Result> results) {
  bool explainsAFailure = false;
  for (const Result& each : results) {
    const Outcome outcome = misreading.outcome(each.trial->table, {});
    if (!outcome || each.trial->table.months() < misreading.leastMonths) continue;
    if (!each.hasOneNumber() || outcome->total != each.numbers[0]) return false;
    explainsAFailure = explainsAFailure || each.mark == Mark::kWrongAnswer;
  }
  return explainsAFailure;
}

}  // namespace

Mark markOf(const Trial& trial) { return resultOf(trial).mark; }

Diagnosis diagnose(std::span<const Trial> trials, size_t tests) {
  Diagnosis diagnosis;
  auto& [marks, failure, causes, severalNumbers, evidence] = diagnosis;
  std::vector<Result> results;
  for (const Trial& trial : trials) {
    const Result& result = results.emplace_back(resultOf(trial));
    if (result.mark != Mark::kPassed && (!failure || rankOf(result) < rankOf(results[*failure])))
      failure = marks.size();
    marks.push_back(result.mark);
  }
  if (!failure) return diagnosis;

  evidence = evidenceIn(results, tests);
  evidence.push_back(shortestFailureIn(results, results[*failure]));
  severalNumbers = std::ranges::any_of(results, &Result::hasSeveralNumbers);
  for (const Misreading& misreading : misreadings()) {
    if (explains(misreading, results)) causes.push_back(&misreading);
  }
  return diagnosis;
}

}  // namespace hyperinvest
