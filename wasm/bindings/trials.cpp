// The calls that test a student's program. Every input that they are given was made by the engine.
#include "teach/trials.h"

#include <algorithm>

#include "bindings/reports.h"
#include "core/wording.h"
#include "read/puzzle.h"
#include "teach/shrink.h"
#include "teach/tables.h"

namespace hyperinvest::js {
namespace {

// In the order of their enums.
constexpr auto kEndings = std::to_array<Text>({"exit", "crash", "timeout"});
constexpr auto kMarks =
    std::to_array<Text>({"passed", "wrong-answer", "format", "crash", "timeout"});

using EndingName = Named<Ending>;
using MarkName = Named<Mark>;
using MarkNames = Named<struct MarkNamesTag>;
using Causes = Named<struct CausesTag>;
using Failure = Named<struct FailureTag>;

struct Trial {
  String input, printed, errorOutput;
  EndingName ending;
};

struct Diagnosis {
  MarkNames marks;
  Failure failure;
  Causes causes;
  bool severalNumbers;
  Array<std::string> evidence;
};

Table tableIn(Text input) { return readPuzzle(input).value_or(Puzzle{}).table; }

hyperinvest::Trial trialIn(const Trial& trial) {
  const auto ending = std::ranges::find(kEndings, trial.ending.as<std::string>());
  return {tableIn(trial.input.as<std::string>()), trial.printed.as<std::string>(),
          static_cast<Ending>(ending - kEndings.begin())};
}

MarkName nameOf(Mark mark) { return String(kMarks[static_cast<size_t>(mark)]); }

Array<std::string> makeStressInputs(const std::string& seed) {
  return hyperinvest::makeStressInputs(seed);
}

Array<std::string> simplerInputs(const std::string& input) {
  return Array<std::string>(arrayOf(simplerTables(tableIn(input)), inputOf));
}

MarkName markOf(const Trial& trial) { return nameOf(hyperinvest::markOf(trialIn(trial))); }

Failure failureIn(const Trial& trial) {
  const Answer answer = answerTo(trial.input.as<std::string>());
  return objectOf({{"kind", markOf(trial)},
                   {"input", trial.input},
                   {"expected", plainTotal(answer.best.total)},
                   {"printed", trial.printed},
                   {"errorOutput", trial.errorOutput},
                   {"schedule", scheduleOf(answer.best, answer)}});
}

Diagnosis diagnose(Array<Trial> array, size_t tests) {
  const std::vector<Trial> given = array.items();
  std::vector<hyperinvest::Trial> trials(given.size());
  std::ranges::transform(given, trials.begin(), trialIn);
  const auto [marks, failure, causes, severalNumbers, evidence] =
      hyperinvest::diagnose(trials, tests);
  return {.marks = arrayOf(marks, nameOf),
          .failure = failure ? failureIn(given[*failure]) : Failure(),
          .causes = arrayOf(causes, causeOf),
          .severalNumbers = severalNumbers,
          .evidence = evidence};
}

EMSCRIPTEN_BINDINGS(trials) {
  using emscripten::function, emscripten::register_type;
  register_type<EndingName>("'exit' | 'crash' | 'timeout'");
  register_type<MarkName>("'passed' | 'wrong-answer' | 'format' | 'crash' | 'timeout'");
  register_type<MarkNames>("ReturnType<EmbindModule['markOf']>[]");
  register_type<Causes>("import('hyperinvest').Misreading[]");
  register_type<Failure>("import('hyperinvest').StressReport['failure']");
  register_type<Array<Trial>>("Trial[]");
  emscripten::value_object<Trial>("Trial")
      .field("input", &Trial::input)
      .field("printed", &Trial::printed)
      .field("errorOutput", &Trial::errorOutput)
      .field("ending", &Trial::ending);
  emscripten::value_object<Diagnosis>("Diagnosis")
      .field("marks", &Diagnosis::marks)
      .field("failure", &Diagnosis::failure)
      .field("causes", &Diagnosis::causes)
      .field("severalNumbers", &Diagnosis::severalNumbers)
      .field("evidence", &Diagnosis::evidence);

  function("makeStressInputs(seed)", &makeStressInputs);
  function("simplerInputs(input)", &simplerInputs);
  function("markOf(trial)", &markOf);
  function("diagnose(trials, tests)", &diagnose);
}

}  // namespace
}  // namespace hyperinvest::js
