#include "teach/tables.h"

namespace hyperinvest {

PuzzleRow rowWith(int product, int cheap, int dear) {
  PuzzleRow row;
  row.fill(dear);
  row[product] = cheap;
  return row;
}

Table tableOf(const std::vector<Stretch>& stretches, const PuzzleRow& buyBack) {
  Table table{{kPuzzleProducts.begin(), kPuzzleProducts.end()}, {}};
  for (const auto& [months, prices] : stretches) {
    for (int month = 0; month < months; ++month)
      table.prices.insert(table.prices.end(), prices.begin(), prices.end());
  }
  table.prices.insert(table.prices.end(), buyBack.begin(), buyBack.end());
  return table;
}

Table randomTable(Random& random, int months, int lowest, int highest) {
  Table table = tableOf({{months, {}}});
  for (double& price : table.prices) price = random.between(lowest, highest);
  return table;
}

std::string inputOf(const Table& table) {
  std::string input = std::to_string(table.months()) + '\n';
  for (size_t cell = 0; cell < table.prices.size(); ++cell) {
    input += static_cast<char>('0' + table.prices[cell]);
    input += cell % kPuzzleWidth == kPuzzleWidth - 1 ? '\n' : ' ';
  }
  return input;
}

}  // namespace hyperinvest
