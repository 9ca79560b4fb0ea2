#include "teach/generator.h"

#include <algorithm>

#include "core/solver.h"
#include "core/wording.h"
#include "teach/random.h"

namespace hyperinvest {
namespace {

constexpr int kWidth = kPuzzleProducts.size();

Table emptyTable() { return {{kPuzzleProducts.begin(), kPuzzleProducts.end()}, {}}; }

Table randomTable(Random& random, int months, int lowest = 1, int highest = 9) {
  Table table = emptyTable();
  table.prices.resize(static_cast<size_t>(months + 1) * kWidth);
  for (double& price : table.prices) price = random.between(lowest, highest);
  return table;
}

// Up to three stretches of equal rows, each with one cheap product: easy to check by hand.
Table plainTable(Random& random) {
  Table table = emptyTable();
  const int dear = random.between(7, 9);
  for (int stretches = random.between(1, 3); stretches > 0; --stretches) {
    std::vector<double> row(kWidth, dear);
    const int cheap = random.between(0, kWidth - 1);
    row[cheap] = random.between(1, 3);
    const int months = random.between(0, 1) == 0 ? random.between(2, 3) : random.between(14, 16);
    for (int month = 0; month < months; ++month) {
      table.prices.insert(table.prices.end(), row.begin(), row.end());
    }
  }
  table.prices.insert(table.prices.end(), kWidth, random.between(4, 6));
  return table;
}

double answerTo(const Table& table) { return solve(table, {}).total; }

// What each misreading prints. On a puzzle input, every one has a meaning and a plan.
std::vector<double> misreadAnswers(const Table& table) {
  std::vector<double> answers;
  for (const Misreading& each : misreadings()) {
    answers.push_back(each.outcome(table, {}).value_or(Schedule{}).total);
  }
  return answers;
}

// For each misreading, the shortest of many plain tables whose wrong answer it alone gives.
std::vector<Table> tellingTables(Random& random) {
  constexpr int kLeastTries = 400;
  std::vector<Table> tables(misreadings().size());
  size_t missing = tables.size();
  for (int tries = 0; tries < kLeastTries || missing > 0; ++tries) {
    const Table table = plainTable(random);
    const double right = answerTo(table);
    const std::vector<double> answers = misreadAnswers(table);
    for (size_t index = 0; index < tables.size(); ++index) {
      if (answers[index] == right || std::ranges::count(answers, answers[index]) > 1) continue;
      const bool first = tables[index].prices.empty();
      if (first) --missing;
      if (first || table.months() < tables[index].months()) tables[index] = table;
    }
  }
  return tables;
}

std::string inputOf(const Table& table) {
  std::string input = std::to_string(table.months()) + '\n';
  for (size_t cell = 0; cell < table.prices.size(); ++cell) {
    input += static_cast<char>('0' + table.prices[cell]);
    input += cell % kWidth == kWidth - 1 ? '\n' : ' ';
  }
  return input;
}

TestCase testOf(size_t number, std::string_view name, const Table& table) {
  const double right = answerTo(table);
  TestCase test{fill(number < 10 ? "0{}-{}" : "{}-{}", {std::to_string(number), name}),
                inputOf(table),
                std::to_string(static_cast<int>(right)) + '\n',
                {}};
  const std::vector<double> answers = misreadAnswers(table);
  for (size_t index = 0; index < answers.size(); ++index) {
    if (answers[index] != right) test.catches.push_back(misreadings()[index].id);
  }
  return test;
}

}  // namespace

std::vector<Example> makeExamples(std::string_view seed) {
  Random random(seed);
  std::vector<Example> examples;
  for (const Table& table : tellingTables(random)) {
    const size_t index = examples.size();
    examples.push_back(
        {&misreadings()[index], inputOf(table), answerTo(table), misreadAnswers(table)[index]});
  }
  return examples;
}

std::vector<TestCase> makeTests(std::string_view seed) {
  Random random(seed);
  std::vector<TestCase> tests;
  const auto add = [&](std::string_view name, const Table& table) {
    tests.push_back(testOf(tests.size() + 1, name, table));
  };

  for (const Table& table : tellingTables(random)) add(misreadings()[tests.size()].id, table);
  for (const int months : {2, 14, 15, 16, 29, 30, 31, 999}) {
    add("months-" + std::to_string(months), randomTable(random, months));
  }
  add("all-equal", randomTable(random, 60, 7, 7));
  add("many-ties", randomTable(random, 120, 1, 2));
  Table largest = randomTable(random, 999, 1, 1);
  std::fill(largest.prices.end() - kWidth, largest.prices.end(), 9);
  add("largest-answer", largest);
  for (const int most : {100, 250, 500, 998}) {
    add("random", randomTable(random, random.between(most / 2, most)));
  }
  return tests;
}

}  // namespace hyperinvest
