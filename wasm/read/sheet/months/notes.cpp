#include "read/sheet/months/notes.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/wording.h"

namespace hyperinvest {
namespace {

// A product's own row that is nearest to a month.
Text rowOf(const Series& series, int month) {
  const std::vector<Moment>& moments = series.product->part->calendar.moments;
  return std::ranges::lower_bound(moments.begin(), moments.end() - 1, month, {}, &Moment::month)
      ->row->text;
}

void noteUnsold(std::span<const Traded> file, const Period& period, Findings& findings) {
  Occurrences places;
  std::vector<std::string> names;
  for (const auto& [series, quotes] : file) {
    if (!quotes.empty()) continue;
    places.add(rowOf(*series, period.to + 1));
    names.push_back(series->product->name);
  }
  if (names.empty()) return;
  findings.note("no-buy-back", places.first, "Left out, because the buy-back price is missing: {}.",
                {listOf(names)});
}

void noteLaterDates(std::span<const Traded> file, const Period& period, Findings& findings) {
  const auto isLater = [&](const Moment& before, const Moment& later) {
    const bool isSale = period.soldAtLatest && later.day >= period.soldAtLatest->day;
    return later.month == before.month && later.day != before.day && !isSale &&
           later.month >= period.from && later.month <= period.to;
  };
  const Part* seen = nullptr;
  for (const auto& [series, quotes] : file) {
    if (series->thinned || std::exchange(seen, series->product->part) == series->product->part)
      continue;
    const auto before = std::ranges::adjacent_find(seen->calendar.moments, isLater);
    if (before == seen->calendar.moments.end()) continue;
    return findings.note(
        "first-of-month", before[1].label,
        "A month has several dates. Each product is bought at its first price of the month.");
  }
}

// A lost decimal point or a cut-off file looks like this. The way back does not count again.
void findJumps(std::span<const Quote> quotes, std::vector<const Quote*>& jumps) {
  const auto apart = [&](size_t a, size_t b) {
    return quotes[a].price > 10 * quotes[b].price || quotes[b].price > 10 * quotes[a].price;
  };
  for (size_t index = 1; index < quotes.size(); ++index) {
    if (!apart(index, index - 1)) continue;
    jumps.push_back(&quotes[index]);
    if (index + 1 < quotes.size() && !apart(index + 1, index - 1)) ++index;
  }
}

// Of many, the first few and the last, which may be a buy-back price.
void noteJumps(std::span<const Traded> file, Findings& findings) {
  constexpr size_t kNoted = 4;
  std::vector<const Quote*> jumps;
  for (const Traded& each : file) findJumps(each.quotes, jumps);
  for (size_t index = 0; index < jumps.size(); ++index) {
    const Quote* jump = jumps[index];
    if (index >= kNoted && index + 1 < jumps.size()) continue;
    const std::string more =
        index > kNoted ? fill(" There are {} such jumps.", {std::to_string(jumps.size())}) : "";
    findings.note("price-jump", jump->cell->text,
                  "{} is {} the price before it, {}. Check for a lost decimal point or digit.{}",
                  {quote(jump->cell->text),
                   jump->price > jump[-1].price ? "over ten times" : "under a tenth of",
                   quote(jump[-1].cell->text), more});
  }
}

std::string nameOfMonth(const Series& series, int month) {
  return TableDates{series.product->part->calendar.dated}.nameOf(month);
}

void noteLateStarts(std::span<const Traded> file, const Period& period, Findings& findings) {
  std::vector<const Series*> late;
  for (const auto& [series, quotes] : file) {
    if (!quotes.empty() && series->first->month > period.from) late.push_back(series);
  }
  if (late.empty()) return;
  const Series& last = *std::ranges::max(late, {}, [](auto* each) { return each->first->month; });
  const std::string more = late.size() > 1 ? fill(" It is the last of {} that begin late.",
                                                  {counted(late.size(), "product")})
                                           : "";
  findings.note("gaps", rowOf(last, period.from), "{} begins in {}, and is not on sale before.{}",
                {quote(last.product->name), nameOfMonth(last, last.first->month), more});
}

void noteGaps(std::span<const Traded> file, const Period& period, Findings& findings) {
  const Series* earliest = nullptr;
  int firstGap = period.to + 1;
  size_t count = 0;
  for (const auto& [series, quotes] : file) {
    if (quotes.empty()) continue;
    auto next = quotes.begin();
    for (int month = std::max(period.from, series->first->month); month <= period.to; ++month) {
      while (next + 1 != quotes.end() && next->month() < month) ++next;
      if (next->month() == month) continue;
      ++count;
      if (month < firstGap) std::tie(earliest, firstGap) = std::pair(series, month);
    }
  }
  if (!earliest) return;
  findings.note(
      "gaps", rowOf(*earliest, firstGap),
      "This table lacks {}, starting with {} in {}. In such a month, the product is not on sale.",
      {counted(count, "price"), quote(earliest->product->name), nameOfMonth(*earliest, firstGap)});
}

}  // namespace

void notePrices(std::span<const Traded> all, const Period& period, Findings& findings) {
  const auto fileOf = [](const Traded& each) { return each.series->product->part->file; };
  for (auto rest = all; !rest.empty();) {
    const std::span file(rest.begin(), std::ranges::upper_bound(rest, fileOf(rest[0]), {}, fileOf));
    rest = rest.subspan(file.size());
    noteUnsold(file, period, findings);
    noteLaterDates(file, period, findings);
    noteJumps(file, findings);
    noteLateStarts(file, period, findings);
    noteGaps(file, period, findings);
  }
}

}  // namespace hyperinvest
