#include "bindings/reports.h"

#include "details.h"
#include "read/cell/date.h"

namespace hyperinvest::js {
namespace {

val diagnosticOf(const Answer& answer, const Diagnostic& each) {
  val diagnostic =
      objectOf({{"code", each.code}, {"message", each.message}, {"source", each.source}});
  if (!each.position) return diagnostic;
  const auto [line, column, length] = *each.position;
  with(diagnostic, {{"line", line}, {"column", column}, {"length", length}});

  const auto next = std::ranges::upper_bound(answer.files, line, {}, &FileStart::line);
  if (each.source != "table" || next == answer.files.begin()) return diagnostic;
  const auto [path, top] = next[-1];
  return with(diagnostic, {{"inFile", objectOf({{"index", next - answer.files.begin() - 1},
                                                {"path", path},
                                                {"line", path.empty() ? line : line - top}})}});
}

val diagnosticsOf(const Diagnostics& all, const Answer& answer) {
  return arrayOf(all, [&](const Diagnostic& each) { return diagnosticOf(answer, each); });
}

val withProducts(const val& report, const Answer& answer) {
  if (answer.offers.empty()) return report;
  std::vector<val> leftOut;
  for (const Offer& each : answer.offers) {
    const Text ofUsual = answer.asksForCurrency ? "a plan needs one currency" : "";
    const Text reason = each.leftOutAs.empty() ? ofUsual : each.leftOutAs;
    if (!reason.empty()) leftOut.push_back(objectOf({{"product", each.name}, {"reason", reason}}));
  }
  return with(report,
              {{"allProducts", arrayOf(answer.offers, [](const Offer& each) { return each.name; })},
               {"leftOut", val::array(leftOut)}});
}

val heldAloneOf(const Answer& answer) {
  int next = 0;
  return arrayOf(answer.table.products, [&](const std::string& name) {
    const auto total = heldAlone(answer, next++);
    return objectOf({{"product", name}, {"total", total ? val(*total) : val::null()}});
  });
}

}  // namespace

hyperinvest::Options optionsOf(const Options& given) {
  hyperinvest::Options options{{.from = given.from, .to = given.to},
                               given.amount.value_or(kPuzzleAmount),
                               given.lockIn.value_or(kPuzzleLockIn)};
  if (given.products) options.products = given.products->items();
  if (given.decimal)
    options.decimal = given.decimal == "comma" ? DecimalMark::kComma : DecimalMark::kPoint;
  return options;
}

Answer ask(Text table, const Options& options) { return answerTo(table, optionsOf(options)); }

// Runs cross packed, for js/schedule.ts to unpack: made here one by one, their objects took longer
// than reading and solving together.
Runs scheduleOf(const Schedule& schedule, const Answer& answer) {
  std::vector<double> runs;
  std::vector<std::string> dates;
  for (const ScoredRun& run : schedule.runs) {
    runs.insert(runs.end(), {1.0 * run.product, 1.0 * run.end, run.units, run.proceeds});
    if (!answer.dates.dated) continue;
    dates.push_back(isoMonth(answer.dates.first + run.begin));
    dates.push_back(isoMonth(answer.dates.first + run.end - 1));
  }
  return val::module_property("unpackRuns")(TypedArray(runs), val::array(answer.table.products),
                                            val::array(dates));
}

val failureOf(const Diagnostics& errors, const Answer& answer) {
  val failure = objectOf({{"ok", false}, {"errors", diagnosticsOf(errors, answer)}});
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
                                {"notes", diagnosticsOf(answer.notes, answer)},
                                {"schedule", scheduleOf(answer.best, answer)}});
  if (!answer.puzzleFormat)
    with(success, {{"yearlyRate", yearlyRateOf(answer)}, {"heldAlone", heldAloneOf(answer)}});
  return withProducts(success, answer);
}

val causeOf(const Misreading* misreading) {
  return objectOf({{"id", misreading->id},
                   {"title", misreading->title},
                   {"explanation", misreading->explanation}});
}

val exampleOf(const Example& example) {
  return with(
      causeOf(example.misreading),
      {{"example",
        objectOf({{"input", example.input}, {"right", example.right}, {"wrong", example.wrong}})}});
}

EMSCRIPTEN_BINDINGS(reports) {
  using emscripten::register_optional, emscripten::register_type;
  register_type<String>("string");
  register_type<Array<std::string>>("string[]");
  register_type<TypedArray<double>>("Float64Array");
  register_type<TypedArray<int>>("Int32Array");
  register_type<Report>("import('hyperinvest').Report");
  register_type<Runs>("import('hyperinvest').Run[]");

  register_optional<double>();
  register_optional<std::string>();
  register_optional<Array<std::string>>();
  emscripten::value_object<Options>("Options")
      .field("amount", &Options::amount)
      .field("lockIn", &Options::lockIn)
      .field("products", &Options::products)
      .field("decimal", &Options::decimal)
      .field("from", &Options::from)
      .field("to", &Options::to);
}

}  // namespace hyperinvest::js
