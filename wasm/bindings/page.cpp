// The further figures that the page shows. details.h says what they mean.
#include "bindings/reports.h"
#include "details.h"
#include "read/files.h"
#include "read/table_shape.h"

namespace hyperinvest::js {
namespace {

using Numbers = TypedArray<double>;
using Examples = Named<struct ExamplesTag>;

struct Details {
  int lockIn;
  std::optional<double> start;  // In a dated table, the first month, from January of the year 0.
  Numbers prices, units, proceeds, runningTotals;
  TypedArray<int> lines;
  Numbers cells;
  double leastCell, mostCell;
  bool hasGaps;
  double unlockedReturn, lockInCost;
};

struct FileInText {
  String path, months;
  int firstLine;  // That of its name.
};

struct Product {
  String name, leftOutAs, currency;
  size_t file;
  bool inPlay, inPlayByDefault, goesWithCurrency, inQuestion, isLikelyPrice;
  std::optional<double> alone;
  String obstacle;
};

// What is known of a text even if it has errors.
struct Contents {
  bool realPrices, dated;
  Array<Product> products;
  Array<FileInText> files;  // A text that names none is one, without a path.
};

Contents contentsOf(const Answer& answer) {
  std::vector<Product> products;
  for (const auto& [total, obstacle] : aloneOf(answer)) {
    const Offer& offer = answer.offers[products.size()];
    const bool byDefault = offer.leftOutAs.empty() && !offer.inQuestion && !answer.asksForCurrency;
    products.push_back({offer.name, offer.leftOutAs, offer.currency, offer.file, offer.inPlay,
                        byDefault, offer.goesWithCurrency, offer.inQuestion, offer.isLikelyPrice,
                        total, obstacle});
  }
  const bool named = !answer.files.empty() && answer.files.size() <= kMaxProducts;
  std::vector<FileInText> files;
  for (const auto [path, line] : named ? answer.files : std::vector<FileStart>{{"", 1}})
    files.push_back({path, monthsOfFile(answer, files.size()), line});
  return {hasRealPrices(answer), answer.dates.dated, products, files};
}

struct Solved {
  Report report;
  Contents contents;
  std::optional<Details> details;
};

Solved solveInDetail(const std::string& table, const Options& options) {
  const Answer answer = ask(table, options);
  if (!answer.errors.empty()) return {reportOf(answer), contentsOf(answer)};
  const hyperinvest::Details details = detailsOf(answer, table);
  return {reportOf(answer), contentsOf(answer),
          Details{.lockIn = answer.rules.lockIn,
                  .start = answer.dates.dated ? std::optional(answer.dates.first) : std::nullopt,
                  .prices = details.purchases.prices,
                  .units = details.purchases.units,
                  .proceeds = details.purchases.proceeds,
                  .runningTotals = details.purchases.runningTotals,
                  .lines = details.lines,
                  .cells = details.cells,
                  .leastCell = details.leastCell,
                  .mostCell = details.mostCell,
                  .hasGaps = details.hasGaps,
                  .unlockedReturn = details.unlockedReturn,
                  .lockInCost = shortfallOf(answer.best.total, details.unlockedReturn)}};
}

struct ForcedPlan {
  double price, proceeds;  // Of the cell; both are 0 if it is not on sale.
  Runs schedule;
  double total, shortfall;
};

// Nothing unless the table has an answer. The product is an index among those in play.
std::optional<ForcedPlan> forcedPlan(const std::string& table, const Options& options, int month,
                                     int product) {
  const Answer answer = ask(table, options);
  if (!answer.errors.empty()) return std::nullopt;
  const double price = answer.table.row(month - 1)[product];
  const Schedule plan = hyperinvest::forcedPlan(answer, month - 1, product);
  return ForcedPlan{.price = price,
                    .proceeds = price == kGap ? 0 : yieldOf(answer, month - 1, product),
                    .schedule = scheduleOf(plan, answer),
                    .total = plan.total,
                    .shortfall = shortfallOf(plan.total, answer.best.total)};
}

struct Workings {
  int months;
  Array<std::string> products;
  Array<Numbers> yields;  // Of each of those, for every t.
  Numbers best;
};

// Nothing unless the table has an answer.
std::optional<Workings> workings(const std::string& table, const Options& options) {
  const Answer answer = ask(table, options);
  if (!answer.errors.empty()) return std::nullopt;
  const std::vector<double> best = bestTotals(answer);
  std::vector<std::string> products;
  std::vector<Numbers> yields;
  for (const int product : productsToShow(answer)) {
    std::vector<double> column(best.size());
    for (int month = 0; month < answer.table.months(); ++month)
      column[month] = yieldOf(answer, month, product);
    products.push_back(answer.table.products[product]);
    yields.emplace_back(column);
  }
  return Workings{answer.table.months(), products, yields, best};
}

struct TableShape {
  bool whole;
  size_t rows;
  int headerLines;
  String header, error;
};

TableShape tableShape(const std::string& text) {
  const auto [whole, rows, headerLines, header, error] = tableShapeOf(text);
  return {whole, rows, headerLines, header, error};
}

std::optional<RowsFit> rowsFit(const std::string& table, const std::string& rows,
                               const std::string& header, std::optional<int> cursor) {
  return rowsFitOf(table, cursor, rows, header);
}

double typedNumber(const std::string& text) { return numberIn(text).value_or(NAN); }

double typedAmount(const std::string& table, const Options& options, const std::string& text) {
  return amountIn(text, table, optionsOf(options)).value_or(NAN);
}

Examples examples() { return arrayOf(hyperinvest::examples(), exampleOf); }

EMSCRIPTEN_BINDINGS(page) {
  using emscripten::function, emscripten::register_optional, emscripten::register_type;
  register_type<Array<Numbers>>("Float64Array[]");
  register_type<Array<FileInText>>("FileInText[]");
  register_type<Array<Product>>("Product[]");
  register_type<Examples>("Omit<import('hyperinvest').Match, 'schedule'>[]");
  emscripten::value_object<Details>("Details")
      .field("lockIn", &Details::lockIn)
      .field("start", &Details::start)
      .field("prices", &Details::prices)
      .field("units", &Details::units)
      .field("proceeds", &Details::proceeds)
      .field("runningTotals", &Details::runningTotals)
      .field("lines", &Details::lines)
      .field("cells", &Details::cells)
      .field("leastCell", &Details::leastCell)
      .field("mostCell", &Details::mostCell)
      .field("hasGaps", &Details::hasGaps)
      .field("unlockedReturn", &Details::unlockedReturn)
      .field("lockInCost", &Details::lockInCost);
  emscripten::value_object<FileInText>("FileInText")
      .field("path", &FileInText::path)
      .field("months", &FileInText::months)
      .field("firstLine", &FileInText::firstLine);
  emscripten::value_object<Product>("Product")
      .field("name", &Product::name)
      .field("leftOutAs", &Product::leftOutAs)
      .field("currency", &Product::currency)
      .field("file", &Product::file)
      .field("inPlay", &Product::inPlay)
      .field("goesWithCurrency", &Product::goesWithCurrency)
      .field("inPlayByDefault", &Product::inPlayByDefault)
      .field("inQuestion", &Product::inQuestion)
      .field("isLikelyPrice", &Product::isLikelyPrice)
      .field("alone", &Product::alone)
      .field("obstacle", &Product::obstacle);
  emscripten::value_object<Contents>("Contents")
      .field("realPrices", &Contents::realPrices)
      .field("dated", &Contents::dated)
      .field("products", &Contents::products)
      .field("files", &Contents::files);
  emscripten::value_object<Solved>("Solved")
      .field("report", &Solved::report)
      .field("contents", &Solved::contents)
      .field("details", &Solved::details);
  emscripten::value_object<ForcedPlan>("ForcedPlan")
      .field("price", &ForcedPlan::price)
      .field("proceeds", &ForcedPlan::proceeds)
      .field("schedule", &ForcedPlan::schedule)
      .field("total", &ForcedPlan::total)
      .field("shortfall", &ForcedPlan::shortfall);
  emscripten::value_object<Workings>("Workings")
      .field("months", &Workings::months)
      .field("products", &Workings::products)
      .field("yields", &Workings::yields)
      .field("best", &Workings::best);
  emscripten::value_object<TableShape>("TableShape")
      .field("whole", &TableShape::whole)
      .field("rows", &TableShape::rows)
      .field("headerLines", &TableShape::headerLines)
      .field("header", &TableShape::header)
      .field("error", &TableShape::error);
  emscripten::value_object<RowsFit>("RowsFit")
      .field("fits", &RowsFit::fits)
      .field("firstLine", &RowsFit::firstLine)
      .field("lastLine", &RowsFit::lastLine)
      .field("laterAfterLine", &RowsFit::laterAfterLine)
      .field("fileUnsure", &RowsFit::fileUnsure);
  register_optional<int>();
  register_optional<RowsFit>();
  register_optional<Details>();
  register_optional<ForcedPlan>();
  register_optional<Workings>();

  function("solveInDetail(table, options)", &solveInDetail);
  function("forcedPlan(table, options, month, product)", &forcedPlan);
  function("workings(table, options)", &workings);
  function("tableShape(text)", &tableShape);
  function("rowsFit(table, rows, header, cursor)", &rowsFit);
  function("numberIn(text)", &typedNumber);
  function("amountIn(table, options, text)", &typedAmount);
  function("examples", &examples);
}

}  // namespace
}  // namespace hyperinvest::js
