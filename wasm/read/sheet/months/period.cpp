#include "read/sheet/months/period.h"

#include <algorithm>

#include "core/wording.h"

namespace hyperinvest {
namespace {

using Moments = std::span<const Moment>;

struct Months {
  int from;
  int to;
};

Moments withoutEmptyEnd(const Calendar& calendar, Findings& findings) {
  Moments moments = calendar.moments;
  if (!calendar.dated || calendar.endsInWord) return moments;
  while (moments.size() > 1 && !moments.back().hasPrice)
    moments = moments.first(moments.size() - 1);
  if (const size_t empty = calendar.moments.size() - moments.size(); empty > 0) {
    findings.note("empty-end", calendar.moments[moments.size()].label,
                  "Skipped {} at the end without any price.", {counted(empty, "row")});
  }
  return moments;
}

// The last date's month is bought only if it has a price on an earlier date.
Months allMonthsOf(Moments moments) {
  const Moment& last = moments.back();
  const bool bought = std::ranges::any_of(moments, [&](const Moment& each) {
    return each.month == last.month && each.day < last.day && each.hasPrice;
  });
  return {moments.front().month, bought ? last.month : last.month - 1};
}

// From a file's first price to its last.
struct Cover {
  const File* file = nullptr;
  const Moment* first = nullptr;
  const Moment* last = nullptr;
};

std::vector<Cover> coversOf(const Parts& parts) {
  std::vector<Cover> covers;
  for (const Part& part : parts) {
    for (const Moment& moment : part.calendar.moments) {
      if (!moment.hasPrice) continue;
      if (covers.empty() || covers.back().file != part.file)
        covers.push_back({part.file, &moment, &moment});
      if (moment.day < covers.back().first->day) covers.back().first = &moment;
      if (moment.day > covers.back().last->day) covers.back().last = &moment;
    }
  }
  return covers;
}

// The months that all files cover. A note names the file that sets an end, unless that is chosen.
Months commonMonthsOf(const Parts& parts, Months all, const Moment& last,
                      const ReadOptions& options, Findings& findings) {
  if (parts.front().file == parts.back().file) return all;
  const std::vector<Cover> covers = coversOf(parts);
  if (covers.empty()) return all;
  const Cover late = std::ranges::max(covers, {}, [](Cover each) { return each.first->month; });
  const Cover early = std::ranges::min(covers, {}, [](Cover each) { return each.last->day; });
  const Months common{late.first->month,
                      isInLastWeek(*early.last, last) ? all.to : early.last->month - 1};
  if (common.from > common.to) {
    findings.error("no-common-month", late.file->path,
                   "{} begins in {}, and {} ends in {}. The files need a month in common to buy "
                   "in, and a later price to sell at.",
                   {late.file->quoted(), nameOfMonth(common.from), early.file->quoted(),
                    nameOfMonth(early.last->month)});
  }
  if (common.from > all.from && !options.from) {
    findings.note("common-period", late.file->path, "{} begins in {}, so buying starts then.",
                  {late.file->quoted(), nameOfMonth(common.from)});
  }
  if (common.to < all.to && !options.to) {
    findings.note("common-period", early.file->path,
                  "{} ends in {}, so all is sold at that month's prices.",
                  {early.file->quoted(), nameOfMonth(common.to + 1)});
  }
  return common;
}

// The table's months that a date, a month's number or a year names. Nothing if there is an error.
std::optional<Months> monthsNamedBy(const std::optional<std::string>& given, Months all, bool dated,
                                    Findings& findings) {
  if (!given) return std::nullopt;
  const Cell cell(trimmed(*given));
  if (isDigits(cell.text)) {
    const int number = static_cast<int>(std::min(cell.value, 1e8));
    const int month = all.from + number - 1;
    if (month >= all.from && month <= all.to) return Months{month, month};
    const Months year{std::max(number * 12, all.from), std::min((number * 12) + 11, all.to)};
    // The table reaches one month further than the buying does.
    if (dated && year.from <= all.to + 1 && year.to >= all.from) return year;
  } else if (!cell.is(Kind::kDate) || cell.date.shortYear || cell.date.eitherOrder) {
    findings.optionError(
        "bad-month",
        "{} is not a month. Write 2020-01, a year, or the month's number in the table.",
        {quote(*given)});
    return std::nullopt;
  } else if (const int month = cell.date.serialMonth();
             dated && month >= all.from && month <= all.to) {
    return Months{month, month};
  }
  const Period period{dated};
  findings.optionError("bad-period",
                       "{} is outside the table, whose months of buying are {} to {}.",
                       {quote(*given), period.nameOf(all.from), period.nameOf(all.to)});
  return std::nullopt;
}

}  // namespace

std::optional<Span> choosePeriod(const Parts& parts, const Calendar& calendar,
                                 const ReadOptions& options, Findings& findings) {
  const Moments moments = withoutEmptyEnd(calendar, findings);
  const Months all = allMonthsOf(moments);
  if (all.to < all.from) {
    findings.error(
        "too-few-rows", moments.back().row->text,
        "Only one date has prices. A table needs a month to buy in, and a later date to sell on.");
    return std::nullopt;
  }
  const Months usual = commonMonthsOf(parts, all, moments.back(), options, findings);
  const int from = monthsNamedBy(options.from, all, calendar.dated, findings).value_or(usual).from;
  const int to = monthsNamedBy(options.to, all, calendar.dated, findings).value_or(usual).to;
  if (from > to && !findings.failed()) {
    const Period period{calendar.dated};
    findings.optionError("bad-period", "The period ends in {}, before it begins in {}.",
                         {period.nameOf(to), period.nameOf(from)});
  }
  if (findings.failed()) return std::nullopt;
  return Span{from, to, moments, to == all.to};
}

}  // namespace hyperinvest
