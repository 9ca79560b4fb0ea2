// The libFuzzer target for the reader. docs/architecture.md has its command.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "answer.h"
#include "core/checker.h"

namespace {

using namespace hyperinvest;

// Either a table whose schedule is legal, or errors; and every place lies in the text.
bool isSoundlyAnswered(Text text) {
  const Answer answer = answerTo(text);
  const auto liesInText = [&](const Diagnostic& each) {
    // An invalid byte may count as two code units.
    return each.position && each.position->line <= std::ranges::count_if(text, isLineBreak) + 1 &&
           each.position->column + each.position->length <= (2 * std::ssize(text)) + 1 &&
           !each.message.empty();
  };
  if (!answer.errors.empty()) {
    return answer.errors.size() <= kMaxErrors && std::ranges::all_of(answer.errors, liesInText);
  }
  const Plan plan(answer.best.runs.begin(), answer.best.runs.end());
  const auto isSound = [](double price) { return price == kGap || isPrice(price); };
  return std::ranges::all_of(answer.notes, liesInText) && answer.best.total > 0 &&
         std::ranges::all_of(answer.table.prices, isSound) && !summaryOf(answer).empty() &&
         violationsOf(answer.table, plan, kPuzzleLockIn).empty();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  if (!isSoundlyAnswered({reinterpret_cast<const char*>(data), size})) std::abort();
  return 0;
}
