// The engine's calls, with arguments and results as plain data that JavaScript can be handed.
// Months and products count from 0; the package makes the public reports of these.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hyperinvest::report {

using Names = std::vector<std::string>;
using Numbers = std::vector<double>;

// Text that may be long, in memory that was neither cleared nor copied on the way in.
struct Source : std::string_view {
  std::unique_ptr<char[]> memory;
};

struct Settings {
  std::optional<double> amount;
  std::optional<double> lockIn;
  std::optional<Names> products;
  std::optional<std::string> decimal;
};

struct Message {
  std::string code;
  std::string message;
  std::string source;
  int line = 0;  // 0 if it has no place.
  int column = 0;
  int length = 0;
};

// `runs` holds four numbers for each run: product, months, units and proceeds.
struct Scored {
  double total = 0;
  Numbers runs;
};

struct Solved {
  std::vector<Message> errors;
  std::vector<Message> notes;
  Names allProducts;
  Names products;
  std::string summary;
  bool puzzleFormat = false;
  int months = 0;
  int firstMonth = -1;  // A serial month, if the table is dated.
  double invested = 0;
  Scored best;
};

struct Breach {
  int month = 0;
  std::string message;
};

struct Checked {
  Solved solved;
  std::vector<Breach> violations;
  Scored plan;
  double shortfall = 0;
};

struct Suspect {
  std::string id;
  std::string explanation;
  Scored scored;
};

struct Explained {
  Solved solved;
  bool correct = false;
  std::string verdict;
  std::vector<Suspect> matches;
};

// What only the page needs.
struct Details {
  Numbers prices;  // This and the next four have a number for each month of the best plan.
  Numbers units;
  Numbers proceeds;
  Numbers runningTotals;
  Numbers lines;
  Numbers lockedMonths;  // For each run.
  Numbers cells;         // Every month's proceeds in every product; empty if there are too many.
  std::optional<std::string> singleProduct;  // None if gaps break every product.
  double singleReturn = 0;
  double unlockedReturn = 0;
};

struct Lesson {
  std::string id;
  std::string explanation;
  std::string input;
  double right = 0;
  double wrong = 0;
};

struct Test {
  std::string name;
  std::string input;
  std::string output;
  Names catches;
};

Solved solve(const Source& text, const Settings& settings);
Checked check(const Source& text, const Settings& settings, const Source& planText);
Explained explain(const Source& text, const Settings& settings, const std::string& printed);
Details details(const Source& text, const Settings& settings);
std::vector<Lesson> lessons();
std::vector<Test> tests(const std::string& seed);

}  // namespace hyperinvest::report
