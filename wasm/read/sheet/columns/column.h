// What is known of one column.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "read/cell/field.h"
#include "read/sheet/layout/layout.h"

namespace hyperinvest {

// What a column holds, judged by itself.
enum class Content : uint8_t {
  kText,  // Or nothing at all.
  kPrices,
  kDates,
  kDatesAsNumbers,  // 20200131, 202001, Unix times: they may be prices too.
  kMonthNames,
  kCounter,
  kUnderLabelWord,  // Text or whole numbers, under a heading such as "Year", "Time" or "ID".
};

// What the table does with it. Positive numbers are never kNone.
enum class Role : uint8_t { kNone, kProduct, kLabel, kSymbol };

// Why a product is not in play unless it is chosen.
enum class LeftOutAs : uint8_t {
  kNothing,
  kLabel,
  kMeasure,
  kUnnamed,
  kSameSecurity,
  kStatistic,
  kSameFund,
  kOtherCurrency
};

struct Column {
  size_t index = 0;
  std::vector<Text> headings;  // From each header line, maybe empty.
  Text name;                   // From the header line that names the products.
  Heading heading = Heading::kOther;
  size_t numbers = 0;  // How many of its cells are.
  size_t negatives = 0;
  size_t prices = 0;
  size_t points = 0;  // How many fit only a decimal point, or only a comma.
  size_t commas = 0;
  Text doubtful;  // The first that fits both, as "1.205" does.
  bool varies = false;
  bool hasFractions = false;

  Content content = Content::kText;
  Role role = Role::kNone;
  LeftOutAs leftOutAs = LeftOutAs::kNothing;

  // Then its other headings are tickers, even if they are DAY or VOL.
  bool headedClose() const { return std::ranges::any_of(headings, isBareClose); }
  bool isUsualProduct() const { return role == Role::kProduct && leftOutAs == LeftOutAs::kNothing; }
  // Whether it labels the rows, or could.
  bool isLabel() const { return role == Role::kLabel || leftOutAs == LeftOutAs::kLabel; }
  bool holdsPrices() const { return role == Role::kProduct && !isLabel(); }
  // A product of "R100.50" and the like. Its cells are errors, and it changes no other's name.
  bool isUnreadable() const { return content == Content::kText; }
  std::string nameByPlace() const { return "column " + std::to_string(index + 1); }
  // Where a note on it belongs: at its name, or else at its first cell.
  Text placeIn(const Layout& layout) const {
    return name.empty() ? layout.rows[0]->cells[index].text : name;
  }
};

}  // namespace hyperinvest
