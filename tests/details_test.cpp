#include "details.h"

#include <gtest/gtest.h>

#include "core/naive.h"

namespace hyperinvest {
namespace {

Details detailsIn(Text text, const Options& options = {}) {
  return detailsOf(answerTo(text, options), text);
}

TEST(ForcedPlan, IsTheBestOfThoseThatBuyTheCell) {
  Random random("forced");
  for (int round = 0; round < 100; ++round) {
    Answer answer;
    answer.table = smallTable(random, random.between(1, 7), 3, 9);
    answer.rules.lockIn = random.between(1, 4);
    const int month = random.between(0, answer.table.months() - 1);
    const int product = random.between(0, 2);
    Enumeration all{answer.table, [&](const auto& run) {
                      if (run.begin <= month && month < run.end && run.product != product)
                        return false;
                      return run.end == answer.table.months() ||
                             run.months() >= answer.rules.lockIn;
                    }};
    all.extend();
    ASSERT_EQ(forcedPlan(answer, month, product).total, all.best.value_or(Optimum{}).total);
  }
}

TEST(ForcedPlan, HasNoRunsIfGapsForbidIt) {
  const Answer answer = answerTo("a,b\n5,\n5,1\n5,5");
  EXPECT_TRUE(forcedPlan(answer, 0, 1).runs.empty());
  EXPECT_TRUE(forcedPlan(answer, 1, 1).runs.empty());
}

TEST(BestTotals, AreImpossibleWithinTheFirstLockInAndFollowTheAmount) {
  const std::vector<double> best =
      bestTotals(answerTo("a,b\n1,2\n1,2\n4,1\n4,1\n4,4", {.amount = 10, .lockIn = 2}));
  EXPECT_TRUE(std::isnan(best.at(0)));
  EXPECT_EQ(std::vector(best.begin() + 1, best.end()), (std::vector<double>{80, 90, 160, 160}));
}

TEST(BestTotals, EndWithTheAnswerEvenInATableShorterThanTheLockIn) {
  const Answer answer = answerTo("a,b\n1,2\n4,1\n4,4");
  const std::vector<double> best = bestTotals(answer);
  ASSERT_EQ(best.size(), 2U + 14);
  EXPECT_TRUE(std::isnan(best[13]));
  EXPECT_EQ(best.back(), answer.best.total);
}

TEST(ProductsToShow, AreThoseOfThePlanInAWideTable) {
  EXPECT_EQ(productsToShow(answerTo("a,b\n2,1\n4,4")), (std::vector{0, 1}));
  EXPECT_EQ(
      productsToShow(answerTo("a,b,c,d,e,f\n3,3,3,3,3,1\n3,1,3,3,3,3\n4,4,4,4,4,4", {.lockIn = 1})),
      (std::vector{5, 1}));
}

TEST(YearlyRate, IsTheInterestThatEarnsTheSame) {
  EXPECT_NEAR(yearlyRateOf(answerTo("a\n100\n101")), std::pow(1.01, 12) - 1, 1e-9);
  EXPECT_NEAR(yearlyRateOf(answerTo("a\n100\n110\n121")), std::pow(1.1, 12) - 1, 1e-9);
  EXPECT_NEAR(yearlyRateOf(answerTo("a\n100\n90\n81")), std::pow(0.9, 12) - 1, 1e-9);
  EXPECT_EQ(yearlyRateOf(answerTo("a\n7\n7\n7")), 0);
}

TEST(Details, CompareTheAnswerWithNoLockIn) {
  const Details details = detailsIn("a,b\n1,4\n4,2\n4,4", {.amount = 1});
  EXPECT_EQ(details.unlockedReturn, 6);
  EXPECT_EQ(details.cells, (std::vector<double>{4, 1, 1, 2}));
  EXPECT_EQ(details.lines, (std::vector{2, 3, 4}));
}

TEST(Alone, IsAFigureForThePeriodOrSaysWhenTheProductStartsOrEnds) {
  const Answer answer = answerTo(
      "Date,a,late,early,holed,Volume\n2020-01,1,,5,5,70\n2020-02,2,5,5,,70\n2020-03,4,5,5,5,"
      "70\n2020-04,4,5,,5,70");
  std::string all;
  for (const auto& [total, obstacle] : aloneOf(answer))
    all += (total ? std::to_string(static_cast<int>(*total)) : obstacle) + '|';
  EXPECT_EQ(all, "17640|starts Feb 2020|ends Mar 2020|no price in Feb 2020||");
  EXPECT_EQ(monthsOfFile(answer, 0), "Jan 2020–Apr 2020");
  EXPECT_EQ(aloneOf(answerTo("1\n1 2 3 4 5\n9 9 9 9 9")).at(1).total, 11340);
}

}  // namespace
}  // namespace hyperinvest
