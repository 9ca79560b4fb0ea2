#include "read/sheet/series/movements.h"

#include <cmath>

#include "core/wording.h"

namespace hyperinvest {
namespace {

// A row for each month, with each product's first figure in it, or 0.
std::vector<double> firstFiguresOf(std::span<const Product* const> products) {
  const Part& part = *products[0]->part;
  const Column* symbols = part.columns.symbols;
  std::vector<double> figures;
  std::optional<int> month;
  for (const Moment& moment : part.calendar.moments) {
    const std::vector<Cell>& cells = moment.row->cells;
    if (symbols && cells[symbols->index].text != products[0]->symbol) continue;
    if (month != moment.month) figures.resize(figures.size() + products.size());
    month = moment.month;
    for (auto figure = figures.end() - std::ssize(products); const Product* each : products) {
      if (*figure == 0)
        *figure = std::max(cells[each->column->index].number(part.mark).value_or(0), 0.0);
      ++figure;
    }
  }
  return figures;
}

// How figures move from month to month.
struct Course {
  int steps = 0, falls = 0, earlyFalls = 0, repeats = 0;
  double first = 0, fifth = 0, last = 0, repeated = 0;
  double months = 0;  // From the first to the last, with any that have no figure.
};

Course courseOf(size_t months, auto figureIn, double sameWithin) {
  Course course;
  auto& [steps, falls, earlyFalls, repeats, first, fifth, last, repeated, length] = course;
  for (size_t month = 0, start = 0; month < months; ++month) {
    const double figure = figureIn(month);
    if (!std::isnormal(figure)) continue;
    if (first == 0) {
      first = last = figure;
      start = month;
      continue;
    }
    if (figure < last * 0.999) ++falls;
    if (std::abs(figure - last) <= last * sameWithin) {
      ++repeats;
      repeated = figure;
    }
    if (++steps < 8) earlyFalls = falls;
    if (steps == 4) fifth = figure;
    last = figure;
    length = month - start;
    if (steps == 48 && falls > 12 && repeats < 12) break;  // Four years like any price.
  }
  return course;
}

bool staysTheSame(const Course& course) {
  return course.steps >= 5 && course.repeats * 3 >= course.steps * 2;
}

// A deposit or a fee; but not cash at 1.00, nor a student's prices.
bool repeats(const Course& course) {
  const double sum = course.repeated;
  return staysTheSame(course) && std::abs(sum - 1) > 0.05 && (sum >= 20 || sum != std::floor(sum));
}

// The units held, or their value. A coin that triples soon falls.
bool startsFromNothing(const Course& course) {
  return course.steps >= 4 && course.fifth >= 3 * course.first && course.earlyFalls == 0;
}

bool rises(const Course& course, double gainAMonth) {
  return course.steps >= 11 && course.falls * 16 <= course.steps &&
         course.last >= course.first * std::pow(1 + gainAMonth, course.months);
}

// The total paid in. A money fund gains less.
bool onlyClimbs(const Course& course) { return rises(course, 0.015); }

// A value, divided by its price. An index gains less by its dividends, and cash never falls.
bool climbsAgainst(const Course& quotient, const Course& divisor) {
  return divisor.falls > 0 && rises(quotient, 0.005);
}

// The units that a fixed sum buys, times their price.
bool mirrors(const Course& product, const Course& alone) {
  return repeats(product) && !staysTheSame(alone);
}

Text wordsForRise(const Course& course) { return course.falls > 0 ? "seldom falls" : "only rises"; }

}  // namespace

Movements movementsOf(std::span<const Product* const> products) {
  const std::vector<double> figures = firstFiguresOf(products);
  const size_t width = products.size();
  const size_t months = figures.size() / width;
  const auto at = [&](size_t month, size_t column) { return figures[(month * width) + column]; };
  const auto alone = [&](size_t column, double sameWithin) {
    return courseOf(months, [&](size_t month) { return at(month, column); }, sameWithin);
  };
  Movements found;
  const auto see = [&](Text pattern, std::initializer_list<Text> values) {
    if (found.seen.empty()) found.seen = fill(pattern, values);
  };
  std::vector<Course> courses;
  for (const Product* each : products) {
    const Course& course = courses.emplace_back(alone(courses.size(), 0));
    const Text words = repeats(course)             ? "is the same month after month"
                       : onlyClimbs(course)        ? wordsForRise(course)
                       : startsFromNothing(course) ? "only rises at first, and soon triples"
                                                   : "";
    if (words.empty()) continue;
    see("{} {}", {each->quoted(), words});
    found.books.push_back(each);
  }
  for (size_t one = 0; one < width; ++one) {
    const Course loosely = alone(one, 0.006);
    for (size_t other = 0; other < width; ++other) {
      if (one == other) continue;
      const auto divided = [&](size_t month) { return at(month, one) / at(month, other); };
      const auto multiplied = [&](size_t month) { return at(month, one) * at(month, other); };
      if (const Course quotient = courseOf(months, divided, 0);
          climbsAgainst(quotient, courses[other])) {
        see("{} divided by {} {}",
            {products[one]->quoted(), products[other]->quoted(), wordsForRise(quotient)});
        found.books.push_back(products[one]);
      }
      if (mirrors(courseOf(months, multiplied, 0.002), loosely))
        see("{} times {} is the same month after month",
            {products[one]->quoted(), products[other]->quoted()});
    }
  }
  return found;
}

}  // namespace hyperinvest
