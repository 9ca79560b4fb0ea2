#include "teach/trials.h"

#include <gtest/gtest.h>

#include <sstream>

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

void expectEvidence(const std::vector<Trial>& trials, std::string_view words) {
  const Diagnosis diagnosis = diagnose(trials);
  std::string all;
  for (const std::string& sentence : diagnosis.evidence) all += sentence + ' ';
  EXPECT_TRUE(diagnosis.causes.empty()) << words;
  EXPECT_NE(all.find(words), std::string::npos) << all;
}

std::string digitsOf(double number) { return std::to_string(static_cast<int64_t>(number)); }

TEST(Trials, NameTheMisreadingThatPredictsThemAll) {
  for (const Misreading& each : misreadings()) {
    const auto program = [&](const Table& table, double) {
      return digitsOf(each.outcome(table, {}).value_or(Schedule{}).total);
    };
    EXPECT_EQ(diagnose(trialsOf(program)).causes, std::vector{&each}) << each.id;
  }
}

TEST(Trials, SayWhatWrongAnswersHaveInCommon) {
  const auto expect = [](const Program& program, std::string_view words) {
    expectEvidence(trialsOf(program), words);
  };
  expect([](auto& table, double best) { return digitsOf(best + (table.months() * 999)); },
         "always too high");
  expect([](auto& table, double best) { return digitsOf(best - (table.months() * 99)); },
         "always too low");
  expect([](auto&, double best) { return digitsOf(best / 2520 * 2250); }, "check the amount");
  expect([](auto&, double best) { return digitsOf(best > 32767 ? -best : best); }, "overflow");
  expect([](auto& table, double best) { return digitsOf(table.months() < 15 ? 0 : best); },
         "under 15 months");
  expect([](auto&, double best) { return (std::ostringstream() << best).str(); }, "six digits");
  expect([](auto&, double best) { return "Total: " + digitsOf(best) + ".0"; }, "a judge rejects");
}

TEST(Trials, TellOfCrashesOnLongTables) {
  std::vector<Trial> trials = trialsOf([](auto&, double best) { return digitsOf(best); });
  for (Trial& trial : trials) {
    if (trial.table.months() > 300) trial.ending = Ending::kCrash;
  }
  expectEvidence(trials, "long tables");
}

}  // namespace
}  // namespace hyperinvest
