#include "details.h"

#include <cmath>

#include "core/solver.h"

namespace hyperinvest {
namespace {

// A gap is NaN.
std::vector<double> cellsOf(const Table& table, double amount) {
  constexpr size_t kMaxCells = 500'000;
  const size_t count = table.prices.size() - table.width();
  std::vector<double> cells(count <= kMaxCells ? count : 0);
  for (size_t cell = 0; cell < cells.size(); ++cell) {
    const double price = table.prices[cell];
    const double buyBack = table.buyBack()[cell % table.width()];
    cells[cell] = price == kGap ? NAN : proceedsOf(amount, price, buyBack);
  }
  return cells;
}

}  // namespace

Details detailsOf(const Answer& answer, Text text) {
  const Table& table = answer.table;
  const double amount = answer.rules.amount;
  return {.purchases = purchasesOf(table, answer.best, amount),
          .lines = linesOf(text, answer.rowStarts),
          .cells = cellsOf(table, amount),
          .single = solve(table, {amount, table.months()}),
          .unlockedReturn = solve(table, {amount, 1}).total};
}

}  // namespace hyperinvest
