#include "read/sheet/series/signs.h"

#include <algorithm>

#include "read/cell/currency.h"

namespace hyperinvest {
namespace {

// Between spaces, a sign that stands alone is in no cell.
Text signOf(const Cell& price, const Row& row, char separator) {
  Text text = price.text;
  const Text sign = takeCurrencySign(text);
  if (!sign.empty() || separator != kSpaces) return sign;
  const auto lastWord = [](Text line) { return line.substr(line.find_last_of(" \t") + 1); };
  Text after(text.end(), row.text.end());
  const bool signsFollow = !currencyOfSign(lastWord(trimmed(row.text))).empty();
  const Text beside =
      signsFollow ? takeWord(after) : lastWord(trimmed(Text(row.text.begin(), text.begin())));
  return currencyOfSign(beside).empty() ? "" : beside;
}

// The nearest to the right; but in "Currency, Tin, Currency, Oats", each goes before its prices.
const Column* currencyColumnOf(const Column& prices, const Columns& columns) {
  const std::span codes = columns.currencies;
  if (codes.empty()) return nullptr;
  const auto right = std::ranges::upper_bound(codes, prices.index, {}, &Column::index);
  const bool goBefore =
      std::ranges::none_of(std::span(columns.all).first(codes[0]->index), &Column::isUsualProduct);
  return right == codes.end() || (goBefore && right != codes.begin()) ? right[-1] : *right;
}

// Under "Currency", a code needs to be in no list.
std::string codeIn(Text cell) {
  for (const Text code : {currencyOfSign(cell), currencyOfWord(folded(cell))}) {
    if (!code.empty()) return std::string(code);
  }
  return cell.size() == 3 && std::ranges::all_of(cell, isCapital) ? std::string(cell) : "";
}

}  // namespace

std::string currencyOfFirstPrice(const Product& product, std::span<const Row* const> rows) {
  const auto cellIn = [&](const Row* row) -> const Cell& {
    return row->cells[product.column->index];
  };
  const auto row = std::ranges::find_if(rows, [&](auto row) { return isPrice(cellIn(row).value); });
  if (row == rows.end()) return "";
  const Column* codes = currencyColumnOf(*product.column, product.part->columns);
  const std::string code = codes ? codeIn((*row)->cells[codes->index].text) : "";
  return code.empty() ? codeIn(signOf(cellIn(*row), **row, product.part->layout.separator)) : code;
}

void findWrongSigns(Series& series) {
  const std::span quotes = series.quotes;
  const auto signAt = [&](size_t at) {
    return signOf(*quotes[at].cell, *quotes[at].when->row, series.product->part->layout.separator);
  };
  const bool beginsInPounds = currencyOfSign(signAt(0)) == "GBP";
  Text before;
  for (size_t at = 0; at < quotes.size(); ++at) {
    const Text sign = signAt(at);
    if (sign.empty() || !isPrice(quotes[at].price)) continue;
    // After "450¢", a bare "452" is hardly in dollars.
    const auto lacksUnit = [&](size_t beside) {
      return beside < quotes.size() && signAt(beside).empty() &&
             quotes[beside].price > 10 * quotes[at].price;
    };
    const auto refuse = [&](Text why) { series.faults.push_back({quotes[at], why}); };
    if (sign == "p" && !beginsInPounds) {
      refuse("is not read as pence, since the column's first price has neither p nor £");
      continue;
    }
    if (!before.empty() && sign != before && currencyOfSign(sign) != currencyOfSign(before))
      refuse("is in another currency than the price before it");
    else if (isSignOfHundredths(sign) && (lacksUnit(at - 1) || lacksUnit(at + 1)))
      refuse("is in pence or cents, but the price beside it has no sign");
    before = sign;
  }
}

}  // namespace hyperinvest
