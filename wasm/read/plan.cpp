#include "read/plan.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "read/cell/number.h"
#include "read/reader.h"
#include "read/sheet/split.h"

namespace hyperinvest {
namespace {

// More than any table has, and little enough for an int.
constexpr int kMaxMonths = 1'000'000'000;

struct Parts {
  Text name;
  Text months;
};

// Splits off the last word. A comma, colon or semicolon may stand before it.
Parts partsOf(Text line) {
  Text last = line;
  for (Text rest = line; !rest.empty();) last = takeWord(rest);
  last.remove_prefix(last.find_last_of(",:;") + 1);
  Text name = trimmed(line.substr(0, last.data() - line.data()));
  if (!name.empty() && isAmong(name.substr(name.size() - 1), ",|:|;")) name.remove_suffix(1);
  return {trimmed(name), last};
}

class PlanReader {
 public:
  PlanReader(const Table& table, Findings& findings) : table_(table), findings_(findings) {
    for (const std::string& name : table.products) keys_.push_back(folded(name));
  }

  void readLine(Text line, Plan& plan) {
    const auto [name, monthsText] = partsOf(line);
    const auto months = readingsOf(monthsText).withPoint;
    const auto product = find(name);
    if (product && months && *months >= 1 && *months == std::floor(*months) &&
        *months <= kMaxMonths - monthsOf(plan)) {
      extend(plan, *product, static_cast<int>(*months));
    } else if (const auto alone = find(line)) {
      extend(plan, *alone, 1);
    } else if (product) {
      findings_.error("bad-months", monthsText,
                      "{} is not a number of months. Write a whole number from 1, as in "
                      "\"gold 18\".",
                      {quote(monthsText)});
    } else {
      const Text unknown = months && !name.empty() ? name : line;
      findings_.error("unknown-product", unknown,
                      "{} is not a product in play. Write a name and then its months; the "
                      "names are {}.",
                      {quote(unknown), listOf(table_.products)});
    }
  }

 private:
  std::optional<int> find(Text name) const {
    const auto found = std::ranges::find(keys_, folded(name));
    return found == keys_.end() ? std::nullopt : std::optional<int>(found - keys_.begin());
  }

  const Table& table_;
  Findings& findings_;
  std::vector<std::string> keys_;
};

}  // namespace

Plan readPlan(Text text, const Table& table, Findings& findings) {
  Plan plan;
  checkText(text, findings);
  if (findings.failed()) return plan;
  PlanReader reader(table, findings);
  while (!text.empty() && !findings.full()) {
    const Text line = findings.lineAt(findings.offsetOf(text));
    text.remove_prefix(line.size());
    skipLineBreak(text);
    if (!trimmed(line).empty()) reader.readLine(trimmed(line), plan);
  }
  return plan;
}

}  // namespace hyperinvest
