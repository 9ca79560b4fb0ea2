#include "read/sheet/body.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/table.h"
#include "core/wording.h"
#include "read/cell/word.h"
#include "read/sheet/decimal.h"
#include "read/sheet/kinds.h"

namespace hyperinvest {
namespace {

class BodyReader {
 public:
  BodyReader(const Layout& layout, DecimalMark mark, Findings& findings)
      : layout_(layout),
        findings_(findings),
        labels_(layout.labels, findings),
        skipped_(layout.skipped) {
    body_.mark = mark;
    if (layout.count) count_ = parseNumber(*layout.count, DecimalMark::kUndecided);
    body_.columns.resize(layout.columns.size());
    // A price takes two bytes of text or more. Memory that stays unused costs nothing.
    body_.prices.reserve((layout.body.size() / 2) + 1);
    body_.rowStarts.reserve((layout.body.size() / 2 / layout.width) + 1);
  }

  Body read() {
    Text rest = layout_.body;
    for (Row row; !findings_.full() && takeRow(rest, layout_.separator, row);) {
      const RowKind kind = kindInTable(row);
      if (kind == RowKind::kPrices) {
        readRow(row);
      } else if (kind == RowKind::kBlank) {
        blank_ = row.text;
      } else {
        skip(row, kind);
        if (text_ && row.text.data() - text_->data() > kMaxSkippedBytes) {
          findings_.error("too-much-text", *text_,
                          "More than 1 MiB of text follows the table from here. Remove it.");
          break;
        }
      }
    }
    body_.dates = labels_.finish();
    addNotes();
    return std::move(body_);
  }

 private:
  // The layout lets a row count as prices that by itself would not, so that its typos are errors.
  RowKind kindInTable(const Row& row) const {
    const bool fits = row.width >= layout_.width && row.filled <= layout_.width;
    if (fits && labels_.recognises(row)) return RowKind::kPrices;
    const RowKind kind = kindOf(row, layout_.separator);
    if (kind == RowKind::kBlank || kind == RowKind::kSummary) return kind;
    // Once the count is met come "Sample Output", its number, and perhaps an explanation.
    if (count_ == static_cast<double>(body_.rowStarts.size()) - 1) {
      return censusOf(row).words == 0 && (fits || !text_) ? kind : RowKind::kText;
    }
    // A row with a word for its label, after one that sums up, sums up too.
    if (summedUp_ && fits && hasEnoughPrices(row) && hasStrangeLabel(row)) return RowKind::kSummary;
    if (kind == RowKind::kPrices) return kind;
    if (!text_ && isMistypedRow(row, layout_.width, layout_.fiveBare())) return RowKind::kPrices;
    return fits && hasEnoughPrices(row) ? RowKind::kPrices : RowKind::kText;
  }

  static bool hasStrangeLabel(const Row& row) {
    return isLetter(row.opening()[0]) && !isGap(row.opening()) && !isBuyBackLabel(row.opening());
  }

  bool hasEnoughPrices(const Row& row) const {
    const size_t numbers = std::ranges::count_if(
        layout_.priceColumns, [&](size_t column) { return isNumber(row.cell(column)); });
    // A sentence has numbers by chance, but hardly in columns, or after what looks like a date.
    const bool halfWillDo = layout_.labels.kind == LabelKind::kNone ? layout_.separator != kSpaces
                                                                    : isDigit(row.opening()[0]);
    return numbers > 0 && numbers >= (layout_.priceColumns.size() + (halfWillDo ? 1 : 2)) / 2;
  }

  void skip(const Row& row, RowKind kind) {
    skipped_.add(row.text);
    summedUp_ = summedUp_ || kind == RowKind::kSummary;
    if (kind == RowKind::kText && !text_) text_ = row.text;
  }

  void readRow(const Row& row) {
    if (text_) {
      findings_.error("text-between-rows", *text_,
                      fill("{} stands between the price rows. Remove it, or mend its prices.",
                           {quote(*text_)}));
    }
    if (blank_) splits_.add(*blank_);
    text_ = blank_ = std::nullopt;
    summedUp_ = false;

    if (row.width < layout_.width || row.filled > layout_.width) {
      const size_t width = std::min(row.width, std::max(row.filled, layout_.width));
      findings_.error("row-width", row.text,
                      fill("This row has {}, but the others have {}.",
                           {counted(width, "cell"), std::to_string(layout_.width)}));
      labels_.skip();
      return;
    }
    labels_.read(row);
    body_.rowStarts.push_back(findings_.offsetOf(row.text));
    for (size_t index = 0; index < layout_.columns.size(); ++index) {
      body_.prices.push_back(readPrice(row.cell(layout_.columns[index]), body_.columns[index]));
    }
  }

  double readPrice(Text cell, ColumnContent& column) {
    auto number = parseNumber(cell, body_.mark);
    // Deciding takes a pass of its own, which a table of whole numbers never needs.
    if (!number && body_.mark == DecimalMark::kUndecided && isNumber(cell)) {
      body_.mark = decideDecimalMark(layout_, findings_);
      number = parseNumber(cell, body_.mark);
    }
    if (number && isPrice(*number)) {
      column.hasPrice = true;
      return *number;
    }
    if (!layout_.count && isGap(cell)) {
      column.hasGap = true;
    } else if (column.faults.size() < kMaxErrors) {
      column.faults.push_back(cell);
    }
    return kGap;
  }

  void addNotes() {
    if (skipped_.count > 0) {
      findings_.note("skipped-lines", skipped_.first,
                     skipped_.count == 1
                         ? "Skipped this line, which is no price row."
                         : fill("Skipped {} that are no price rows, such as this one.",
                                {counted(skipped_.count, "line")}));
    }
    const bool unchecked = !layout_.count && layout_.labels.kind == LabelKind::kNone;
    if (unchecked && splits_.count > 0 && splits_.count + 1 < body_.rowStarts.size()) {
      findings_.note("blank-rows", splits_.first,
                     fill("Blank lines split the rows in {}. They are read as one table.",
                          {counted(splits_.count, "place")}));
    }
  }

  const Layout& layout_;
  Findings& findings_;
  LabelReader labels_;
  Body body_;
  std::optional<double> count_;
  Tally skipped_;
  Tally splits_;
  std::optional<Text> text_;   // The first line of text since the last price row.
  std::optional<Text> blank_;  // A blank line since then.
  bool summedUp_ = false;      // Whether a total or the like came since then.
};

}  // namespace

Body readBody(const Layout& layout, DecimalMark mark, Findings& findings) {
  return BodyReader(layout, mark, findings).read();
}

}  // namespace hyperinvest
