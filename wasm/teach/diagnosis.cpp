#include "teach/diagnosis.h"

#include <cstdlib>
#include <utility>

#include "core/wording.h"
#include "read/cell/number.h"

namespace hyperinvest {
namespace {

bool printAlike(double a, double b) {
  const auto asPrinted = [](double total) {
    return std::strtod(plainTotal(total).c_str(), nullptr);
  };
  return asPrinted(a) == asPrinted(b);
}

}  // namespace

std::optional<double> parsePrinted(Text printed) {
  const auto [withPoint, withComma] = readingsOf(trimmed(printed));
  return withPoint ? withPoint : withComma;
}

Explanation explain(const Table& table, const Rules& rules, double best, Text printed) {
  const double number = parsePrinted(printed).value_or(0);
  // A vast total with cents has more digits than are parsed exactly.
  if (printed == plainTotal(best) || printAlike(number, best))
    return {true, "That is the right answer.", {}};

  std::vector<Match> matches;
  for (const Misreading& each : misreadings()) {
    Outcome outcome = each.outcome(table, rules);
    if (outcome && printAlike(outcome->total, number)) {
      matches.push_back({&each, std::move(*outcome)});
    }
  }
  if (!matches.empty()) {
    return {false, "That is wrong. A program prints exactly this number if it misreads the puzzle:",
            std::move(matches)};
  }
  return {false,
          number > best
              ? "That is wrong, and no known misreading gives it. It is above the best, so it "
                "cannot come from a legal plan: look for a broken rule or a month counted twice."
              : "That is wrong, and no known misreading gives it. It is below the best: the "
                "program misses a better plan, or loses money in its arithmetic.",
          {}};
}

}  // namespace hyperinvest
