// The package's public calls.
#include "bindings/reports.h"
#include "core/wording.h"
#include "teach/diagnosis.h"

namespace hyperinvest::js {
namespace {

using CheckReport = Named<struct CheckReportTag>;
using ExplanationReport = Named<struct ExplanationReportTag>;
using TestCases = Named<struct TestCasesTag>;

Report solve(const std::string& table, const Options& options) {
  return reportOf(ask(table, options));
}

CheckReport checkPlan(const std::string& table, const Options& options, const std::string& plan) {
  const Answer answer = ask(table, options);
  if (!answer.errors.empty()) return reportOf(answer);
  const PlanCheck check = hyperinvest::checkPlan(answer, plan);
  if (!check.errors.empty()) return failureOf(check.errors, answer);
  const bool legal = check.violations.empty();
  const auto violationOf = [](const Violation& each) {
    return objectOf({{"month", each.month + 1}, {"message", each.message}});
  };
  return with(reportOf(answer), {{"legal", legal},
                                 {"planReturn", legal ? val(check.schedule.total) : val::null()},
                                 {"shortfall", legal ? val(check.shortfall) : val::null()},
                                 {"planSchedule", scheduleOf(check.schedule, answer)},
                                 {"violations", arrayOf(check.violations, violationOf)}});
}

ExplanationReport explainAnswer(const std::string& table, const Options& options,
                                const std::string& printed) {
  const Answer answer = ask(table, options);
  if (!numberIn(printed)) {
    return failureOf({{"bad-number", fill("{} is not a number.", {quote(printed)}), "options"}},
                     answer);
  }
  if (!answer.errors.empty()) return reportOf(answer);
  const Explanation explanation = explain(answer.table, answer.rules, answer.best.total, printed);
  const auto matchOf = [&](const Match& each) {
    return with(exampleOf(*each.example), {{"schedule", scheduleOf(each.schedule, answer)}});
  };
  return with(reportOf(answer), {{"correct", explanation.correct},
                                 {"wrongForm", explanation.wrongForm},
                                 {"verdict", explanation.verdict},
                                 {"matches", arrayOf(explanation.matches, matchOf)}});
}

TestCases makeTests(const std::string& seed) {
  return arrayOf(hyperinvest::makeTests(seed), [](const TestCase& each) {
    return objectOf({{"name", each.name},
                     {"purpose", each.purpose},
                     {"input", each.input},
                     {"output", each.output},
                     {"catches", arrayOf(each.catches, [](Text id) { return String(id); })}});
  });
}

EMSCRIPTEN_BINDINGS(package) {
  using emscripten::function, emscripten::register_type;
  register_type<CheckReport>("import('hyperinvest').PlanCheck | import('hyperinvest').Failure");
  register_type<ExplanationReport>(
      "import('hyperinvest').Explanation | import('hyperinvest').Failure");
  register_type<TestCases>("import('hyperinvest').TestCase[]");

  function("solve(table, options)", &solve);
  function("checkPlan(table, options, plan)", &checkPlan);
  function("explainAnswer(table, options, printed)", &explainAnswer);
  function("makeTests(seed)", &makeTests);
}

}  // namespace
}  // namespace hyperinvest::js
