#include "teach/diagnosis.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/wording.h"
#include "read/cell/number.h"

namespace hyperinvest {

std::optional<double> parsePrinted(Text printed) {
  const auto [withPoint, withComma] = readingsOf(trimmed(printed));
  return withPoint ? withPoint : withComma;
}

Text roundingIn(double number, double best) {
  double unit = 1;
  while (best >= unit * 1e6) unit *= 10;
  return unit > 1 && number == std::rint(best / unit) * unit
             ? "the right one rounded to six digits, as C++ prints a double. Print a whole-number "
               "type."
             : "";
}

Text driftIn(double number, double best) {
  // A float's error grows with the total.
  return std::abs(number - best) <= std::max(best * 2e-5, std::min(best * 1e-3, 5.0))
             ? "off by only a few dollars, as when large sums are kept in a float, or fractions "
               "are cut "
               "off. Use whole numbers, and divide 2520 by the price first."
             : "";
}

Explanation explain(const Table& table, const Rules& rules, double best, Text printed) {
  const double number = parsePrinted(printed).value_or(0);
  // A vast total with cents has more digits than are parsed exactly.
  const bool asPrinted = printed == plainTotal(best);
  if (asPrinted || centsOf(number) == centsOf(best)) {
    if (asPrinted || best != std::floor(best)) return {true, false, "That is the right answer."};
    return {
        true, true,
        fill("That is the right value, but a judge rejects this form. Print the digits alone: {}.",
             {plainTotal(best)})};
  }

  Explanation explanation;
  for (const Example& each : examples()) {
    Outcome outcome = each.misreading->outcome(table, rules);
    if (outcome && centsOf(outcome->total) == centsOf(number))
      explanation.matches.push_back({&each, std::move(*outcome)});
  }
  const Text slip =
      roundingIn(number, best).empty() ? driftIn(number, best) : roundingIn(number, best);
  std::string meaning = number > best
                            ? "It is above the best, so it cannot come from a legal plan: the "
                              "program may break a rule, or count a month twice."
                            : "It is below the best: the program may miss a better plan.";
  if (!slip.empty()) meaning = fill("It is {}", {slip});
  if (!explanation.matches.empty()) {
    meaning = fill(
        "{}The program may make a known mistake that gives exactly this number, but one number is "
        "no "
        "proof.",
        {slip.empty() ? "" : meaning + ' '});
  }
  explanation.verdict =
      fill("That is {} too {}. {}",
           {std::abs(number) > kMaxTotal ? "far" : plainTotal(std::abs(number - best)),
            number > best ? "high" : "low", meaning});
  return explanation;
}

}  // namespace hyperinvest
