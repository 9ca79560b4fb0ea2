// Hands the engine's calls to JavaScript, in the shapes of js/types.ts, where months count from 1.
// Texts come as UTF-8 bytes. Everything crosses by value: there is nothing to free.
#include <emscripten/bind.h>

#include "answer.h"
#include "core/wording.h"
#include "details.h"
#include "read/cell/date.h"
#include "read/puzzle.h"
#include "read/table_shape.h"
#include "teach/diagnosis.h"
#include "teach/generator.h"
#include "teach/shrink.h"
#include "teach/tables.h"
#include "teach/trials.h"

namespace {

using emscripten::val;
using namespace hyperinvest;

struct Field {
  template <typename Value>
  Field(const char* name, const Value& value) : name(name), value(value) {}
  Field(const char* name, Text text) : name(name), value(std::string(text)) {}

  const char* name;
  val value;
};

val with(val object, std::initializer_list<Field> fields) {
  for (const Field& field : fields) object.set(field.name, field.value);
  return object;
}

val objectOf(std::initializer_list<Field> fields) { return with(val::object(), fields); }

val arrayOf(const auto& items, auto convert) {
  val array = val::array();
  for (const auto& item : items) array.call<void>("push", convert(item));
  return array;
}

std::string stringOf(Text text) { return std::string(text); }

// A copy, since a view dies when the module's memory grows.
val typedArrayOf(const auto& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

val diagnosticOf(const Diagnostic& each) {
  val diagnostic =
      objectOf({{"code", each.code}, {"message", each.message}, {"source", each.source}});
  if (!each.position) return diagnostic;
  const auto [line, column, length] = *each.position;
  return with(diagnostic, {{"line", line}, {"column", column}, {"length", length}});
}

// Runs cross packed, for js/schedule.ts to unpack: made here one by one, their objects took longer
// than reading and solving together.
val scheduleOf(const Schedule& schedule, const Answer& answer) {
  std::vector<double> runs;
  std::vector<std::string> dates;
  for (const ScoredRun& run : schedule.runs) {
    runs.insert(runs.end(), {1.0 * run.product, 1.0 * run.end, run.units, run.proceeds});
    if (!answer.period.dated) continue;
    dates.push_back(isoMonth(answer.period.first + run.begin));
    dates.push_back(isoMonth(answer.period.first + run.end - 1));
  }
  return val::module_property("unpackRuns")(typedArrayOf(runs), val::array(answer.table.products),
                                            val::array(dates));
}

val withProducts(const val& report, const Answer& answer) {
  if (answer.allProducts.empty()) return report;
  const auto leftOutOf = [](const LeftOut& each) {
    return objectOf({{"product", each.product}, {"reason", each.reason}});
  };
  return with(report, {{"allProducts", val::array(answer.allProducts)},
                       {"leftOut", arrayOf(answer.leftOut, leftOutOf)}});
}

val failureOf(const Diagnostics& errors, const Answer& answer) {
  val failure = objectOf({{"ok", false}, {"errors", arrayOf(errors, diagnosticOf)}});
  if (!answer.earliestStart.empty()) failure.set("earliestStart", answer.earliestStart);
  return withProducts(failure, answer);
}

val reportOf(const Answer& answer) {
  if (!answer.errors.empty()) return failureOf(answer.errors, answer);
  const val success = objectOf({{"ok", true},
                                {"bestReturn", answer.best.total},
                                {"invested", answer.rules.amount * answer.table.months()},
                                {"months", answer.table.months()},
                                {"products", val::array(answer.table.products)},
                                {"format", Text(answer.puzzleFormat ? "puzzle" : "table")},
                                {"summary", summaryOf(answer)},
                                {"notes", arrayOf(answer.notes, diagnosticOf)},
                                {"schedule", scheduleOf(answer.best, answer)}});
  return withProducts(success, answer);
}

val causeOf(const Misreading* each) {
  return objectOf({{"id", each->id}, {"title", each->title}, {"explanation", each->explanation}});
}

val exampleOf(const Example& each) {
  return with(causeOf(each.misreading),
              {{"example",
                objectOf({{"input", each.input}, {"right", each.right}, {"wrong", each.wrong}})}});
}

// Every input of a trial was made by the engine.
Table tableIn(const val& input) {
  return readPuzzle(input.as<std::string>()).value_or(Puzzle{}).table;
}

Trial trialIn(const val& trial) {
  return {tableIn(trial["input"]), trial["printed"].as<std::string>(),
          trial["ending"].as<std::string>()};
}

// js/engine.ts has seen to the types.
Answer ask(Text table, const val& given) {
  Options options;
  if (given.hasOwnProperty("amount")) options.amount = given["amount"].as<double>();
  if (given.hasOwnProperty("lockIn")) options.lockIn = given["lockIn"].as<double>();
  if (given.hasOwnProperty("products")) {
    options.products = emscripten::vecFromJSArray<std::string>(given["products"]);
  }
  if (given.hasOwnProperty("decimal")) {
    const bool comma = given["decimal"].as<std::string>() == "comma";
    options.decimal = comma ? DecimalMark::kComma : DecimalMark::kPoint;
  }
  if (given.hasOwnProperty("from")) options.from = given["from"].as<std::string>();
  if (given.hasOwnProperty("to")) options.to = given["to"].as<std::string>();
  return answerTo(table, options);
}

namespace calls {

val solve(const std::string& table, val options) { return reportOf(ask(table, options)); }

val checkPlan(const std::string& table, val options, const std::string& plan) {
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

val explainAnswer(const std::string& table, val options, const std::string& printed) {
  const Answer answer = ask(table, options);
  if (!parsePrinted(printed)) {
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

val solveInDetail(const std::string& table, val options) {
  const Answer answer = ask(table, options);
  val solved = objectOf({{"report", reportOf(answer)}});
  if (!answer.errors.empty()) return solved;
  const Details details = detailsOf(answer, table);
  const val figures =
      objectOf({{"lockIn", answer.rules.lockIn},
                {"start", answer.period.dated ? val(answer.period.first) : val::undefined()},
                {"prices", typedArrayOf(details.purchases.prices)},
                {"units", typedArrayOf(details.purchases.units)},
                {"proceeds", typedArrayOf(details.purchases.proceeds)},
                {"runningTotals", typedArrayOf(details.purchases.runningTotals)},
                {"lines", typedArrayOf(details.lines)},
                {"cells", typedArrayOf(details.cells)},
                {"leastCell", details.leastCell},
                {"mostCell", details.mostCell},
                {"hasGaps", details.hasGaps},
                {"single", scheduleOf(details.single, answer)[0]},
                {"unlockedReturn", details.unlockedReturn},
                {"lockInCost", shortfallOf(answer.best.total, details.unlockedReturn)},
                {"yearlyRate", details.yearlyRate},
                {"realPrices", details.realPrices}});
  return with(solved, {{"details", figures}});
}

val forcedPlan(const std::string& table, val options, int month, int product) {
  const Answer answer = ask(table, options);
  const double price = answer.table.row(month - 1)[product];
  const Schedule plan = hyperinvest::forcedPlan(answer, month - 1, product);
  return objectOf({{"price", price},
                   {"proceeds", price == kGap ? 0 : yieldOf(answer, month - 1, product)},
                   {"schedule", scheduleOf(plan, answer)},
                   {"total", plan.total},
                   {"shortfall", shortfallOf(plan.total, answer.best.total)}});
}

val workings(const std::string& table, val options) {
  constexpr int kFewProducts = 5;
  const Answer answer = ask(table, options);
  std::vector<std::vector<double>> yields(std::min(answer.table.width(), kFewProducts));
  for (int product = 0; product < std::ssize(yields); ++product) {
    for (int month = 0; month < answer.table.months(); ++month)
      yields[product].push_back(yieldOf(answer, month, product));
  }
  return objectOf({{"yields", arrayOf(yields, typedArrayOf<std::vector<double>>)},
                   {"best", typedArrayOf(bestTotals(answer))}});
}

val tableShape(const std::string& text) {
  const auto [whole, rows, error] = tableShapeOf(text);
  return objectOf({{"whole", whole}, {"rows", rows}, {"error", error}});
}

val examples() { return arrayOf(hyperinvest::examples(), exampleOf); }

val makeTests(const std::string& seed) {
  return arrayOf(hyperinvest::makeTests(seed), [](const TestCase& each) {
    return objectOf({{"name", each.name},
                     {"purpose", each.purpose},
                     {"input", each.input},
                     {"output", each.output},
                     {"catches", arrayOf(each.catches, stringOf)}});
  });
}

val makeStressInputs(const std::string& seed) {
  return val::array(hyperinvest::makeStressInputs(seed));
}

val simplerInputs(val input) { return arrayOf(simplerTables(tableIn(input)), inputOf); }

val markOf(val trial) { return val(std::string(hyperinvest::markOf(trialIn(trial)))); }

val diagnose(val given) {
  std::vector<Trial> trials;
  for (const val& each : emscripten::vecFromJSArray<val>(given)) trials.push_back(trialIn(each));
  const auto [marks, failure, causes, evidence] = hyperinvest::diagnose(trials);
  val diagnosis = objectOf({{"marks", arrayOf(marks, stringOf)},
                            {"causes", arrayOf(causes, causeOf)},
                            {"evidence", val::array(evidence)}});
  if (!failure) return diagnosis;
  const val trial = given[*failure];
  const Answer answer = answerTo(trial["input"].as<std::string>());
  return with(diagnosis, {{"failure", objectOf({{"kind", marks[*failure]},
                                                {"input", trial["input"]},
                                                {"expected", plainTotal(answer.best.total)},
                                                {"printed", trial["printed"]},
                                                {"errorOutput", trial["errorOutput"]},
                                                {"schedule", scheduleOf(answer.best, answer)}})}});
}

}  // namespace calls
}  // namespace

EMSCRIPTEN_BINDINGS(hyperinvest) {
  emscripten::function("solve", &calls::solve);
  emscripten::function("checkPlan", &calls::checkPlan);
  emscripten::function("explainAnswer", &calls::explainAnswer);
  emscripten::function("solveInDetail", &calls::solveInDetail);
  emscripten::function("forcedPlan", &calls::forcedPlan);
  emscripten::function("workings", &calls::workings);
  emscripten::function("tableShape", &calls::tableShape);
  emscripten::function("examples", &calls::examples);
  emscripten::function("makeStressInputs", &calls::makeStressInputs);
  emscripten::function("simplerInputs", &calls::simplerInputs);
  emscripten::function("markOf", &calls::markOf);
  emscripten::function("diagnose", &calls::diagnose);
  emscripten::function("makeTests", &calls::makeTests);
}
