// The prices that a plan is chosen from. Months and products count from 0 in all C++ code.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hyperinvest {

// The price of a product in a month in which it is not on sale.
inline constexpr double kGap = 0;

inline constexpr std::array<std::string_view, 5> kPuzzleProducts = {"oil", "shares", "steel",
                                                                    "silver", "gold"};
inline constexpr int kPuzzleWidth = kPuzzleProducts.size();

inline bool isPuzzlePrice(double price) {
  return price >= 1 && price <= 9 && price == static_cast<int>(price);
}

struct Table {
  std::vector<std::string> products;
  std::vector<double> prices;  // Row after row: one for each month, then the buy-back row.

  int width() const { return static_cast<int>(products.size()); }
  int months() const { return static_cast<int>(prices.size() / products.size()) - 1; }

  std::span<const double> row(int month) const {
    return {prices.data() + (static_cast<size_t>(month) * products.size()), products.size()};
  }
  std::span<const double> buyBack() const { return std::span(prices).last(products.size()); }
};

}  // namespace hyperinvest
