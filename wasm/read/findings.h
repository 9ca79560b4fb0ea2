// Errors and notes, and where in the text they belong.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "read/cell/text.h"

namespace hyperinvest {

inline constexpr size_t kMaxErrors = 20;

// As an editor counts: from 1, in UTF-16 code units, and with a length that ends with the line.
struct Position {
  int line;
  int column;
  int length;
};

struct Diagnostic {
  Text code;
  std::string message;
  Text source;  // "table", "plan" or "options".
  std::optional<Position> position;
};

using Diagnostics = std::vector<Diagnostic>;

// The first of several places that get one note between them.
struct Occurrences {
  Text first;
  size_t count = 0;

  void add(Text where) {
    if (count++ == 0) first = where;
  }
};

// Collects what the stages find in one text. Every `where` is a part of that text.
class Findings {
 public:
  explicit Findings(Text text, Text source = "table") : text_(text), source_(source) {}

  // Keeps the earliest errors of the text, in its order, whichever stage finds them.
  // The values go in the places of the pattern's "{}".
  void error(Text code, Text where, Text pattern, std::initializer_list<Text> values = {});
  void optionError(Text code, Text pattern, std::initializer_list<Text> values = {});
  void note(Text code, Text where, Text pattern, std::initializer_list<Text> values = {});

  bool failed() const { return !errors_.empty(); }
  bool full() const { return errors_.size() == kMaxErrors; }
  bool hasErrorAt(Text where) const {
    return std::ranges::count(errors_, offsetOf(where), &Finding::offset) > 0;
  }
  bool wouldKeepError(Text where) const {
    return !full() || offsetOf(where) < errors_.back().offset;
  }
  size_t offsetOf(Text where) const { return where.data() - text_.data(); }
  // The rest of the line from an offset on.
  Text lineAt(size_t offset) const;

  // With their positions in the text as it was written, should the one that was read differ.
  Diagnostics errors(Text written) const { return placed(errors_, written); }
  Diagnostics notes(Text written) const { return placed(notes_, written); }

 private:
  struct Finding {
    Text code;
    std::string message;
    Text source;
    size_t offset;
    size_t size;
  };

  static void insert(std::vector<Finding>& list, Finding added);
  static Diagnostics placed(const std::vector<Finding>& list, Text text);

  Text text_;
  Text source_;
  std::vector<Finding> errors_;
  std::vector<Finding> notes_;
};

// The line of each offset, in one pass over the text.
std::vector<int> linesOf(Text text, std::span<const uint32_t> offsets);

}  // namespace hyperinvest
