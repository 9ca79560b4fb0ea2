#include "teach/shrink.h"

#include <algorithm>

namespace hyperinvest {
namespace {

Table withoutMonths(Table table, ptrdiff_t begin, ptrdiff_t end) {
  table.prices.erase(table.prices.begin() + (begin * table.width()),
                     table.prices.begin() + (end * table.width()));
  return table;
}

// The rows may include the buy-back row.
Table withPrice(Table table, int product, int begin, int end, double price) {
  for (int row = begin; row < end; ++row) table.prices[(row * table.width()) + product] = price;
  return table;
}

}  // namespace

std::pair<int, int> complexityOf(const Table& table) {
  // One change of price weighs more than all the prices can.
  const int change = 2 * static_cast<int>(table.prices.size());
  int weight = 0;
  for (int row = 0; row <= table.months(); ++row) {
    for (int product = 0; product < table.width(); ++product) {
      const double price = table.row(row)[product];
      weight += price == 9 ? 0 : price == 1 ? 1 : 2;
      if (row > 0 && row < table.months() && price != table.row(row - 1)[product]) weight += change;
    }
  }
  return {table.months(), weight};
}

std::vector<Table> simplerTables(const Table& table) {
  constexpr size_t kMostTables = 400;
  constexpr int kMostPlaces = 40;
  const int months = table.months();
  const auto complexity = complexityOf(table);
  std::vector<Table> tables;
  const auto offer = [&](Table other) {
    if (tables.size() == kMostTables || other.months() < 2 || complexityOf(other) >= complexity)
      return;
    if (std::ranges::count(tables, other.prices, &Table::prices) == 0)
      tables.push_back(std::move(other));
  };

  for (int size = months / 2; size > 0; size /= 2) {
    for (int begin = 0; begin + size <= months; begin += std::max(size, months / kMostPlaces)) {
      offer(withoutMonths(table, begin, begin + size));
    }
    offer(withoutMonths(table, months - size, months));
  }
  for (int product = 0; product < table.width(); ++product) {
    for (const double price : {9, 1}) {
      offer(withPrice(table, product, 0, months, price));
      offer(withPrice(table, product, months, months + 1, price));
    }
  }
  // Each stretch of one price takes its neighbour's, or a plain one.
  for (int product = 0; product < table.width(); ++product) {
    const auto priceIn = [&](int month) {
      return table.row(std::clamp(month, 0, months - 1))[product];
    };
    for (int begin = 0, end = 1; end <= months && tables.size() < kMostTables; ++end) {
      if (end < months && priceIn(end) == priceIn(begin)) continue;
      for (const double price : {priceIn(begin - 1), priceIn(end), 9.0, 1.0})
        offer(withPrice(table, product, begin, end, price));
      begin = end;
    }
  }
  return tables;
}

}  // namespace hyperinvest
