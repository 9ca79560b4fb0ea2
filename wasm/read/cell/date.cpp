#include "read/cell/date.h"

#include <algorithm>
#include <array>
#include <chrono>

#include "core/wording.h"

namespace hyperinvest {
namespace {

// Each list opens with the English abbreviation. Turkish capitals fold "ı" and "i" the other way.
constexpr std::array<Text, 12> kMonthNames = {
    "jan|january|januar|jän|janv|janvier|ene|enero|janeiro|gen|gennaio|januari|sty|styczeń|"
    "stycznia|oca|ocak|янв|январь|января",
    "feb|february|februar|févr|février|febrero|fev|fevereiro|febbraio|februari|lut|luty|lutego|"
    "şub|şubat|фев|февр|февраль|февраля",
    "mar|march|mär|mrz|märz|mars|marzo|março|mrt|maart|marzec|marca|marts|mart|мар|март|марта",
    "apr|april|avr|avril|abr|abril|aprile|kwi|kwiecień|kwietnia|nis|nisan|nıs|nısan|апр|апрель|"
    "апреля",
    "may|mai|mayo|maio|mag|maggio|mei|maj|maja|mayıs|mayis|май|мая",
    "jun|june|juni|juin|junio|junho|giu|giugno|cze|czerwiec|czerwca|haz|haziran|hazıran|июн|июнь|"
    "июня",
    "jul|july|juli|juil|juill|juillet|julio|julho|lug|luglio|lip|lipiec|lipca|tem|temmuz|июл|июль|"
    "июля",
    "aug|august|août|ago|agosto|augustus|sie|sierpień|sierpnia|augusti|ağu|ağustos|авг|август|"
    "августа",
    "sep|sept|september|septembre|septiembre|set|setembro|settembre|wrz|wrzesień|września|eyl|"
    "eylül|сен|сент|сентябрь|сентября",
    "oct|october|okt|oktober|octobre|octubre|out|outubro|ott|ottobre|paź|październik|października|"
    "eki|ekim|ekı|ekım|окт|октябрь|октября",
    "nov|november|novembre|noviembre|novembro|lis|listopad|listopada|kas|kasım|kasim|ноя|нояб|"
    "ноябрь|ноября",
    "dec|december|dez|dezember|déc|décembre|dic|diciembre|dezembro|dicembre|gru|grudzień|grudnia|"
    "des|desember|ara|aralık|aralik|дек|декабрь|декабря",
};

// Words that a date may hold beside its fields: 2020M01, Jan 1st, Mon 6 Jan, 2020年1月.
constexpr Text kFillers =
    "m|st|nd|rd|th|de|г|года|年|月|日|mon|tue|wed|thu|fri|sat|sun|monday|tuesday|wednesday|"
    "thursday|friday|saturday|sunday";

// A cell's shape has a letter for each field: Y for four digits, n for one or two, b for a month's
// name. Its meaning says what each field is; '?' is the month or the day.
struct Spelling {
  Text shape;
  Text meaning;
};

constexpr auto kSpellings = std::to_array<Spelling>({
    {"Yn", "ym"},    // 2020-01, 2020M01, 202001
    {"Ynn", "ymd"},  // 2020-01-31, 20200131
    {"Yb", "ym"},    // 2020 Jan
    {"Ybn", "ymd"},  // 2020-Jan-31
    {"nY", "my"},    // 01/2020
    {"n/n", "my"},   // 01/20
    {"bY", "my"},    // Jan 2020
    {"bn", "my"},    // Jan-20
    {"nb", "ym"},    // 20-Jan
    {"bnY", "mdy"},  // Jan 31, 2020
    {"bnn", "mdy"},  // Jan 31, 20
    {"nbY", "dmy"},  // 31 Jan 2020
    {"nbn", "dmy"},  // 31-Jan-20
    {"nnY", "??y"},  // 31.01.2020, 01/31/2020
    {"nnn", "??y"},  // 1/31/20
});

struct Fields {
  std::string shape;
  std::array<int, 3> values{};
  std::array<size_t, 3> sizes{};

  bool add(char letter, int value, size_t size) {
    if (shape.size() == values.size()) return false;
    values[shape.size()] = value;
    sizes[shape.size()] = size;
    shape += letter;
    return true;
  }

  bool addDigits(Text digits) {
    const size_t size = digits.size();
    if (size == 6 || size == 8) {
      // Other long numbers are prices far more often than dates.
      return digits >= "18" && digits < "22" && addDigits(digits.substr(0, 4)) &&
             addDigits(digits.substr(4, 2)) && (size == 6 || addDigits(digits.substr(6)));
    }
    if (size == 3 || size > 4) return false;
    int value = 0;
    for (const char digit : digits) value = (value * 10) + (digit - '0');
    return add(size == 4 ? 'Y' : 'n', value, size);
  }

