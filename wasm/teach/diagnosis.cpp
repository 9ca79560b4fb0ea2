#include "teach/diagnosis.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/wording.h"
#include "read/cell/number.h"

namespace hyperinvest {
namespace {

std::string meaningOf(double number, double best, bool matched) {
  constexpr Text kSuspicion =
      "The program may make a known mistake that gives exactly this number, but one number is no "
      "proof.";
  for (const Text slip : {roundingIn(number, best), driftIn(number, best)}) {
    if (slip.empty()) continue;
    return matched ? fill("It is {} {}", {slip, kSuspicion}) : fill("It is {}", {slip});
  }
  if (matched) return std::string(kSuspicion);
  if (number < best) return "It is below the best: the program may miss a better plan.";
  return "It is above the best, so it cannot come from a legal plan: the program may break a "
         "rule, or count a month twice.";
}

}  // namespace

std::optional<double> parsePrinted(Text printed) {
  const auto [withPoint, withComma] = readingsOf(trimmed(printed));
  return withPoint ? withPoint : withComma;
}

Text roundingIn(double number, double best) {
  double unit = 1;
  while (best >= unit * 1e6) unit *= 10;
  if (unit == 1 || number != std::rint(best / unit) * unit) return "";
  return "the right one rounded to six digits, as C++ prints a double. Print a whole-number type.";
}

Text driftIn(double number, double best) {
  // A float's error grows with the total.
  if (std::abs(number - best) > std::max(best * 2e-5, std::min(best * 1e-3, 5.0))) return "";
  return "off by only a few dollars, as when large sums are kept in a float, or fractions are cut "
         "off. Use whole numbers, and divide 2520 by the price first.";
}

Explanation explain(const Table& table, const Rules& rules, double best, Text printed) {
  const double number = parsePrinted(printed).value_or(0);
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
  explanation.verdict =
      fill("That is {} too {}. {}",
           {std::abs(number) > kMaxTotal ? "far" : plainTotal(gap), number > best ? "high" : "low",
            meaningOf(number, best, !explanation.matches.empty())});
  return explanation;
}

}  // namespace hyperinvest
