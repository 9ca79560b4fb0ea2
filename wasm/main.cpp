// The judge program: a table on standard input, and the best return on one line.
#include <array>
#include <cstdio>
#include <string>

#include "answer.h"
#include "core/wording.h"
#include "read/files.h"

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

void print(const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& each : diagnostics) {
    const Position at = each.position.value_or(Position{1, 1});
    std::fprintf(stderr, "<stdin>:%d:%d: %s\n", at.line, at.column, each.message.c_str());
  }
}

}  // namespace

int main() {
  const std::string text = readInput();
  const Answer answer = answerTo(text);
  if (!answer.errors.empty()) {
    print(answer.errors);
    return 1;
  }
  print(answer.notes);
  std::puts(plainTotal(answer.best.total).c_str());
  if (std::fflush(stdout) == 0) return 0;
  std::perror("Cannot write the answer");
  return 2;
}
