#include "read/plan.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "read/cell/cell.h"
#include "read/cell/word.h"
#include "read/files.h"
#include "read/sheet/split.h"

namespace hyperinvest {
namespace {

// More than any table has, and little enough for an int.
constexpr int kMaxMonths = 1'000'000'000;

// No run has more commas in it, nor more words after its name.
constexpr size_t kMostParts = 8;

// The starts of a line that end at a comma or with the line, the longest first.
std::vector<Text> startsOf(Text line) {
  std::vector<Text> starts;
  for (size_t end = 0; end <= line.size() && starts.size() < kMostParts; ++end) {
    end = std::min(line.find_first_of(",;", end), line.size());
    starts.insert(starts.begin(), line.substr(0, end));
  }
  return starts;
}

class PlanReader {
 public:
  PlanReader(const Reading& reading, Findings& findings) : reading_(reading), findings_(findings) {
    for (const std::string& name : reading.table.products) {
      products_.emplace(folded(name), products_.size());
    }
  }

  // Takes a run off the front of a line. Commas part runs, but names have them too: so it is the
  // longest text that reads as a run.
  void takeRun(Text& line) {
    const std::vector<Text> starts = startsOf(line);
    const auto run = std::ranges::find_if(starts, [&](Text each) { return read(trimmed(each)); });
    const Text taken = run == starts.end() ? starts.back() : *run;
    if (run == starts.end() && !trimmed(taken).empty()) refuse(trimmed(taken));
    line.remove_prefix(std::min(taken.size() + 1, line.size()));
  }

  Plan plan;

 private:
  struct Parts {
    int product;
    Text months;
  };

  // By any name that an option takes, if that fits one product in play.
  std::optional<int> productNamed(Text name) const {
    std::set<int> fitting;
    for (const size_t offer : reading_.names.find(name)) {
      const auto inPlay = products_.find(folded(reading_.offers[offer].name));
      if (inPlay != products_.end()) fitting.insert(inPlay->second);
    }
    if (fitting.size() == 1) return *fitting.begin();
    const auto own = products_.find(folded(name));
    return own == products_.end() ? std::nullopt : std::optional(own->second);
  }

  // Each way to part a text into a product's name and the rest, the longest name first.
  std::vector<Parts> partsOf(Text text) const {
    std::vector<Parts> parts;
    for (size_t end = text.size(), tries = 0; end-- > 0 && tries < kMostParts;) {
      const size_t mark = Text(",:;").find(text[end]) == Text::npos ? spaceAt(text.substr(end)) : 1;
      if (mark == 0) continue;
      ++tries;
      if (const auto named = productNamed(text.substr(0, end)))
        parts.push_back({*named, trimmed(text.substr(end + mark))});
    }
    return parts;
  }

  // A month's number in the plan, from that number or from its date.
  std::optional<int> monthIn(Text text) const {
    const Cell cell(trimmed(text));
    if (cell.is(Kind::kNumber)) return parseCounter(cell.text);
    if (!cell.is(Kind::kDate) || !reading_.dates.dated) return std::nullopt;
    return cell.date.serialMonth() - reading_.dates.first + 1;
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
    if (text.ends_with("month") || text.ends_with("months")) text = text.substr(0, text.rfind('m'));
    const Cell number(trimmed(text));
    return number.is(Kind::kNumber) ? parseCounter(number.text) : std::nullopt;
  }

  // Adds the text to the plan, if it is a run.
  bool read(Text text) {
    for (const auto& [product, months] : partsOf(text)) {
      const int length = lengthIn(months).value_or(0);
      if (length < 1 || length > kMaxMonths - monthsOf(plan)) continue;
      extend(plan, product, length);
      return true;
    }
    const auto alone = productNamed(text);
    if (alone) extend(plan, *alone, 1);
    return alone.has_value();
  }

  void refuse(Text text) {
    if (const std::vector<Parts> parts = partsOf(text); !parts.empty()) {
      const int next = monthsOf(plan);
      return findings_.error(
          "bad-months", parts[0].months,
          "{} is not a run's months. Write how many, as in \"gold 18\", or a range that begins "
          "with {}.",
          {quote(parts[0].months),
           reading_.dates.nameOf(reading_.dates.dated ? reading_.dates.first + next : next)});
    }
    const size_t space = text.find_last_of(" \t:");
    const bool hasMonths = space < text.size() - 1 && isDigit(text[space + 1]);
    const Text name = hasMonths ? trimmed(text.substr(0, space)) : text;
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
  if (!checkText(text, findings)) return {};
  PlanReader reader(reading, findings);
  while (!text.empty() && !findings.full()) {
    Text line = findings.lineAt(findings.offsetOf(text));
    text.remove_prefix(line.size());
    skipLineBreak(text);
    while (!line.empty() && !findings.full()) reader.takeRun(line);
  }
  return reader.plan;
}

}  // namespace hyperinvest
