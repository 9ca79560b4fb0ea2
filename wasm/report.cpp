#include "report.h"

#include <algorithm>
#include <cmath>

#include "answer.h"
#include "core/checker.h"
#include "teach/generator.h"
#include "teach/misreadings.h"
#include "core/wording.h"
#include "read/plan.h"

namespace hyperinvest::report {
namespace {

Answer ask(Text text, const Settings& settings) {
  Options options{{settings.products}};
  options.amount = settings.amount.value_or(options.amount);
  options.lockIn = settings.lockIn.value_or(options.lockIn);
  if (settings.decimal == "point") {
    options.decimal = DecimalMark::kPoint;
  } else if (settings.decimal == "comma") {
    options.decimal = DecimalMark::kComma;
  } else if (settings.decimal) {
    Answer refused;
    refused.errors = {
        {"bad-decimal", R"(The decimal mark must be "point" or "comma".)", "options"}};
    return refused;
  }
  return answerTo(text, options);
}

std::vector<Message> messagesOf(Text text, const std::vector<Diagnostic>& diagnostics) {
  std::vector<Message> messages;
  for (const Diagnostic& each : diagnostics) {
    const Position at = each.place ? positionOf(text, *each.place) : Position{};
    messages.push_back({std::string(each.code), each.message, std::string(each.source), at.line,
                        at.column, at.length});
  }
  return messages;
}

Scored scoredOf(const Schedule& schedule) {
  Scored scored{schedule.total, Numbers(4 * schedule.runs.size())};
  auto next = scored.runs.begin();
  for (const ScoredRun& run : schedule.runs) {
    *next++ = run.product;
    *next++ = run.months();
    *next++ = run.units;
    *next++ = run.proceeds;
  }
  return scored;
}

Solved solvedOf(Text text, const Answer& answer) {
  if (!answer.errors.empty()) {
    return {.errors = messagesOf(text, answer.errors), .allProducts = answer.allProducts};
  }
  return {.notes = messagesOf(text, answer.notes),
          .allProducts = answer.allProducts,
          .products = answer.table.products,
          .summary = summaryOf(answer),
          .puzzleFormat = answer.puzzleFormat,
          .months = answer.table.months(),
          .firstMonth = answer.period ? answer.period->firstMonth : -1,
          .invested = answer.rules.amount * answer.table.months(),
          .best = scoredOf(answer.best)};
}

Numbers cellsOf(const Table& table, double amount) {
  constexpr size_t kMaxCells = 500'000;
  const size_t count = table.prices.size() - table.width();
  Numbers cells(count <= kMaxCells ? count : 0);
  for (size_t cell = 0; cell < cells.size(); ++cell) {
    const double price = table.prices[cell];
    cells[cell] =
        price == kGap ? NAN : proceedsOf(amount, price, table.buyBack()[cell % table.width()]);
  }
  return cells;
}

}  // namespace

Solved solve(const Source& text, const Settings& settings) {
  return solvedOf(text, ask(text, settings));
}

Checked check(const Source& text, const Settings& settings, const Source& planText) {
  const Answer answer = ask(text, settings);
  Checked checked{solvedOf(text, answer)};
  if (!answer.errors.empty()) return checked;

  Findings findings(planText, "plan");
  const Plan plan = readPlan(planText, answer.table, findings);
  checked.solved.errors = messagesOf(planText, findings.errors);
  if (findings.failed()) return checked;
  for (const auto& [month, message] : violationsOf(answer.table, plan, answer.rules.lockIn)) {
    checked.violations.push_back({month, message});
  }
  if (checked.violations.empty()) {
    checked.plan = scoredOf(score(answer.table, plan, answer.rules.amount));
    checked.shortfall = shortfallOf(checked.plan.total, answer.best.total);
  }
  return checked;
}

Explained explain(const Source& text, const Settings& settings, const std::string& printed) {
  const Answer answer = ask(text, settings);
  Explained explained{solvedOf(text, answer)};
  auto number = parseNumber(trimmed(printed), DecimalMark::kPoint);
  if (!number) number = parseNumber(trimmed(printed), DecimalMark::kComma);
  if (!number) {
    explained.solved.errors = {
        {"bad-number", fill("{} is not a number.", {quote(printed)}), "options"}};
    return explained;
  }
  if (!answer.errors.empty()) return explained;

  const Diagnosis diagnosis = diagnose(answer.table, answer.rules, answer.best.total, *number);
  explained.correct = diagnosis.correct;
  explained.verdict = diagnosis.verdict;
  for (const auto& [misreading, schedule] : diagnosis.matches) {
    explained.matches.push_back(
        {std::string(misreading->id), std::string(misreading->explanation), scoredOf(schedule)});
  }
  return explained;
}

Details details(const Source& text, const Settings& settings) {
  const Answer answer = ask(text, settings);
  if (!answer.errors.empty()) return {};
  const Table& table = answer.table;
  Details details{.cells = cellsOf(table, answer.rules.amount)};
  for (const Purchase& purchase : purchasesOf(table, answer.best, answer.rules.amount)) {
    details.prices.push_back(purchase.price);
    details.units.push_back(purchase.units);
    details.proceeds.push_back(purchase.proceeds);
    details.runningTotals.push_back(purchase.runningTotal);
  }
  const std::vector<int> lines = linesOf(text, answer.rowStarts);
  details.lines.assign(lines.begin(), lines.end() - 1);
  for (const Run& run : answer.best.runs) {
    details.lockedMonths.push_back(std::min(run.months(), answer.rules.lockIn));
  }
  if (const Outcome single = misreading("never-switch").outcome(table, answer.rules)) {
    details.singleProduct = table.products[single->runs.front().product];
    details.singleReturn = single->total;
  }
  if (const Outcome unlocked = misreading("no-lock-in").outcome(table, answer.rules)) {
    details.unlockedReturn = unlocked->total;
  }
  return details;
}

std::vector<Lesson> lessons() {
  std::vector<Lesson> lessons;
  for (const auto& [misreading, input, right, wrong] : makeExamples("examples")) {
    lessons.push_back(
        {std::string(misreading->id), std::string(misreading->explanation), input, right, wrong});
  }
  return lessons;
}

std::vector<Test> tests(const std::string& seed) {
  std::vector<Test> tests;
  for (const auto& [name, input, output, catches] : makeTests(seed)) {
    tests.push_back({name, input, output, {catches.begin(), catches.end()}});
  }
  return tests;
}

}  // namespace hyperinvest::report
