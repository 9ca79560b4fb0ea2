#include "teach/trials.h"

#include <gtest/gtest.h>

#include <sstream>

#include "core/wording.h"
#include "read/puzzle.h"
#include "teach/generator.h"

namespace hyperinvest {
namespace {

// What a program prints, given a table and its right answer.
using Program = std::function<std::string(const Table&, double best)>;

std::vector<Trial> trialsOf(const Program& program) {
  static const std::vector<TestCase> kTests = makeTests("1");
  std::vector<Trial> trials;
  for (const TestCase& test : kTests) {
    const Table table = readPuzzle(test.input).value_or(Puzzle{}).table;
    trials.push_back({table, program(table, std::stod(test.output))});
  }
  return trials;
}

std::string evidenceOf(const std::vector<Trial>& trials, size_t tests = 34) {
  std::string all;
  for (const std::string& sentence : diagnose(trials, tests).evidence) all += sentence + '|';
  return all;
}

std::string digitsOf(double number) { return std::to_string(static_cast<int64_t>(number)); }

TEST(Trials, NameTheMisreadingThatPredictsThemAll) {
  for (const Misreading& each : misreadings()) {
    const auto program = [&](const Table& table, double) {
      return digitsOf(each.outcome(table, {}).value_or(Schedule{}).total);
    };
    const Diagnosis diagnosis = diagnose(trialsOf(program), 34);
    EXPECT_EQ(diagnosis.causes, std::vector{&each}) << each.id;
  }
}

std::string rightAnswer(const Table& /*table*/, double best) { return digitsOf(best); }

TEST(Trials, HoldNoTableAgainstAMisreadingThatHasNoPlanOnIt) {
  const Misreading& fullLastRun = misreadings()[3];
  for (const std::string nothing : {"0", "-1000000000", "impossible"}) {
    const auto program = [&](const Table& table, double) {
      const Outcome outcome = fullLastRun.outcome(table, {});
      return table.months() >= 15 && outcome ? digitsOf(outcome->total) : nothing;
    };
    std::vector<Trial> trials = trialsOf(program);
    EXPECT_EQ(diagnose(trials, 34).causes, std::vector{&fullLastRun}) << nothing;
    std::erase_if(trials, [](const Trial& each) { return each.table.months() >= 15; });
    EXPECT_TRUE(diagnose(trials, trials.size()).causes.empty()) << nothing;
  }
  const auto onlyShortOnesFail = [](const Table& table, double best) {
    return digitsOf(table.months() < 15 ? 0 : best);
  };
  EXPECT_TRUE(diagnose(trialsOf(onlyShortOnesFail), 34).causes.empty());
}

TEST(Trials, TakeAnExponentAsPartOfItsNumber) {
  for (const char* form : {"{}E0", "{}e0", "{}.0E+00", "{}.0e+00"}) {
    const auto program = [&](auto&, double best) { return fill(form, {digitsOf(best)}); };
    const Diagnosis diagnosis = diagnose(trialsOf(program), 34);
    EXPECT_EQ(diagnosis.marks, std::vector(34, Mark::kWrongForm)) << form;
    EXPECT_FALSE(diagnosis.severalNumbers) << form;
  }
}

TEST(Trials, ReportWhatWasSeenAndNoMore) {
  EXPECT_EQ(evidenceOf(trialsOf(rightAnswer)), "");
  EXPECT_EQ(evidenceOf(trialsOf([](auto& table, double best) {
              return digitsOf(best + (table.months() == 999 ? 7 : table.months() == 120 ? -3 : 0));
            })),
            "Its answer is too high on 3 of 34 tables. No legal plan earns that much.|"
            "Its answer is too low on 1 of 34 tables.|"
            "The shortest table tried on which it fails has 120 months.|");
}

TEST(Trials, GiveAdviceOnlyWhereItFollows) {
  const auto says = [](const Program& program, std::string_view words) {
    return evidenceOf(trialsOf(program)).find(words) != std::string::npos;
  };
  const auto sixDigits = [](auto&, double best) { return (std::ostringstream() << best).str(); };
  EXPECT_TRUE(
      evidenceOf(trialsOf(sixDigits)).starts_with("Each wrong answer is the right one rounded"));
  EXPECT_TRUE(says(sixDigits, "too high"));
  EXPECT_FALSE(says(sixDigits, "legal plan"));
  EXPECT_TRUE(says(sixDigits, "still has the right value, so a longer one is shown"));
  EXPECT_TRUE(says([](auto&, double) { return "0"; }, "the same on every table tried.|"));
  EXPECT_FALSE(says([](auto&, double best) { return digitsOf(-best); }, "the same"));
  EXPECT_TRUE(says([](auto&, double) { return ""; }, "standard input"));
  EXPECT_FALSE(says([](auto&, double) { return "No such file"; }, "standard input"));
  EXPECT_FALSE(says([](auto&, double best) { return digitsOf(best + 9) + " 0.003"; }, "too low"));
}

TEST(Trials, GuessNoCauseForACrashOrATimeOut) {
  for (const Ending ending : {Ending::kCrash, Ending::kTimeout}) {
    std::vector<Trial> trials = trialsOf([](auto&, double) { return ""; });
    for (Trial& each : trials) each.ending = ending;
    EXPECT_TRUE(evidenceOf(trials).starts_with("It gives no answer on any table tried.|"));
    EXPECT_EQ(evidenceOf(trials).find("standard input"), std::string::npos);
  }
}

TEST(Trials, TakeTheRightNumberAmongOtherOutputForAWrongForm) {
  for (const char* form : {"{}.0", "Total: {}.", "{}\ntime 0.003", "case 1: {}, in 2 ms",
                           "{}time 0.003", "\"{}\"!", "2,{}"}) {
    const auto program = [&](auto&, double best) { return fill(form, {digitsOf(best)}); };
    EXPECT_EQ(diagnose(trialsOf(program), 34).marks, std::vector(34, Mark::kWrongForm)) << form;
  }
}

TEST(Trials, ShowATimeOutOnlyIfNothingElseFails) {
  std::vector<Trial> trials = trialsOf(rightAnswer);
  trials[10].ending = Ending::kTimeout;
  EXPECT_EQ(diagnose(trials, 34).failure, 10U);
  trials[12].printed += ".0";
  EXPECT_EQ(diagnose(trials, 34).failure, 12U);
  EXPECT_TRUE(evidenceOf(trials).ends_with(
      "2 months. There it only runs out of time, so a longer one is shown.|"));
  trials[16].ending = Ending::kCrash;
  EXPECT_EQ(diagnose(trials, 34).failure, 16U);
}

TEST(Trials, DoNotCountWhatShrinkingTried) {
  std::vector<Trial> trials = trialsOf(rightAnswer);
  trials[0].ending = trials[10].ending = Ending::kCrash;
  EXPECT_EQ(evidenceOf(trials, 5),
            "It crashes, or ends with a status other than 0, on 1 of 5 tables.|"
            "The shortest table tried on which it fails has 2 months.|");
}

TEST(Trials, ConcludeNothingFromSeveralNumbers) {
  const auto neverSwitches = [](const Table& table, double) {
    return "7 " + digitsOf(misreadings()[5].outcome(table, {}).value_or(Schedule{}).total);
  };
  const auto runningTotals = [](auto&, double best) { return digitsOf(best) + " 7"; };
  for (const Program& program : {Program(neverSwitches), Program(runningTotals)}) {
    EXPECT_TRUE(diagnose(trialsOf(program), 34).causes.empty());
    EXPECT_TRUE(
        evidenceOf(trialsOf(program))
            .starts_with(
                "It prints several numbers on 34 of 34 tables, so its answer cannot be told. Print "
                "the answer alone, and test again.|"
                "The shortest table tried on which it fails has 2 months."));
  }
}

}  // namespace
}  // namespace hyperinvest
