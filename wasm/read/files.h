// Several files in one text, each under a line "==> gold.csv <==", as `head` and `tail` print them.
#pragma once

#include <string>
#include <vector>

#include "read/findings.h"

namespace hyperinvest {

inline constexpr size_t kMaxTextBytes = size_t{32} << 20;
inline constexpr size_t kMaxProducts = 1000;

struct File {
  Text path;  // Empty for what stands before the first such line.
  Text text;

  // Without folder and extension.
  std::string name() const;
  // For a message.
  std::string quoted() const;
};

// A text without such a line is one file.
std::vector<File> filesIn(Text text);

// Refuses a text that is too long, or is not text.
bool checkText(Text text, Findings& findings);

// None if there are too many, or one is refused.
std::vector<File> checkedFilesIn(Text text, Findings& findings);

}  // namespace hyperinvest
