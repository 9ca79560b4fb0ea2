#include "read/plan.h"

#include <algorithm>
#include <map>
#include <optional>

#include "read/cell/cell.h"
#include "read/cell/word.h"
#include "read/sheet/split.h"

namespace hyperinvest {
namespace {

// More than any table has, and little enough for an int.
constexpr int kMaxMonths = 1'000'000'000;

// No run has more commas in it, nor more words after its name.
constexpr int kMostParts = 8;

class PlanReader {
 public:
  PlanReader(const Reading& reading, Findings& findings) : reading_(reading), findings_(findings) {
    for (const std::string& name : reading.table.products)
      products_.emplace(folded(name), products_.size());
  }

  // Commas part runs, but names have them too: so the longest text that is a run is taken.
  void readLine(Text line) {
    while (!trimmed(line).empty() && !findings_.full()) {
      std::vector<size_t> ends = {std::min(line.find_first_of(",;"), line.size())};
      while (ends.size() < kMostParts && ends.back() < line.size()) {
        ends.push_back(std::min(line.find_first_of(",;", ends.back() + 1), line.size()));
      }
      while (ends.size() > 1 && !readRun(trimmed(line.substr(0, ends.back())))) ends.pop_back();
      const Text first = trimmed(line.substr(0, ends[0]));
      if (ends.size() == 1 && !first.empty() && !readRun(first)) refuse(first);
      line.remove_prefix(std::min(ends.back() + 1, line.size()));
    }
  }

  Plan plan;

 private:
  struct Parts {
    int product;
    Text months;
  };

  // Each way to part a text into a product's name and the rest, the longest name first.
  std::vector<Parts> partsOf(Text text) const {
    std::vector<Parts> parts;
    size_t end = text.size();
    for (int tries = 0; tries < kMostParts && end > 0; ++tries) {
      do --end;
      while (end > 0 && spaceAt(text.substr(end)) == 0 &&
             Text(",:;").find(text[end]) == Text::npos);
      const auto found = products_.find(folded(text.substr(0, end)));
      if (found != products_.end())
        parts.push_back(
            {found->second,
             trimmed(text.substr(end + std::max<size_t>(spaceAt(text.substr(end)), 1)))});
    }
    return parts;
  }

  // A month's number in the plan, from that number or from its date.
  std::optional<int> monthIn(Text text) const {
    const Cell cell(trimmed(text));
    if (cell.is(Kind::kNumber)) return parseCounter(cell.text);
    if (!cell.is(Kind::kDate) || !reading_.period.dated) return std::nullopt;
    return cell.date.serialMonth() - reading_.period.first + 1;
  }

  // "18", "for 18 months"; or the months themselves, which must come next: "16–30", "Jan 2020".
  std::optional<int> lengthIn(Text written) {
    const std::string lower = folded(written);
    Text text = lower;
    if (text.starts_with("for ")) text.remove_prefix(4);
    const int next = monthsOf(plan) + 1;
    for (const Text dash : {"–", "—", " to ", "-"}) {
      for (size_t at = text.find(dash); at != Text::npos && at < 32; at = text.find(dash, at + 1)) {
        const auto last = monthIn(text.substr(at + dash.size()));
        if (!last || monthIn(text.substr(0, at)) != next) continue;
        inRanges_ = true;
        return *last - next + 1;
      }
    }
    // Among ranges, the page writes a run of one month as that month.
    if (monthIn(text) == next && (inRanges_ || !isDigits(text))) return 1;
    const Cell number(trimmed(text.substr(0, text.ends_with("month") || text.ends_with("months")
                                                 ? text.rfind("month")
                                                 : Text::npos)));
    return number.is(Kind::kNumber) ? parseCounter(number.text) : std::nullopt;
  }

  bool readRun(Text text) {
    for (const auto& [product, months] : partsOf(text)) {
      const int length = lengthIn(months).value_or(0);
      if (length < 1 || length > kMaxMonths - monthsOf(plan)) continue;
      extend(plan, product, length);
      return true;
    }
    const auto alone = products_.find(folded(text));
    if (alone != products_.end()) extend(plan, alone->second, 1);
    return alone != products_.end();
  }

  void refuse(Text text) {
    if (const std::vector<Parts> parts = partsOf(text); !parts.empty()) {
      const int next = monthsOf(plan);
      return findings_.error(
          "bad-months", parts[0].months,
          "{} is not a run's months. Write how many, as in \"gold 18\", or a range that begins "
          "with {}.",
          {quote(parts[0].months),
           reading_.period.nameOf(reading_.period.dated ? reading_.period.first + next : next)});
    }
    const size_t space = text.find_last_of(" \t:");
    const Text name = space != Text::npos && space + 1 < text.size() && isDigit(text[space + 1])
                          ? trimmed(text.substr(0, space))
                          : text;
    findings_.error(
        "unknown-product", name,
        "{} is not a product in play. Write a name and then its months; the names are {}.",
        {quote(name), listOf(reading_.table.products)});
  }

  const Reading& reading_;
  Findings& findings_;
  std::map<std::string, int> products_;
  bool inRanges_ = false;
};

}  // namespace

Plan readPlan(Text text, const Reading& reading, Findings& findings) {
  checkText(text, findings);
  if (findings.failed()) return {};
  PlanReader reader(reading, findings);
  while (!text.empty() && !findings.full()) {
    const Text line = findings.lineAt(findings.offsetOf(text));
    text.remove_prefix(line.size());
    skipLineBreak(text);
    reader.readLine(line);
  }
  return reader.plan;
}

}  // namespace hyperinvest
