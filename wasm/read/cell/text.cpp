#include "read/cell/text.h"

#include <algorithm>

namespace hyperinvest {
namespace {

struct Character {
  char32_t code;
  size_t bytes;
};

// Characters of four bytes and invalid bytes come one byte at a time, as an ordinary symbol.
Character firstOf(Text text) {
  const auto byte = [&](size_t index) -> char32_t {
    return static_cast<unsigned char>(text[index]);
  };
  const auto follows = [&](size_t index) {
    return index < text.size() && isContinuation(text[index]);
  };
  if (byte(0) < 0x80) return {byte(0), 1};
  if (byte(0) >> 5 == 6 && follows(1)) return {(byte(0) & 0x1f) << 6 | (byte(1) & 0x3f), 2};
  if (byte(0) >> 4 == 14 && follows(1) && follows(2)) {
    return {(byte(0) & 0xf) << 12 | (byte(1) & 0x3f) << 6 | (byte(2) & 0x3f), 3};
  }
  return {0xfffd, 1};
}

bool within(char32_t code, char32_t first, char32_t last) { return code >= first && code <= last; }

bool isSpace(char32_t code) {
  if (code < 0x80) return code == ' ' || code == '\t' || code == '\v' || code == '\f';
  return code == 0x85 || code == 0xa0 || code == 0x1680 || within(code, 0x2000, 0x200a) ||
         within(code, 0x2028, 0x2029) || code == 0x202f || code == 0x205f || code == 0x3000;
}

// Zero-width characters, direction marks, the byte-order mark, and DOS's end-of-file mark.
bool isInvisible(char32_t code) {
  if (code < 0x80) return code == 0x1a;
  return code == 0xad || code == 0x61c || within(code, 0x200b, 0x200f) ||
         within(code, 0x202a, 0x202e) || within(code, 0x2060, 0x2069) || code == 0xfeff;
}

char32_t lowered(char32_t code) {
  if (within(code, 'A', 'Z') || (within(code, 0xc0, 0xde) && code != 0xd7) ||
      within(code, 0x391, 0x3a9) || within(code, 0x410, 0x42f)) {
    return code + 0x20;
  }
  if (within(code, 0x400, 0x40f)) return code + 0x50;
  if (within(code, 0x100, 0x137) || within(code, 0x14a, 0x177)) return code | 1;
  if (within(code, 0x139, 0x148) || within(code, 0x179, 0x17e)) return code + (code & 1);
  return code == 0x3c2 ? 0x3c3 : code;  // Final sigma.
}

}  // namespace

bool isDigits(Text text) { return !text.empty() && std::ranges::all_of(text, isDigit); }

size_t spaceAt(Text text) {
  if (text.empty()) return 0;
  const Character first = firstOf(text);
  return isSpace(first.code) ? first.bytes : 0;
}

Text trimmed(Text text) {
  if (text.empty() || (isPlain(text.front()) && isPlain(text.back()))) return text;
  const auto isBlank = [](Character each) { return isSpace(each.code) || isInvisible(each.code); };
  while (!text.empty() && isBlank(firstOf(text))) text.remove_prefix(firstOf(text).bytes);
  while (!text.empty()) {
    size_t start = text.size() - 1;
    while (start > 0 && isContinuation(text[start])) --start;
    const Character last = firstOf(text.substr(start));
    if (!isBlank(last) || start + last.bytes < text.size()) break;
    text.remove_suffix(last.bytes);
  }
  return text;
}

std::string cleaned(Text text) {
  const auto isPlainOrSpace = [](char byte) { return isPlain(byte) || byte == ' '; };
  if (std::ranges::all_of(text, isPlainOrSpace) && text.find("  ") == Text::npos)
    return std::string(trimmed(text));
  std::string clean;
  while (!text.empty()) {
    const auto [code, bytes] = firstOf(text);
    if (isSpace(code) || isLineBreak(text[0])) {
      if (!clean.empty() && clean.back() != ' ') clean += ' ';
    } else if (within(code, 0xff0c, 0xff19)) {  // Full-width digits and their marks.
      clean += static_cast<char>(code - 0xfee0);
    } else if (code == 0x2212 || within(code, 0x2010, 0x2011)) {
      clean += '-';
    } else if (!isInvisible(code)) {
      clean += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  if (clean.ends_with(' ')) clean.pop_back();
  return clean;
}

std::string folded(Text text) {
  // In place, since every date and word comes through here. No character gets longer.
  std::string fold = cleaned(text);
  char* out = fold.data();
  for (Text rest = fold; !rest.empty();) {
    const auto [code, bytes] = firstOf(rest);
    const char32_t plain = within(code, U'％', U'）') ? code - 0xfee0 : lowered(code);
    if (plain < 0x80) {
      *out++ = static_cast<char>(plain);
    } else if (plain < 0xa0) {
      // A control character, which no terminal shows and nobody can type.
    } else if (plain == code) {
      for (const char byte : rest.substr(0, bytes)) *out++ = byte;
    } else {
      *out++ = static_cast<char>(0xc0 | plain >> 6);
      *out++ = static_cast<char>(0x80 | (plain & 0x3f));
    }
    rest.remove_prefix(bytes);
  }
  fold.resize(out - fold.data());
  return fold;
}

bool mayBeGarbled(Text text, int least) {
  constexpr std::u32string_view kBeyondLatin1 = U"€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ";
  int inRow = 0;
  for (; !text.empty() && inRow < least; text.remove_prefix(firstOf(text).bytes)) {
    const char32_t code = firstOf(text).code;
    const bool ofWindows = within(code, 0x80, 0xff) || kBeyondLatin1.find(code) != Text::npos;
    inRow = ofWindows && !isSpace(code) ? inRow + 1 : 0;
  }
  return inRow == least;
}

std::string quote(Text text) {
  size_t shown = std::min<size_t>(text.size(), 40);
  while (shown < text.size() && shown > 0 && isContinuation(text[shown])) --shown;
  std::string clean = cleaned(text.substr(0, shown));
  // Messages go to terminals, which obey control characters.
  std::ranges::replace_if(clean, [](unsigned char byte) { return byte < ' '; }, '?');
  return '"' + clean + (shown < text.size() ? "…\"" : "\"");
}

std::string listOf(std::span<const std::string> names) {
  constexpr size_t kShown = 6;
  std::string list;
  for (const std::string& name : names.first(std::min(names.size(), kShown))) {
    list += (list.empty() ? "" : ", ") + quote(name);
  }
  if (names.size() <= kShown) return list;
  return list + " and " + std::to_string(names.size() - kShown) + " more";
}

std::vector<Text> wordsIn(Text text) {
  // Beyond ASCII, nearly everything in a name is a letter.
  const auto inWord = [](char byte) {
    return isLetter(byte) || isDigit(byte) || (byte & 0x80) != 0;
  };
  std::vector<Text> words;
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), inWord)) != text.end();) {
    words.emplace_back(at, std::find_if_not(at, text.end(), inWord));
    at += std::ssize(words.back());
  }
  return words;
}

bool isAmong(Text word, Text list) {
  if (word.empty() || word.find('|') != Text::npos) return false;
  for (size_t at = list.find(word); at != Text::npos; at = list.find(word, at + 1)) {
    const size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == '|') && (end == list.size() || list[end] == '|')) return true;
  }
  return false;
}

}  // namespace hyperinvest
