#include "read/findings.h"

#include <algorithm>
#include <utility>

#include "core/wording.h"

namespace hyperinvest {
namespace {

int codeUnits(Text text) {
  int units = 0;
  for (const char byte : text) {
    if (!isContinuation(byte)) units += static_cast<unsigned char>(byte) >= 0xf0 ? 2 : 1;
  }
  return units;
}

// Where each line ends. CRLF is one line break.
std::vector<uint32_t> lineBreaksIn(Text text) {
  std::vector<uint32_t> breaks;
  char before = 0;
  for (const char& byte : text) {
    if (byte == '\r' || (byte == '\n' && before != '\r')) breaks.push_back(&byte - text.data());
    before = byte;
  }
  return breaks;
}

int lineOf(size_t offset, const std::vector<uint32_t>& breaks) {
  return static_cast<int>(std::ranges::lower_bound(breaks, offset) - breaks.begin()) + 1;
}

Text firstLine(Text text) { return {text.begin(), std::ranges::find_if(text, isLineBreak)}; }

}  // namespace

// Keeps the order of the text.
void Findings::insert(std::vector<Finding>& list, Finding added) {
  const auto later = std::ranges::upper_bound(list, added.offset, {}, &Finding::offset);
  list.insert(later, std::move(added));
}

void Findings::error(Text code, Text where, Text pattern, std::initializer_list<Text> values) {
  if (!wouldKeepError(where)) return;
  insert(errors_, {code, fill(pattern, values), source_, offsetOf(where), where.size()});
  if (errors_.size() > kMaxErrors) errors_.pop_back();
}

void Findings::optionError(Text code, Text pattern, std::initializer_list<Text> values) {
  insert(errors_, {code, fill(pattern, values), "options", 0, 0});
  if (errors_.size() > kMaxErrors) errors_.pop_back();
}

void Findings::note(Text code, Text where, Text pattern, std::initializer_list<Text> values) {
  insert(notes_, {code, fill(pattern, values), source_, offsetOf(where), where.size()});
}

Text Findings::lineAt(size_t offset) const { return firstLine(text_.substr(offset)); }

Diagnostics Findings::placed(const std::vector<Finding>& list, Text text) {
  Diagnostics diagnostics;
  const auto breaks = lineBreaksIn(text.substr(0, list.empty() ? 0 : list.back().offset));
  for (const auto& [code, message, source, offset, size] : list) {
    diagnostics.push_back({code, message, source, std::nullopt});
    if (source == "options") continue;
    const int line = lineOf(offset, breaks);
    const Text before = text.substr(0, offset);
    const int column = codeUnits(before.substr(before.find_last_of("\r\n") + 1)) + 1;
    diagnostics.back().position = {line, column, codeUnits(firstLine(text.substr(offset, size)))};
  }
  return diagnostics;
}

std::vector<int> linesOf(Text text, std::span<const uint32_t> offsets) {
  const auto breaks = lineBreaksIn(text.substr(0, std::ranges::max(offsets)));
  std::vector<int> lines;
  for (const uint32_t offset : offsets) lines.push_back(lineOf(offset, breaks));
  return lines;
}

}  // namespace hyperinvest