  // In Polish, "r." follows the year. Before a figure, it is a price in rand.
  bool addWord(Text word) {
    const auto month = parseMonthName(word);
    return month ? add('b', *month, 0)
                 : isAmong(word, kFillers) || (word == "r" && shape.size() > 1);
  }
};

// Drops " 16:30", "T16:30:00+01:00" or " 163000".
Text withoutTime(Text text) {
  if (text.size() == 15 && text.find_first_of(" t") == 8 && isDigits(text.substr(9))) {
    return text.substr(0, 8);
  }
  const size_t colon = text.find(':');
  if (colon == Text::npos || colon == 0 || !isDigit(text[colon - 1])) return text;
  const size_t start = text.find_last_not_of("0123456789", colon - 1);
  if (start == Text::npos || (text[start] != ' ' && text[start] != 't')) return text;
  // After the clock come "pm" and a zone, but no other number: that would be a price.
  Text rest = text.substr(std::min(text.find_first_not_of("0123456789:.", colon), text.size()));
  while (!rest.empty() && (isLetter(rest[0]) || rest[0] == ' ')) rest.remove_prefix(1);
  const bool isOffset = (rest.starts_with('+') || rest.starts_with('-')) && rest.size() > 1 &&
                        rest.find_first_not_of("0123456789:", 1) == Text::npos;
  return rest.empty() || isOffset ? text.substr(0, start) : text;
}

std::optional<Fields> fieldsOf(Text text) {
  const auto isMark = [](char byte) { return Text(" -/.,'").find(byte) != Text::npos; };
  Fields fields;
  while (!text.empty()) {
    if (isMark(text[0])) {
      // "2020-01,5" is a date and a price.
      if (text[0] == ',' && !text.starts_with(", ")) return std::nullopt;
      text.remove_prefix(1);
      continue;
    }
    const bool digits = isDigit(text[0]);
    const Text field(text.begin(), std::ranges::find_if(text, [&](char byte) {
                       return isMark(byte) || isDigit(byte) != digits;
                     }));
    if (!(digits ? fields.addDigits(field) : fields.addWord(field))) return std::nullopt;
    text.remove_prefix(field.size());
  }
  return fields;
}

std::chrono::year_month_day civil(const Date& date) {
  return std::chrono::year(date.year) / date.month / date.day;
}

}  // namespace

int Date::serialDay() const {
  return std::chrono::sys_days(civil(*this)).time_since_epoch().count();
}

bool Date::exists() const { return civil(*this).ok(); }

Date dateOfSerialDay(int serialDay) {
  const std::chrono::year_month_day date(std::chrono::sys_days{std::chrono::days(serialDay)});
  return {static_cast<int16_t>(int{date.year()}), static_cast<uint8_t>(unsigned{date.month()}),
          static_cast<uint8_t>(unsigned{date.day()})};
}

std::optional<Date> parseDate(Text cell) {
  if (cell.size() > 64 || std::ranges::none_of(cell, mayBeDigit)) return std::nullopt;
  const std::string text = folded(cell);
  const auto fields = fieldsOf(withoutTime(text));
  if (!fields) return std::nullopt;
  // "SET50" and "MAG10" are indexes.
  if (fields->shape == "bn" && (text.size() == 5 || text == "set 50") &&
      isAmong(text.substr(0, 3), "gen|mag|set"))
    return std::nullopt;
  // Two short numbers are a date only with a slash.
  const Text shape =
      fields->shape == "nn" && text.find('/') != Text::npos ? "n/n" : Text(fields->shape);
  const auto spelling = std::ranges::find(kSpellings, shape, &Spelling::shape);
  if (spelling == kSpellings.end()) return std::nullopt;

  Date date{.hasDay = spelling->meaning.size() == 3, .eitherOrder = spelling->meaning[0] == '?'};
  for (size_t index = 0; index < spelling->meaning.size(); ++index) {
    const char meaning = spelling->meaning[index];
    const int value = fields->values[index];
    if (meaning == 'y') {
      if (fields->sizes[index] == 1) return std::nullopt;
      date.year = value;
      date.shortYear = fields->sizes[index] == 2;
    } else if (meaning == 'm' || (meaning == '?' && index == 0)) {
      date.month = value;
    } else {
      date.day = value;
    }
  }
  const bool exists = date.exists() || (date.eitherOrder && date.swapped().exists());
  return exists ? std::optional(date) : std::nullopt;
}

bool resemblesDate(Text cell) {
  const std::vector<Text> words = wordsIn(cell);
  const auto opensWithYear = [](Text word) {
    return word.size() >= 4 && isDigits(word.substr(0, 4)) && word >= "18" && word < "22";
  };
  if (fieldsOf(withoutTime(folded(cell))).value_or(Fields{}).shape == "nnn") return true;
  if (words.empty() || words.size() > 3) return false;
  return std::ranges::any_of(words, opensWithYear) ||
         (words.size() > 1 && words.back().size() == 2 && isDigits(words.back()) &&
          words.back().data()[-1] != ' ' && words[0].size() > 2);
}

std::optional<int> parseMonthName(Text cell) {
  if (cell.empty() || isDigit(cell[0])) return std::nullopt;
  std::string name = folded(cell);
  if (name.ends_with('.')) name.pop_back();
  for (int month = 0; month < 12; ++month) {
    if (isAmong(name, kMonthNames[month])) return month + 1;
  }
  return std::nullopt;
}

std::string nameOfMonth(int serialMonth) {
  std::string name(kMonthNames[serialMonth % 12].substr(0, 3));
  name[0] += 'A' - 'a';
  return fill("{} {}", {name, std::to_string(serialMonth / 12)});
}

std::string nameOfDay(int serialDay) {
  const Date date = dateOfSerialDay(serialDay);
  return fill("{} {}", {std::to_string(date.day), nameOfMonth(date.serialMonth())});
}

std::string isoMonth(int serialMonth) {
  return fill("{}-{}", {padded(serialMonth / 12, 4), padded((serialMonth % 12) + 1, 2)});
}

}  // namespace hyperinvest
