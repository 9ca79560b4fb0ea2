#include "details.h"

#include <algorithm>
#include <cmath>

#include "core/solver.h"
#include "core/wording.h"

namespace hyperinvest {
namespace {

std::vector<double> cellsOf(const Answer& answer) {
  constexpr size_t kMaxCells = 500'000;
  const int width = answer.table.width();
  const size_t count = answer.table.prices.size() - width;
  std::vector<double> cells(count <= kMaxCells ? count : 0);
  for (int cell = 0; cell < std::ssize(cells); ++cell)
    cells[cell] = yieldOf(answer, cell / width, cell % width);
  return cells;
}

std::string nameOfMonths(const TableDates& dates, int first, int last) {
  return dates.dated ? fill("{}–{}", {nameOfMonth(first), nameOfMonth(last)})
                     : fill("rows {}–{}", {std::to_string(first + 1), std::to_string(last + 1)});
}

// `product` is its place in the table, if it has one.
Alone aloneOf(const Answer& answer, const Offer& offer, std::optional<int> product) {
  const TableDates& dates = answer.dates;
  if (!offer.months) return {};
  const auto [first, last] = *offer.months;
  if (!answer.errors.empty()) return {.obstacle = nameOfMonths(dates, first, last)};
  const int lastBought = dates.first + answer.table.months() - 1;
  const bool endsEarly = offer.inPlay ? last <= lastBought : last < lastBought;
  if (!product && endsEarly) return {.obstacle = "ends " + dates.nameOf(last)};
  if (first > dates.first) return {.obstacle = "starts " + dates.nameOf(first)};
  if (!product) return {.obstacle = offer.inPlay ? "no buy-back price" : ""};
  if (const auto total = heldAlone(answer, *product)) return {total};
  int gap = 0;
  while (answer.table.row(gap)[*product] != kGap) ++gap;
  return {.obstacle = "no price in " + dates.nameOf(dates.first + gap)};
}

}  // namespace

// Halves the range of the monthly growth. The last payment grows for one month, the first for all.
double yearlyRateOf(const Answer& answer) {
  const int months = answer.table.months();
  const double payments = answer.best.total / answer.rules.amount;
  if (std::abs(payments / months - 1) < 1e-12) return 0;
  double low = 0;
  double high = std::max(payments, 1.0) * std::sqrt(2);
  for (int step = 0; step < 128 && high - low > high * 1e-14; ++step) {
    const double growth = (low + high) / 2;
    (growth * (std::pow(growth, months) - 1) / (growth - 1) < payments ? low : high) = growth;
  }
  return std::pow(low, 12) - 1;
}

std::optional<double> heldAlone(const Answer& answer, int product) {
  const Table& table = answer.table;
  for (int month = 0; month < table.months(); ++month) {
    if (table.row(month)[product] == kGap) return std::nullopt;
  }
  return score(table, {{.product = product, .begin = 0, .end = table.months()}},
               answer.rules.amount)
      .total;
}

std::vector<Alone> aloneOf(const Answer& answer) {
  const std::vector<std::string>& sold = answer.table.products;
  std::vector<Alone> all;
  int next = 0;
  for (const Offer& offer : answer.offers) {
    const bool isSold = next < std::ssize(sold) && sold[next] == offer.name;
    all.push_back(aloneOf(answer, offer, isSold ? std::optional(next++) : std::nullopt));
  }
  return all;
}

std::string monthsOfFile(const Answer& answer, size_t file) {
  std::vector<int> ends;
  for (const Offer& each : answer.offers) {
    if (each.file == file && each.months)
      ends.insert(ends.end(), {each.months->first, each.months->second});
  }
  return ends.empty() ? ""
                      : nameOfMonths(answer.dates, std::ranges::min(ends), std::ranges::max(ends));
}

Details detailsOf(const Answer& answer, Text text) {
  const Table& table = answer.table;
  const double amount = answer.rules.amount;
  Details details{.purchases = purchasesOf(table, answer.best, amount),
                  .lines = linesOf(text, answer.rowStarts),
                  .cells = cellsOf(answer),
                  .unlockedReturn = solve(table, {amount, 1}).total};
  for (const double cell : details.cells) {
    details.hasGaps = details.hasGaps || std::isnan(cell);
    details.leastCell = std::fmin(details.leastCell, cell);
    details.mostCell = std::fmax(details.mostCell, cell);
  }
  return details;
}

bool hasRealPrices(const Answer& answer) {
  if (answer.puzzleFormat || answer.offers.empty()) return false;
  if (answer.dates.dated || answer.usualProducts() != kPuzzleWidth) return true;
  return answer.errors.empty() ? !std::ranges::all_of(answer.table.prices, isPuzzlePrice)
                               : !answer.puzzleShape;
}

// The solver needs nothing new: the other products are not on sale that month.
Schedule forcedPlan(const Answer& answer, int month, int product) {
  Table table = answer.table;
  for (int other = 0; other < table.width(); ++other) {
    if (other != product) table.prices[(month * table.width()) + other] = kGap;
  }
  return solve(table, answer.rules);
}

double yieldOf(const Answer& answer, int month, int product) {
  const double price = answer.table.row(month)[product];
  return price == kGap ? NAN
                       : proceedsOf(answer.rules.amount, price, answer.table.buyBack()[product]);
}

std::vector<int> productsToShow(const Answer& answer) {
  constexpr size_t kMostProducts = 12;
  std::vector<int> products;
  if (answer.table.width() <= kPuzzleWidth) {
    for (int product = 0; product < answer.table.width(); ++product) products.push_back(product);
  }
  for (const Run& run : answer.best.runs) {
    if (products.size() < kMostProducts && std::ranges::count(products, run.product) == 0)
      products.push_back(run.product);
  }
  return products;
}

std::vector<double> bestTotals(const Answer& answer) {
  const int months = answer.table.months();
  // Every lock-in that outlasts the table gives the same answer, so a vast one is cut short.
  const int lockIn = std::min(answer.rules.lockIn, months + 1000);
  const std::vector<Way> best = bestWays(answer.table, lockIn);
  std::vector<double> totals;
  for (int t = 1; t < months + lockIn; ++t) {
    const double total =
        t < lockIn ? kImpossible : best[std::min<size_t>(t, best.size() - 1)].total;
    totals.push_back(total == kImpossible ? NAN
                                          : proceedsOf(answer.rules.amount, kPuzzleAmount, total));
  }
  return totals;
}

}  // namespace hyperinvest
