// Characters: spaces, invisible marks and letter case in UTF-8 text.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hyperinvest {

using Text = std::string_view;

inline bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }
// Or the first byte of a full-width digit.
inline bool mayBeDigit(char byte) { return isDigit(byte) || byte == '\xef'; }
inline bool isLetter(char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; }
inline bool isCapital(char byte) { return byte >= 'A' && byte <= 'Z'; }
inline bool isSmallLetter(char byte) { return byte >= 'a' && byte <= 'z'; }
// ASCII, and no space: most text is, and needs no closer look.
inline bool isPlain(char byte) { return byte > ' ' && byte < '\x7f'; }
inline bool isLineBreak(char byte) { return byte == '\n' || byte == '\r'; }
inline bool isContinuation(char byte) { return (byte & 0xc0) == 0x80; }

bool isDigits(Text text);

// The bytes of the space that the text starts with, or 0. A line break is not a space.
size_t spaceAt(Text text);

// Without spaces or invisible characters at either end.
Text trimmed(Text text);

// As a person sees it: no invisible characters, plain single spaces, plain digits and minus signs.
std::string cleaned(Text text);

// Cleaned, in lower case (Latin, Greek and Cyrillic) and with plain brackets, to compare names.
std::string folded(Text text);

// So many of Windows-1252's letters or signs beyond ASCII in a row: "Öåíà", which was "Цена".
bool mayBeGarbled(Text text, int least);

// Cleaned, cut short and in quotation marks, for a message.
std::string quote(Text text);

// "oil", "shares", "steel" and 3 more.
std::string listOf(std::span<const std::string> names);

// From the start of one part of a text to the end of a later one.
inline Text spanning(Text first, Text last) {
  const char* begin = first.data();
  return {begin, last.data() + last.size()};
}

// The runs of letters and digits in a text.
std::vector<Text> wordsIn(Text text);

// Whether the word is in a list such as "one|two|three".
bool isAmong(Text word, Text list);

}  // namespace hyperinvest
