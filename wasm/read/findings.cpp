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

// CRLF is one line break.
bool breaksLine(Text text, size_t at) {
  return text[at] == '\r' || (text[at] == '\n' && (at == 0 || text[at - 1] != '\r'));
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
  int line = 1;
  size_t passed = 0;
  for (const auto& [code, message, source, offset, size] : list) {
    diagnostics.push_back({code, message, source, std::nullopt});
    if (source == "options") continue;
    for (; passed < offset; ++passed) line += breaksLine(text, passed) ? 1 : 0;
    const Text before = text.substr(0, offset);
    const int column = codeUnits(before.substr(before.find_last_of("\r\n") + 1)) + 1;
    diagnostics.back().position = {line, column, codeUnits(firstLine(text.substr(offset, size)))};
  }
  return diagnostics;
}

std::vector<int> linesOf(Text text, std::span<const uint32_t> offsets) {
  std::vector<uint32_t> breaks;
  for (uint32_t at = 0; at < text.size(); ++at) {
    if (breaksLine(text, at)) breaks.push_back(at);
  }
  std::vector<int> lines;
  for (const uint32_t offset : offsets) {
    const auto breaksBefore = std::ranges::lower_bound(breaks, offset) - breaks.begin();
    lines.push_back(static_cast<int>(breaksBefore) + 1);
  }
  return lines;
}

}  // namespace hyperinvest
