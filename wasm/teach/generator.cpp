#include "teach/generator.h"

#include <algorithm>

#include "core/solver.h"
#include "core/wording.h"
#include "teach/tables.h"

namespace hyperinvest {
namespace {

// The pack opens with a test for each of the first so many misreadings.
constexpr size_t kPackMisreadings = 10;

// Up to three stretches, each with one cheap product: easy to check by hand.
Table plainTable(Random& random) {
  std::vector<Stretch> stretches;
  const int dear = random.between(7, 9);
  for (int left = random.between(1, 3); left > 0; --left) {
    const int product = random.between(0, kPuzzleWidth - 1);
    const int cheap = random.between(1, 3);
    const int months = random.between(0, 1) == 0 ? random.between(2, 3) : random.between(14, 16);
    stretches.push_back({months, rowWith(product, cheap, dear)});
  }
  const int sale = random.between(4, 6);
  return tableOf(stretches, rowWith(0, sale, sale));
}

// Stretches of the lengths at which programs slip, with extreme prices, close ones, or ties.
Table trickyTable(Random& random) {
  constexpr std::array kLengths = {1, 2, 3, 7, 8, 13, 14, 14, 15, 15, 16, 16, 17, 28, 29, 30};
  const bool extreme = random.between(0, 1) == 0;
  const auto randomRow = [&] {
    PuzzleRow row = rowWith(random.between(0, kPuzzleWidth - 1));
    for (double& price : row) {
      if (random.between(0, extreme ? 9 : 1) == 0) price = extreme ? 1 : random.between(1, 9);
    }
    return row;
  };
  std::vector<Stretch> stretches;
  for (int months = 0, least = random.between(2, 34); months < least;
       months += stretches.back().months) {
    stretches.push_back({kLengths[random.between(0, kLengths.size() - 1)], randomRow()});
  }
  return extreme ? tableOf(stretches) : tableOf(stretches, randomRow());
}

double answerTo(const Table& table) { return solve(table, {}).total; }

// What each of the first misreadings prints. On a puzzle input, every one has a meaning and a plan.
std::vector<double> misreadAnswers(const Table& table, size_t count = misreadings().size()) {
  std::vector<double> answers;
  for (const Misreading& each : misreadings().first(count)) {
    answers.push_back(each.outcome(table, {}).value_or(Schedule{}).total);
  }
  return answers;
}

// For each of the first misreadings, the shortest of many plain tables whose wrong answer it alone
// gives.
std::vector<Table> tellingTables(Random& random, size_t count) {
  constexpr int kLeastTries = 400;
  std::vector<Table> tables(count);
  size_t missing = count;
  for (int tries = 0; tries < kLeastTries || missing > 0; ++tries) {
    const Table table = plainTable(random);
    const double right = answerTo(table);
    const std::vector<double> answers = misreadAnswers(table, count);
    for (size_t index = 0; index < count; ++index) {
      if (answers[index] == right || std::ranges::count(answers, answers[index]) > 1) continue;
      const bool first = tables[index].prices.empty();
      if (first) --missing;
      if (first || table.months() < tables[index].months()) tables[index] = table;
    }
  }
  return tables;
}

TestCase testOf(size_t number, std::string_view name, std::string_view purpose,
                const Table& table) {
  const double right = answerTo(table);
  TestCase test{fill(number < 10 ? "0{}-{}" : "{}-{}", {std::to_string(number), name}),
                std::string(purpose), inputOf(table), plainTotal(right) + '\n'};
  const std::vector<double> answers = misreadAnswers(table);
  for (size_t index = 0; index < answers.size(); ++index) {
    if (answers[index] != right) test.catches.push_back(misreadings()[index].id);
  }
  return test;
}

// The products in an order in which each follows each other one once.
Table everySwitch() {
  std::vector<Stretch> stretches = {{kPuzzleLockIn, rowWith(0)}};
  for (int step = 1, product = 0; step < kPuzzleWidth; step += product == 0 ? 1 : 0) {
    product = (product + step) % kPuzzleWidth;
    stretches.push_back({kPuzzleLockIn + step - 1, rowWith(product)});
  }
  return tableOf(stretches);
}

}  // namespace

const std::vector<Example>& examples() {
  static const std::vector<Example> kExamples = [] {
    Random random("examples");
    std::vector<Example> all;
    for (const Table& table : tellingTables(random, misreadings().size())) {
      all.push_back({&misreadings()[all.size()], inputOf(table), answerTo(table),
                     misreadAnswers(table)[all.size()]});
    }
    return all;
  }();
  return kExamples;
}

std::vector<TestCase> makeTests(std::string_view seed) {
  Random random(seed);
  std::vector<TestCase> tests;
  const auto add = [&](std::string_view name, std::string_view purpose, const Table& table) {
    tests.push_back(testOf(tests.size() + 1, name, purpose, table));
  };

  for (const Table& table : tellingTables(random, kPackMisreadings)) {
    const Misreading& shown = misreadings()[tests.size()];
    add(shown.id, fill("Catches a known mistake: {}", {shown.title}), table);
  }
  for (const auto& [months, purpose] :
       std::to_array<std::pair<int, std::string_view>>({{2, "The shortest table"},
                                                        {14, "Shorter than the lock-in"},
                                                        {15, "Exactly one lock-in"},
                                                        {16, "Just long enough for a switch"},
                                                        {29, "A month short of two lock-ins"},
                                                        {30, "Exactly two lock-ins"},
                                                        {31, "Just long enough for two switches"},
                                                        {999, "The longest table"}})) {
    add("months-" + std::to_string(months), purpose, randomTable(random, months));
  }
  add("all-equal", "Every plan ties", randomTable(random, 60, 7, 7));
  add("many-ties", "Many plans tie", randomTable(random, 120, 1, 2));
  Table largest = randomTable(random, 999, 1, 1);
  std::fill(largest.prices.end() - kPuzzleWidth, largest.prices.end(), 9);
  add("largest-answer", "The largest possible total", largest);
  for (const int most : {100, 250, 500, 998}) {
    add("random", "Random prices", randomTable(random, random.between(most / 2, most)));
  }

  add("odd-large-total", "A total that a float cannot hold",
      tableOf({{998, rowWith(0)}, {1, rowWith(0, 8)}}));
  add("first-run-of-29", "The longest run that cannot be cut in two",
      tableOf({{29, rowWith(1)}, {2, rowWith(2)}}));
  add("middle-run-of-29", "The same, between two switches",
      tableOf({{15, rowWith(3)}, {29, rowWith(4)}, {1, rowWith(0)}}));
  add("tempting-switch", "A switch too early gains more than a weak minus infinity costs",
      tableOf({{8, rowWith(0)}, {7, rowWith(1)}}));
  add("every-switch", "A switch from each product to each other one", everySwitch());

  add("first-switch-early", "A first switch would pay a month before it is allowed",
      tableOf({{14, rowWith(0)}, {2, rowWith(1)}}));
  add("first-switch-late", "The first switch pays as soon as it is allowed",
      tableOf({{15, rowWith(2)}, {1, rowWith(3)}}));
  add("later-switch-early", "A second switch would pay a month before it is allowed",
      tableOf({{15, rowWith(4)}, {14, rowWith(0)}, {2, rowWith(1)}}));
  add("later-switch-late", "The second switch pays as soon as it is allowed",
      tableOf({{15, rowWith(2)}, {15, rowWith(3)}, {1, rowWith(4)}}));
  return tests;
}

std::vector<std::string> makeStressInputs(std::string_view seed) {
  std::vector<std::string> inputs;
  for (const TestCase& test : makeTests(seed)) inputs.push_back(test.input);
  Random random(fill("stress {}", {seed}));
  for (int round = 0; round < 200; ++round) inputs.push_back(inputOf(trickyTable(random)));
  for (int months = 2; months < 52; ++months)
    inputs.push_back(inputOf(randomTable(random, months, 1, months % 3 == 0 ? 2 : 9)));
  return inputs;
}

}  // namespace hyperinvest
