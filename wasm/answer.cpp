#include "answer.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/solver.h"
#include "core/wording.h"
#include "read/cell/date.h"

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

void refuseBlocked(const Answer& answer, int month, Findings& findings) {
  std::string name = "month " + std::to_string(month + 1);
  if (answer.period) name += fill(" ({})", {nameOfMonth(answer.period->firstMonth + month)});
  findings.error("no-legal-plan", findings.lineAt(answer.rowStarts[month]),
                 fill("No legal plan gets past {}: nothing that a plan could hold by then is on "
                      "sale. Fill the gaps, or shorten the lock-in.",
                      {name}));
}

}  // namespace

Answer answerTo(Text text, const Options& options) {
  Findings findings(text);
  const Rules rules = rulesOf(options, findings);
  Answer answer{readTable(text, options), rules, {}};
  if (!findings.failed()) {
    if (!answer.errors.empty()) return answer;
    Solution solution = solve(answer.table, rules);
    if (!solution.found()) {
      refuseBlocked(answer, solution.blockedMonth, findings);
    } else if (solution.schedule.total > kMaxTotal) {
      findings.error("total-too-large", findings.lineAt(answer.rowStarts.back()),
                     "At these buy-back prices the total is above 2^53, where it would no longer "
                     "be exact. Check the prices, or lower the amount.");
    }
    answer.best = std::move(solution.schedule);
  }
  answer.errors = std::move(findings.errors);
  return answer;
}

}  // namespace hyperinvest
