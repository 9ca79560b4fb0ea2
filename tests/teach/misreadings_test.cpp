#include "teach/misreadings.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "../core/naive.h"
#include "answer.h"
#include "teach/diagnosis.h"
#include "teach/generator.h"
#include "teach/shrink.h"

namespace hyperinvest {
namespace {

// Each misreading said again, in the enumeration's terms.
double naiveAnswer(Text id, Table table, int lockIn) {
  if (id.starts_with("skips-")) {
    if (table.months() == 1) return 0;
    const auto row =
        table.prices.begin() +
        (id == "skips-first-month" ? 0 : ptrdiff_t{table.months() - 1} * table.width());
    table.prices.erase(row, row + table.width());
  }
  const int months = table.months();
  Enumeration all{table, [&](const Run& run) {
                    const bool last = run.end == months;
                    if (id == "lock-in-too-short") return last || run.months() >= lockIn - 1;
                    if (id == "lock-in-too-long") return last || run.months() >= lockIn + 1;
                    if (id == "short-first-run")
                      return last || run.begin == 0 || run.months() >= lockIn;
                    if (id.starts_with(run.begin == 0 ? "first-switch" : "later-switch"))
                      return last || run.months() >= lockIn + (id.ends_with("early") ? -1 : 1);
                    if (id == "full-last-run") return run.months() >= std::min(lockIn, months);
                    if (id == "fixed-blocks") return last || run.end % lockIn == 0;
                    if (id == "never-switch") return last;
                    return id == "no-lock-in" || last || run.months() >= lockIn;
                  }};
  all.proceeds = [&](int month, int product) {
    const double price = table.row(month)[product];
    const double sale = table.row(id == "sold-at-last-month" ? months - 1 : months)[product];
    if (id == "divides-first") return std::floor(sale / price) * 2520;
    return (2520 / price * sale) - (id == "profit-not-total" ? 2520 : 0);
  };
  all.extend();
  return all.best.value_or(Optimum{NAN, 0}).total;
}

TEST(Misreadings, EachMatchesItsOwnEnumeration) {
  Random random("misreadings");
  for (int round = 0; round < 300; ++round) {
    const int lockIn = random.between(2, 4);
    const int months = random.between(1, 9);
    const Table table = smallTable(random, months, months > 6 ? 2 : 3, 9);
    for (const Misreading& each : misreadings()) {
      ASSERT_EQ(each.outcome(table, {.lockIn = lockIn}).value_or(Schedule{}).total,
                naiveAnswer(each.id, table, lockIn))
          << each.id << " in round " << round;
    }
  }
}

TEST(Misreadings, AreSkippedWithoutAMeaningOrAPlan) {
  const Table table{{"a", "b"}, {1.5, kGap, kGap, 2, 3, 3}};
  const auto outcomeOf = [&](Text id) {
    return std::ranges::find(misreadings(), id, &Misreading::id)->outcome(table, {.lockIn = 1});
  };
  for (const Text id : {"lock-in-too-short", "lock-in-too-long", "never-switch", "divides-first",
                        "sold-at-last-month"}) {
    EXPECT_FALSE(outcomeOf(id)) << id;
  }
  EXPECT_TRUE(outcomeOf("no-lock-in"));
}

TEST(Diagnosis, MatchesNumbersAsPrinted) {
  const Table table{{"a"}, {11, 1}};
  EXPECT_TRUE(explain(table, {}, 2520.0 / 11, "229.09").correct);
  EXPECT_FALSE(explain(table, {}, 2520.0 / 11, "229.1").correct);
  EXPECT_EQ(explain(table, {}, 2520.0 / 11, "-2290.91").matches.at(0).example->misreading->id,
            "profit-not-total");
  EXPECT_NE(explain(table, {}, 2520.0 / 11, "1e300").verdict.find("far too high"), Text::npos);
}

TEST(Generator, MakesValidInputsThatCatchEveryMisreading) {
  for (const Text seed : {"0", "1", "-7"}) {
    std::set<Text> caughtByShort;
    std::set<int> sizes;
    const auto tests = makeTests(seed);
    EXPECT_GE(tests.size(), 20U);
    for (const TestCase& test : tests) {
      const Answer answer = answerTo(test.input);
      ASSERT_TRUE(answer.errors.empty() && answer.notes.empty() && answer.puzzleFormat)
          << test.name;
      EXPECT_EQ(std::stod(test.output), answer.best.total);
      sizes.insert(answer.table.months());
      if (answer.table.months() < 50)
        caughtByShort.insert(test.catches.begin(), test.catches.end());
    }
    EXPECT_EQ(caughtByShort.size(), misreadings().size());
    EXPECT_TRUE(std::ranges::includes(sizes, std::set{2, 14, 15, 16, 29, 30, 31, 999}));
    EXPECT_EQ(*sizes.rbegin(), 999);
  }
}

TEST(Generator, NamesAShortTestAfterEachCounterSlipThatItCatches) {
  const auto tests = makeTests("1");
  ASSERT_EQ(tests.size(), 34U);
  for (const TestCase& test : std::span(tests).last(4)) {
    EXPECT_EQ(std::ranges::count(test.catches, test.name.substr(3)), 1) << test.name;
    EXPECT_LE(std::stoi(test.input), 31);
  }
}

TEST(Generator, MakesExamplesThatShowOneMisreadingAlone) {
  for (const Example& example : examples()) {
    const Answer answer = answerTo(example.input);
    const Explanation diagnosis = explain(answer.table, {}, answer.best.total,
                                          std::to_string(static_cast<int>(example.wrong)));
    EXPECT_EQ(example.right, answer.best.total);
    ASSERT_EQ(diagnosis.matches.size(), 1U);
    EXPECT_EQ(diagnosis.matches[0].example, &example);
  }
}

TEST(Shrinking, OffersOnlySimplerPuzzleInputs) {
  for (const std::string& input : makeStressInputs("1")) {
    if (input.size() > 250) continue;
    const Table table = answerTo(input).table;
    for (const Table& simpler : simplerTables(table)) {
      ASSERT_LT(complexityOf(simpler), complexityOf(table));
      ASSERT_GE(simpler.months(), 2);
    }
  }
}

// tests/api expects the same checksum of the WebAssembly build.
TEST(Generator, GivesFixedBytesForASeed) {
  uint32_t checksum = 0;
  const auto tests = makeTests("1");
  for (const TestCase& test : std::span(tests).first(30)) {
    for (const char byte : test.name + test.input + test.output) checksum = (checksum * 31) + byte;
  }
  EXPECT_EQ(checksum, 3075374465U);
}

}  // namespace
}  // namespace hyperinvest
