// Stage 3: a role for each column, and a reason for each that is left out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "read/cell/word.h"
#include "read/sheet/layout/layout.h"

namespace hyperinvest {

enum class Role : uint8_t {
  kNone,   // Text, or nothing at all.
  kPrice,  // Positive numbers.
  kSymbol,
  // The rest label the rows.
  kDate,
  kTwinDate,  // More dates, which must agree: series were pasted side by side.
  kYear,
  kMonth,  // Without a year, names that must be in order.
  kDay,
  kCounter,
  kSpareLabel,
};

// Why a column's prices are not in play unless they are chosen.
enum class LeftOutAs : uint8_t { kNothing, kMeasure, kUnnamed, kNotTheClose };

Text reasonOf(LeftOutAs leftOutAs);

struct Column {
  size_t index = 0;
  std::vector<Text> headings;  // From each header line, maybe empty.
  Text name;                   // From the header line that names the products.
  Heading heading = Heading::kOther;
  size_t numbers = 0;  // How many of its cells are.
  size_t negatives = 0;
  size_t prices = 0;
  Role role = Role::kNone;
  LeftOutAs leftOutAs = LeftOutAs::kNothing;
  std::string ticker;  // If the file has several securities, the one that it belongs to.

  bool isLeftOut() const { return leftOutAs != LeftOutAs::kNothing; }
  bool isLabel() const { return role >= Role::kDate; }
};

struct Columns {
  std::vector<Column> all;
  const Row* header = nullptr;  // The line that names the products.
  DecimalMark mark = DecimalMark::kUndecided;
  bool closeUnknown = false;  // They are of one security, but which is the close cannot be told.

  // The first column in a role, or null.
  const Column* with(Role role) const;
  bool dated() const { return with(Role::kDate) || with(Role::kYear); }
};

Columns assignRoles(const Layout& layout, DecimalMark mark, Findings& findings);

// Where a note on a column belongs: at its name, or else at its first cell.
Text placeOf(const Column& column, const Layout& layout);

}  // namespace hyperinvest
