#include "core/solver.h"

#include <gtest/gtest.h>

#include "core/checker.h"
#include "core/gaps.h"
#include "naive.h"

namespace hyperinvest {
namespace {

Plan runsOf(const Schedule& schedule) { return {schedule.runs.begin(), schedule.runs.end()}; }

void expectOptimal(const Table& table, int lockIn, double tolerance) {
  Enumeration all{
      table, [&](const Run& run) { return run.end == table.months() || run.months() >= lockIn; }};
  all.extend();
  const Schedule solution = solve(table, {.lockIn = lockIn});
  ASSERT_EQ(!solution.runs.empty(), all.best.has_value());
  if (!all.best) {
    ASSERT_EQ(blockedMonth(table, lockIn), all.furthest);
    const int start = earliestStart(table, lockIn).value_or(table.months());
    Table later = table;
    for (int month = 0; month < table.months() && month <= start; ++month) {
      ASSERT_EQ(solve(later, {.lockIn = lockIn}).runs.empty(), month < start);
      later.prices.erase(later.prices.begin(), later.prices.begin() + table.width());
    }
    return;
  }
  ASSERT_NEAR(solution.total, all.best->total, tolerance);
  ASSERT_EQ(solution.runs.size(), all.best->runs);
  ASSERT_TRUE(violationsOf(table, runsOf(solution), lockIn).empty());
  for (const ScoredRun& run : solution.runs) {
    double proceeds = 0;
    for (int month = run.begin; month < run.end; ++month)
      proceeds += all.proceeds(month, run.product);
    ASSERT_NEAR(run.proceeds, proceeds, tolerance);
  }
}

TEST(Solver, MatchesEnumerationOnSmallTablesWithManyTies) {
  Random random("ties");
  for (int round = 0; round < 4000; ++round) {
    const int lockIn = random.between(1, 5);
    const int months = random.between(1, 2 + (3 * lockIn));
    const int width = random.between(1, 4);
    const Table table = smallTable(random, months, width, round % 2 == 0 ? 2 : 9);
    ASSERT_NO_FATAL_FAILURE(expectOptimal(table, lockIn, 0)) << "round " << round;
  }
}

TEST(Solver, MatchesEnumerationUnderThePuzzlesRules) {
  Random random("puzzle");
  for (int months = 2; months <= 48; ++months) {
    ASSERT_NO_FATAL_FAILURE(expectOptimal(smallTable(random, months, 5, 9), 15, 0)) << months;
  }
}

TEST(Solver, MatchesEnumerationWithGapsAndDecimals) {
  Random random("gaps");
  for (int round = 0; round < 4000; ++round) {
    const int lockIn = random.between(1, 4);
    const int months = random.between(1, 3 + (3 * lockIn));
    Table table = smallTable(random, months, 1 + (round % 4), round % 3 == 0 ? 3 : 500);
    for (double& price : table.prices) price *= 0.11;
    for (int cell = 0; cell < months * table.width(); ++cell) {
      if (random.between(0, 6) == 0) table.prices[cell] = kGap;
    }
    ASSERT_NO_FATAL_FAILURE(expectOptimal(table, lockIn, 1e-7)) << "round " << round;
  }
}

TEST(Solver, BreaksTiesByTheEarlierSwitchAndThenTheEarlierProduct) {
  const Table table{{"a", "b", "c"}, {2, 2, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1}};
  EXPECT_EQ(runsOf(solve(table, {.lockIn = 1})), (Plan{{2, 0, 1}, {0, 1, 3}}));
}

TEST(Solver, NeverSwitchesBetweenProportionalColumns) {
  Random random("noise");
  for (const int highest : {1, 9999}) {
    Table table{{"a", "b", "c"}, {}};
    for (int month = 0; month <= 20'000; ++month) {
      const double price = month == 20'000 ? 1.7 : random.between(1, highest) * 0.13;
      table.prices.insert(table.prices.end(), {price, price * 0.7, price * 3.3});
    }
    for (const int lockIn : {1, 2, 15, 500, 9000}) {
      EXPECT_EQ(solve(table, {.lockIn = lockIn}).runs.size(), 1U) << lockIn;
    }
  }
}

TEST(Solver, SwitchesForOneDollarInAVastTotal) {
  const Table vast{{"a", "b"}, {1, 1e12, 1e12 * 2520, 1e12 * 1260, 1e12, 1e12}};
  const Schedule solution = solve(vast, {.lockIn = 1});
  EXPECT_EQ(solution.total, 2520e12 + 2);
  EXPECT_EQ(solution.runs.size(), 2U);
}

TEST(Solver, IsNotBlindedByAWindfallThatNoPlanCanReach) {
  const Table table{{"a", "b"}, {1e12, kGap, 1e12, 1e-9, 2e12, 1e12, 2e12, 1e12, 1e12, 1e12}};
  EXPECT_EQ(runsOf(solve(table, {.lockIn = 2})), (Plan{{0, 0, 2}, {1, 2, 4}}));
}

TEST(Solver, ScalesTheAmountAndKeepsThePlan) {
  Random random("amount");
  const Table table = smallTable(random, 200, 5, 9);
  const Schedule scaled = solve(table, {.amount = 100});
  EXPECT_EQ(runsOf(scaled), runsOf(solve(table, {})));
  EXPECT_NEAR(scaled.total, solve(table, {}).total / 25.2, 1e-8);
}

TEST(Schedule, IsWholeWhenDecimalPricesGiveWholeProceeds) {
  const Table table{{"a"}, {0.1, 0.7, 0.3, 2.1}};
  EXPECT_EQ(score(table, {{0, 0, 3}}, 2520).total, 52920 + 7560 + 17640);
}

TEST(Schedule, KeepsTwelveDigitsOverAMillionMonths) {
  Table table{{"a"}, std::vector<double>(1'000'000, 11)};
  table.prices.push_back(1);
  EXPECT_NEAR(score(table, {{0, 0, 1'000'000}}, 2520).total, 2520e6 / 11, 1e-6);
}

}  // namespace
}  // namespace hyperinvest
