// Several files in one text, each under a line "==> gold.csv <==", as `head` and `tail` print them.
#pragma once

#include <string>
#include <vector>

#include "read/cell/text.h"

namespace hyperinvest {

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

}  // namespace hyperinvest
