// The judge program: a table on standard input, and the best return on one line.
#include <array>
#include <cmath>
#include <cstdio>
#include <string>

#include "answer.h"

namespace {

using namespace hyperinvest;

// Stops just past the limit, which is enough for the reader to refuse the text.
std::string readInput() {
  std::string text;
  std::array<char, 1 << 16> chunk{};
  while (text.size() <= kMaxTextBytes && std::feof(stdin) == 0 && std::ferror(stdin) == 0) {
    text.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), stdin));
  }
  return text;
}

void print(Text text, const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& each : diagnostics) {
    const Position at = positionOf(text, each.place.value_or(Place{}));
    std::fprintf(stderr, "<stdin>:%d:%d: %s\n", at.line, at.column, each.message.c_str());
  }
}

}  // namespace

int main() {
  const std::string text = readInput();
  const Answer answer = answerTo(text);
  if (!answer.errors.empty()) {
    print(text, answer.errors);
    return 1;
  }
  print(text, answer.notes);
  const double total = answer.best.total;
  // printf rounds exactly half a cent to even; the package rounds it up.
  const double nudge = std::fmod(total, 0.25) == 0.125 ? 0.004 : 0;
  std::printf("%.*f\n", total == std::floor(total) ? 0 : 2, total + nudge);
  return 0;
}
