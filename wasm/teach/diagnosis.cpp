#include "teach/diagnosis.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/wording.h"
#include "read/cell/number.h"

namespace hyperinvest {

bool isRoundedToSixDigits(double number, double best) {
  double unit = 1;
  while (best >= unit * 1e6) unit *= 10;
  return unit > 1 && number == std::rint(best / unit) * unit;
}

Explanation explain(const Table& table, const Rules& rules, double best, Text printed) {
  const double number = numberIn(printed).value_or(0);
  // A vast total with cents has more digits than are parsed exactly.
  const bool asPrinted = printed == plainTotal(best);
  if (asPrinted || centsOf(number) == centsOf(best)) {
    if (asPrinted || best != std::floor(best)) return {true, false, "That is the right answer."};
    return {true, true,
            "That is the right value, but a judge rejects this form. Print the digits alone: " +
                plainTotal(best) + '.'};
  }

  Explanation explanation;
  for (const Example& each : examples()) {
    Outcome outcome = each.misreading->outcome(table, rules);
    if (outcome && centsOf(outcome->total) == centsOf(number))
      explanation.matches.push_back({&each, std::move(*outcome)});
  }
  const double gap = std::abs(number - best);
  const Text remark = isRoundedToSixDigits(number, best)
                          ? " It is the right answer rounded to six digits, as C++ prints a double."
                      : number > best ? " No legal plan earns that much."
                                      : "";
  explanation.verdict =
      fill("That is {} too {}.{}", {std::abs(number) > kMaxTotal ? "far" : plainTotal(gap),
                                    number > best ? "high" : "low", remark});
  return explanation;
}

}  // namespace hyperinvest
