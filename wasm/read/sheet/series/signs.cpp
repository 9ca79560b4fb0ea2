#include "read/sheet/series/signs.h"

#include <algorithm>

#include "read/cell/currency.h"

namespace hyperinvest {
namespace {

// Between spaces, a sign that stands alone is in no cell.
Text signOf(const Product& product, const Row& row) {
  Text text = row.cells[product.column->index].text;
  const Text sign = takeCurrencySign(text);
  if (!sign.empty() || product.part->layout.separator != kSpaces) return sign;
  const auto lastWord = [](Text line) { return line.substr(line.find_last_of(" \t") + 1); };
  Text after(text.end(), row.text.end());
  const bool signsFollow = !currencyOfSign(lastWord(trimmed(row.text))).empty();
  const Text beside =
      signsFollow ? takeWord(after) : lastWord(trimmed(Text(row.text.begin(), text.begin())));
  return currencyOfSign(beside).empty() ? "" : beside;
}

// In the nearest column "Currency" to the right; but in "Currency, Tin, Currency, Oats", each goes
// before its prices.
Text currencyCellOf(const Product& product, const Row& row) {
  const Columns& columns = product.part->columns;
  const std::span codes = columns.currencies;
  if (codes.empty()) return "";
  auto own = std::ranges::upper_bound(codes, product.column->index, {}, &Column::index);
  const bool goBefore =
      std::ranges::none_of(std::span(columns.all).first(codes[0]->index), &Column::isUsualProduct);
  if (own == codes.end() || (goBefore && own != codes.begin())) --own;
  return row.cells[(*own)->index].text;
}

// Under "Currency", a code needs to be in no list.
std::string codeIn(Text cell) {
  for (const Text code : {currencyOfSign(cell), currencyOfWord(folded(cell))}) {
    if (!code.empty()) return std::string(code);
  }
  return cell.size() == 3 && std::ranges::all_of(cell, isCapital) ? std::string(cell) : "";
}

Signs signsIn(const Row& row, const Product& product) {
  const Text sign = signOf(product, row);
  const Text cell = currencyCellOf(product, row);
  if (cell.empty() || isSharedSign(cell)) return {sign.empty() ? cell : sign};
  const std::string code = codeIn(cell);
  return {sign, sign.empty() || signFits(sign, code) ? code : ""};
}

}  // namespace

Signs firstSignsOf(const Product& product, std::span<const Row* const> rows) {
  for (const Row* row : rows) {
    if (isPrice(row->cells[product.column->index].value)) return signsIn(*row, product);
  }
  return {};
}

void findWrongSigns(Series& series) {
  const Product& product = *series.product;
  const std::span quotes = series.quotes;
  const auto signAt = [&](size_t at) { return signOf(product, *quotes[at].when->row); };
  const bool beginsInPounds = currencyOfSign(signAt(0)) == "GBP";
  std::string before;
  for (size_t at = 0; at < quotes.size(); ++at) {
    const Row& row = *quotes[at].when->row;
    const auto [sign, code] = signsIn(row, product);
    std::string currency(code.empty() ? currencyOfSign(sign) : code);
    if (currency.empty() || !isPrice(quotes[at].price)) continue;
    // Unlike "95p", a bare 95 beside "GBX" is not made pounds.
    if (sign.empty() && isSignOfHundredths(currencyCellOf(product, row))) currency += " / 100";
    // After "450¢", a bare "452" is hardly in dollars.
    const auto lacksUnit = [&](size_t beside) {
      return signAt(beside).empty() && quotes[beside].price > 10 * quotes[at].price;
    };
    const auto refuse = [&](Text why) { series.faults.push_back({quotes[at], why}); };
    if (sign == "p" && !beginsInPounds) {
      refuse("is not read as pence, since the column's first price has neither p nor £");
    } else if (isSignOfHundredths(sign) &&
               ((at > 0 && lacksUnit(at - 1)) || (at + 1 < quotes.size() && lacksUnit(at + 1)))) {
      refuse("is in pence or cents, but the price beside it has no sign");
    } else if (currency != before && (!code.empty() || !signFits(sign, before))) {
      if (!before.empty()) refuse("is in another currency or unit than the price before it");
      before = currency;
    }
  }
}

}  // namespace hyperinvest
