#include "read/sheet/series/doubts.h"

#include <algorithm>
#include <cmath>

#include "core/wording.h"
#include "read/sheet/series/movements.h"

namespace hyperinvest {
namespace {

using Group = std::vector<const Product*>;  // One for each column.

constexpr size_t kMostColumns = 40;  // For the signs that try every two or three.

std::optional<Doubt> unreadableHeading(const Group& bought) {
  for (const Product* each : bought) {
    for (const Text name : each->column->headings) {
      if (!mayBeGarbled(name, 4)) continue;
      return Doubt{
          fill("The heading {} cannot be read: save the file as CSV UTF-8", {quote(name)})};
    }
  }
  return std::nullopt;
}

// Its heading that is a word for a price, if it has no other name. A ticker is one; "Fund A" over
// both "Price" and "Value" is not.
Text priceWordOf(const Product* product, const Group& bought) {
  const Column& column = *product->column;
  const auto word = std::ranges::find_if(column.headings, namesPrice);
  if (word == column.headings.end() || !product->member().ticker.empty()) return "";
  const auto hasSameName = [&](const Product* each) { return each->column->name == column.name; };
  return *word == column.name || std::ranges::count_if(bought, hasSameName) > 1 ? *word : "";
}

// "Price, Current Value".
std::optional<Doubt> priceBesideOthers(const Group& bought) {
  Text word;
  const Product* other = nullptr;
  for (const Product* each : bought) {
    if (const Text own = priceWordOf(each, bought); !own.empty()) {
      word = own;
    } else if (std::ranges::none_of(each->column->headings, namesPrice)) {
      other = each;
    }
  }
  if (!other || word.empty()) return std::nullopt;
  return Doubt{fill("{} is a word for a price, and {} is not", {quote(word), other->quoted()})};
}

// The numbers of a few rows, from all over the part, in which `total` has one.
std::vector<std::vector<double>> rowsWith(const Product* total, const Group& all) {
  constexpr size_t kEnoughRows = 16;
  const std::span rows = total->part->layout.rows;
  const size_t step = std::max<size_t>(total->column->prices / kEnoughRows, 1);
  std::vector<std::vector<double>> found;
  for (size_t at = 0; at < rows.size();) {
    const std::vector<Cell>& cells = rows[at]->cells;
    const bool hasTotal = isPrice(cells[total->column->index].value);
    at += hasTotal ? step : 1;
    if (!hasTotal) continue;
    found.emplace_back().reserve(all.size());
    for (const Product* each : all)
      found.back().push_back(cells[each->column->index].number(total->part->mark).value_or(0));
  }
  return found;
}

// Within 1%, in most rows and in four at least. A factor near 1, as a money fund, proves nothing.
bool multiplies(size_t first, size_t second, size_t total,
                const std::vector<std::vector<double>>& rows) {
  size_t hits = 0;
  size_t misses = 0;
  for (const std::vector<double>& row : rows) {
    const double product = row[first] * row[second];
    if (product <= 0 || std::abs(row[first] - 1) <= 0.05 || std::abs(row[second] - 1) <= 0.05)
      continue;
    ++(std::abs(product - row[total]) <= 0.01 * row[total] ? hits : misses);
    if (misses * 2 > rows.size()) return false;
  }
  return hits >= 4 && hits > misses;
}

// "Fund, Units, Worth". One of the three may be left out, as "Units" is; then the other factor is
// the likely price.
std::optional<Doubt> multiplication(const Group& all) {
  for (size_t total = 0; total < all.size() && all.size() <= 2 * kMostColumns; ++total) {
    const auto rows = rowsWith(all[total], all);
    for (size_t second = 1; second < all.size(); ++second) {
      for (size_t first = 0; first < second; ++first) {
        const std::array three{all[total], all[first], all[second]};
        if (!multiplies(first, second, total, rows) ||
            std::ranges::count_if(three, &Product::isUsual) < 2)
          continue;
        Doubt doubt{fill("{} is {} times {}",
                         {three[0]->quoted(), three[1]->quoted(), three[2]->quoted()})};
        doubt.total = three[0];
        if (!three[1]->column->isUsualProduct()) doubt.likelyPrices = {three[2]->column};
        if (!three[2]->column->isUsualProduct()) doubt.likelyPrices = {three[1]->column};
        return doubt;
      }
    }
  }
  return std::nullopt;
}

// "Erster, Hoch, Tief, Letzter". Had the prices confirmed it, only the close would be bought.
std::optional<Doubt> openHighAndLow(const Group& bought) {
  std::vector<std::string> fields;
  std::vector<const Column*> others;
  for (const Product* each : bought) {
    if (namesOpenHighOrLow(each->column->name))
      fields.push_back(each->numberedName);
    else
      others.push_back(each->column);
  }
  if (fields.size() < 3) return std::nullopt;
  if (others.size() > 1) others.clear();
  return Doubt{fill("{} are words for an open, a high or a low", {listOf(fields)}), others};
}

// Without dates, whole numbers are a student's test. Years and broken rows have their own errors.
bool mayBeLog(const Part& part, const Group& bought) {
  const Labels& labels = part.columns.labels;
  if (labels.dated()) return part.calendar.dated;
  return part.columns.header && labels.form != Labels::Form::kYears &&
         part.layout.badLines.empty() &&
         std::ranges::any_of(bought, &Column::hasFractions, &Product::column);
}

}  // namespace

std::optional<Doubt> doubtAbout(const Part& part, std::span<const Product> products) {
  Group all;
  Group bought;
  for (const Product& each : products) {
    if (each.symbol != products[0].symbol) break;  // The next symbol has the same columns.
    all.push_back(&each);
    if (each.isUsual()) bought.push_back(&each);
  }
  if (bought.size() < 2 || !mayBeLog(part, bought)) return std::nullopt;
  const bool isNarrow = bought.size() <= kMostColumns;
  const auto [seen, books] = isNarrow ? movementsOf(bought) : Movements{};
  std::optional<Doubt> doubt = unreadableHeading(bought);
  if (!doubt) doubt = priceBesideOthers(bought);
  if (!doubt && isNarrow) doubt = multiplication(all);
  if (!doubt) doubt = openHighAndLow(bought);
  if (!doubt && !seen.empty()) doubt = Doubt{seen};
  if (!doubt) return std::nullopt;

  std::vector<const Column*> named;
  for (const Product* each : bought) {
    if (std::ranges::any_of(each->column->headings, mentionsPrice) && each != doubt->total &&
        std::ranges::count(books, each) == 0)
      named.push_back(each->column);
  }
  if (!named.empty()) doubt->likelyPrices = named;
  return doubt;
}

}  // namespace hyperinvest
