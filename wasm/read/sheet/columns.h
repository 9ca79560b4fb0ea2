// What the header and the first rows show of each column.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "read/cell/word.h"
#include "read/sheet/head.h"
#include "read/sheet/kinds.h"

namespace hyperinvest {

enum class LabelKind : uint8_t { kNone, kDates, kDateParts, kMonthNames, kCounter };

struct Column {
  size_t index = 0;
  Text name;  // Empty if no header line names it.
  Heading heading = Heading::kOther;
  Census census;
  LabelKind holds = LabelKind::kNone;

  bool isLabel() const { return heading != Heading::kOther || holds != LabelKind::kNone; }
};

using Columns = std::vector<Column>;

Columns surveyColumns(const Head& head, std::span<const Row> headers);

// The first column with this value in a field, or null.
template <typename Value>
const Column* columnWith(const Columns& columns, Value Column::* field, Value value) {
  for (const Column& column : columns) {
    if (column.*field == value) return &column;
  }
  return nullptr;
}

}  // namespace hyperinvest
