#include "answer.h"

#include <algorithm>
#include <cmath>

#include "core/gaps.h"
#include "core/solver.h"
#include "core/wording.h"
#include "read/cell/date.h"
#include "read/files.h"
#include "read/plan.h"

namespace hyperinvest {
namespace {

Rules rulesOf(const Options& options, Findings& findings) {
  if (!(options.amount > 0) || options.amount > 1e9) {
    findings.optionError("bad-amount", "The amount must be a number above 0, up to 1,000,000,000.");
  }
  if (!std::isfinite(options.lockIn) || options.lockIn < 1 ||
      options.lockIn != std::floor(options.lockIn)) {
    findings.optionError("bad-lock-in", "The lock-in must be a whole number of months, 1 or more.");
    return {};
  }
  // No table is this long, so a longer lock-in changes nothing.
  return {options.amount, static_cast<int>(std::min(options.lockIn, 1e9))};
}

std::vector<FileStart> fileStartsIn(Text text) {
  const std::vector<File> files = filesIn(text);
  if (files.back().path.empty()) return {};
  std::vector<uint32_t> offsets;
  offsets.reserve(files.size());
  for (const File& file : files) offsets.push_back(file.path.data() - text.data());
  std::vector<FileStart> starts;
  for (const int line : linesOf(text, offsets)) starts.push_back({files[starts.size()].path, line});
  return starts;
}

void refuseBlocked(Answer& answer, Findings& findings) {
  const TableDates& dates = answer.dates;
  const int month = blockedMonth(answer.table, answer.rules.lockIn);
  std::string remedy = "Fill the gaps, or shorten the lock-in.";
  if (const auto start = earliestStart(answer.table, answer.rules.lockIn)) {
    const int first = dates.first + *start;
    answer.earliestStart = dates.dated ? isoMonth(first) : std::to_string(first + 1);
    remedy += fill(" The earliest start that has a plan is {} (from {}).",
                   {dates.nameOf(first), answer.earliestStart});
  }
  findings.error(
      "no-legal-plan", findings.lineAt(answer.rowStarts[month]),
      "No legal plan gets past {}: nothing that a plan could hold by then is on sale. {}",
      {dates.nameOf(dates.first + month), remedy});
}

}  // namespace

Answer answerTo(Text text, const Options& options) {
  Findings findings(text);
  Answer answer{readTable(text, options), rulesOf(options, findings), fileStartsIn(text)};
  if (!findings.failed() && answer.errors.empty()) {
    answer.best = solve(answer.table, answer.rules);
    if (answer.best.runs.empty()) refuseBlocked(answer, findings);
    if (answer.best.total > kMaxTotal) {
      findings.error("total-too-large", findings.lineAt(answer.rowStarts.back()),
                     "At these buy-back prices the total is above 2^53, where it would no longer "
                     "be exact. Check the prices, or lower the amount.");
    }
  }
  if (findings.failed()) answer.errors = findings.errors(text);
  return answer;
}

PlanCheck checkPlan(const Answer& answer, Text planText) {
  Findings findings(planText, "plan");
  const Plan plan = readPlan(planText, answer, findings);
  if (findings.failed()) return {.errors = findings.errors(planText)};
  PlanCheck check{.violations = violationsOf(answer.table, plan, answer.rules.lockIn)};
  for (auto& [month, message] : check.violations) {
    const std::string date =
        answer.dates.dated ? fill(" ({})", {nameOfMonth(answer.dates.first + month)}) : "";
    message = fill("Month {}{}: {}", {std::to_string(month + 1), date, message});
  }
  if (check.violations.empty()) {
    check.schedule = score(answer.table, plan, answer.rules.amount);
    check.shortfall = shortfallOf(check.schedule.total, answer.best.total);
  }
  return check;
}

}  // namespace hyperinvest
