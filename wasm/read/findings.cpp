#include "read/findings.h"

#include <algorithm>
#include <utility>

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

// Keeps the order of the text, and only as many as a report holds.
void insert(std::vector<Diagnostic>& list, Diagnostic added) {
  const auto offset = [](const Diagnostic& each) { return each.place ? each.place->offset : 0; };
  const auto later = std::ranges::upper_bound(list, offset(added), {}, offset);
  list.insert(later, std::move(added));
  if (list.size() > kMaxErrors) list.pop_back();
}

}  // namespace

void Findings::error(Text code, Text where, std::string message) {
  insert(errors, {code, std::move(message), source_, Place{offsetOf(where), where.size()}});
}

void Findings::optionError(Text code, std::string message) {
  insert(errors, {code, std::move(message), "options", std::nullopt});
}

void Findings::note(Text code, Text where, std::string message) {
  insert(notes, {code, std::move(message), source_, Place{offsetOf(where), where.size()}});
}

Text Findings::lineAt(size_t offset) const { return firstLine(text_.substr(offset)); }

std::vector<int> linesOf(Text text, std::span<const uint32_t> offsets) {
  std::vector<uint32_t> breaks;
  for (uint32_t at = 0; at < text.size(); ++at) {
    if (breaksLine(text, at)) breaks.push_back(at);
  }
  std::vector<int> lines;
  for (const uint32_t offset : offsets) {
    lines.push_back(static_cast<int>(std::ranges::lower_bound(breaks, offset) - breaks.begin()) +
                    1);
  }
  return lines;
}

Position positionOf(Text text, Place place) {
  const Text before = text.substr(0, place.offset);
  const size_t lineStart = before.find_last_of("\r\n") + 1;
  int line = 1;
  for (size_t at = 0; at < before.size(); ++at) line += breaksLine(text, at) ? 1 : 0;
  return {line, codeUnits(before.substr(lineStart)) + 1,
          codeUnits(firstLine(text.substr(place.offset, place.size)))};
}

}  // namespace hyperinvest
