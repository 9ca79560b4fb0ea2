// Dates as people write them. What one cell cannot tell is left for the calendar to decide.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "read/cell/text.h"

namespace hyperinvest {

struct Date {
  int16_t year = 0;
  uint8_t month = 1;
  uint8_t day = 1;
  bool hasDay : 1 = true;        // 2020-01 has none, and counts as the 1st.
  bool shortYear : 1 = false;    // The year has two digits.
  bool eitherOrder : 1 = false;  // As in 01/02/2020: month and day stand as written, and may swap.

  // Months since January of the year 0.
  int serialMonth() const { return (year * 12) + month - 1; }
  // Days since 1 January 1970.
  int serialDay() const;
  bool exists() const;
  Date swapped() const { return {year, day, month, hasDay, shortYear, eitherOrder}; }
};

// A time of day after the date is ignored.
std::optional<Date> parseDate(Text cell);

// Whether a cell that is not a date here may be one elsewhere: "únor 2020", "92/06/30", "2020Q1".
bool resemblesDate(Text cell);

Date dateOfSerialDay(int serialDay);

// 1 to 12 for "Jan", "january", "Sept." and their kin in twelve more languages.
std::optional<int> parseMonthName(Text cell);

// "Jan 2020".
std::string nameOfMonth(int serialMonth);

// "31 Jan 2020".
std::string nameOfDay(int serialDay);

// "2020-01".
std::string isoMonth(int serialMonth);

}  // namespace hyperinvest
