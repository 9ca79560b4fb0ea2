// Tells a security's open, high, low and close by their numbers, which works in every language:
//
//     open  high  low  close      The high and the low enclose the other two, by margins that vary.
//     50    56    49   55         The other two cross: the first day rises, the second falls.
//     55.5  57    50   51         Each open (55.5, 51) lies near the close before it (55, 51),
//     51    60    50   59         and not the other way round. That tells which is the close.
#pragma once

#include "read/sheet/parts/calendar.h"

namespace hyperinvest {

struct Ohlc {
  std::vector<const Column*> four;  // From left to right.
  const Column* close;              // The likeliest; the adjusted close, if there is one.
  bool closeIsClear;
  bool beyondDoubt;  // It is clear, and over a dozen rows or more.
};

std::optional<Ohlc> findOhlc(const Columns& columns, const Calendar& calendar, DecimalMark mark);

}  // namespace hyperinvest
