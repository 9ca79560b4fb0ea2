#include "read/sheet/sheet.h"

#include <algorithm>

#include "read/sheet/columns/decimal_mark.h"
#include "read/sheet/layout/checks.h"
#include "read/sheet/months/months.h"
#include "read/sheet/months/thin.h"
#include "read/sheet/series/choice.h"
#include "read/sheet/series/currencies.h"
#include "read/sheet/series/faults.h"

namespace hyperinvest {
namespace {

// What can be said of a sheet even if its prices have errors.
Reading outlineOf(const Parts& parts, std::span<const Prices> prices) {
  Reading reading{{.dates = {parts[0].columns.labels.dated()}}};
  for (const Prices& each : prices) {
    for (const Series& series : each.series) {
      const Product& product = *series.product;
      const bool isBuyable = (product.isUsual() || product.hasTwin) && !product.isQuotedAgain;
      Offer offer{product.name,
                  product.inPlay,
                  reasonOf(product.leftOutAs),
                  static_cast<size_t>(product.part->file - parts[0].file),
                  product.currency,
                  product.inQuestion ? product.isLikelyPrice : isBuyable,
                  product.inQuestion,
                  product.isLikelyPrice};
      if (series.first && product.part->calendar.dated == reading.dates.dated)
        offer.months = {series.first->month, series.last->month};
      reading.offers.push_back(offer);
      if (product.inPlay && product.part->mark == DecimalMark::kComma)
        reading.hasDecimalComma = true;
    }
  }
  const Columns& columns = parts[0].columns;
  const bool fiveBare =
      !columns.header && !columns.labels.exist() && reading.offers.size() == kPuzzleWidth;
  reading.puzzleFormat = parts[0].layout.count && fiveBare;
  reading.puzzleShape = parts[0].layout.count || fiveBare;
  return reading;
}

// Without the products that are not in play, and the parts that then have none.
std::vector<Prices> inPlay(std::vector<Prices> parts) {
  for (Prices& each : parts)
    std::erase_if(each.series, [](const Series& series) { return !series.product->inPlay; });
  std::erase_if(parts, [](const Prices& each) { return each.series.empty(); });
  return parts;
}

}  // namespace

// Every step, in order. Each returns a value, and none changes what an earlier one found.
Reading readSheet(Text text, const ReadOptions& options, Findings& findings) {
  const std::vector<File> files = checkedFilesIn(text, findings);
  std::vector<Layout> layouts;
  layouts.reserve(files.size());
  for (const File& file : files)
    layouts.push_back(findLayout(file.text, options.decimal, findings));
  if (findings.failed()) return {};

  Parts parts;
  const bool joined = files.size() > 1;
  for (size_t index = 0; index < files.size(); ++index) {
    const File& file = files[index];
    Layout& layout = layouts[index];
    Columns columns = assignRoles(layout);
    if (joined) requireDates(file, layout, columns, findings);
    checkRows(layout, columns.header, tickerLineOf(layout, columns), columns.labels.exist(),
              findings);
    const DecimalMark mark = decimalMarkOf(layout, columns, options.decimal, joined);
    for (Side& side : splitSideBySide(file, std::move(layout), std::move(columns))) {
      noteGuesses(side.layout, side.columns, findings);
      Calendar calendar = readCalendar(side.layout, side.columns, findings);
      Securities securities = findSecurities(side.layout, side.columns, calendar, mark);
      parts.push_back({std::move(side), mark, std::move(calendar), std::move(securities)});
    }
  }

  const Products offered = findProducts(parts, findings);
  ProductNames names = namesOf(parts, offered);
  const Products products = chooseProducts(parts, offered, names, options.products, findings);
  std::vector<Prices> prices;
  for (const Part& part : parts) {
    checkColumns(part, productsOf(part, products), findings);
    prices.push_back(readPrices(part, productsOf(part, products), findings));
  }
  Reading reading = outlineOf(parts, prices);
  reading.names = std::move(names);
  reading.asksForCurrency = twoCurrenciesIn(products).has_value();
  if (findings.failed()) {
    // Without a period to go by, every price matters.
    for (const Prices& each : prices) checkPrices(each.series, findings);
    return reading;
  }
  if (std::ranges::none_of(products, &Product::inPlay)) {
    findings.error("no-prices", parts[0].layout.rows[0]->text,
                   products.empty()
                       ? "No column holds prices."
                       : "Every column of numbers looks like a label. Choose the one to use.");
    return reading;
  }

  const auto wide = cut(thin(inPlay(std::move(prices)), findings), findings);
  const auto period = wide ? choosePeriod(*wide, options, findings) : std::nullopt;
  auto months = period ? makeMonthlyTable(*wide, *period, findings) : std::nullopt;
  if (months) static_cast<MonthlyTable&>(reading) = std::move(*months);
  if (const auto start = period ? startAfterMissingMonths(*wide, *period) : std::nullopt)
    reading.earliestStart = isoMonth(*start);
  return reading;
}

}  // namespace hyperinvest
