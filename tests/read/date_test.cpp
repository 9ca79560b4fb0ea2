#include "read/cell/date.h"

#include <gtest/gtest.h>

#include "reading.h"

namespace hyperinvest {
namespace {

TEST(Dates, HaveManySpellings) {
  for (const Text cell :
       {"2020-03", "2020-03-31", "2020-03-31 16:00", "2020-03-31T16:00:00.000+01:00", "20200331",
        "202003", "2020M03", "03/2020", "2020/3/31", "Mar 2020", "2020 March", "Mar 31, 2020",
        "31-Mar-2020", "Tue, March 31st 2020", "März 2020", "15 marca 2020 r.", "2020年3月"}) {
    EXPECT_EQ(nameOfMonth(parseDate(cell).value_or(Date{}).serialMonth()), "Mar 2020") << cell;
  }
}

TEST(Dates, MustExist) {
  for (const Text cell : {"2020-13", "2021-02-29", "13/13/2020", "Mar", "2020", "1.5", "12345678",
                          "R2020.03", "Mar 2020 x", "2020-03,5", "2020-03-31 16:00 5"}) {
    EXPECT_FALSE(parseDate(cell)) << cell;
  }
}

TEST(Calendar, SortsRowsAndSellsAtTheLatest) {
  const Text text = "2020-03,3\n2020-01,1\n2020-02,2";
  EXPECT_EQ(pricesIn(text), (Prices{1, 2, 3}));
  EXPECT_EQ(notesOn(text), "sorted@2:1");
  EXPECT_EQ(summaryIn(text),
            "2 months, Jan 2020 to Feb 2020 · 1 product · sold at the prices of Mar 2020");
}

TEST(Calendar, TakesTheFirstRowOfEachMonth) {
  const Text text = "2020-01-06,1\n2020-01-13,7\n2020-02-03,3\n2020-02-10,9\n2020-02-17,5";
  EXPECT_EQ(pricesIn(text), (Prices{1, 3, 5}));
  EXPECT_EQ(notesOn(text), "first-of-month@2:1");
}

TEST(Calendar, DecidesOnceWhetherTheDayComesFirst) {
  EXPECT_EQ(pricesIn("01/02/2020,1\n13/01/2020,2"), (Prices{2, 1}));
  EXPECT_EQ(pricesIn("01/01/2020,1\n01/02/2020,2\n01/03/2020,3"), (Prices{1, 2, 3}));
  EXPECT_EQ(pricesIn("01/01/2020,1\n02/01/2020,2\n03/01/2020,3"), (Prices{1, 2, 3}));
  EXPECT_EQ(notesOn("01/01/2020,1\n01/02/2020,2"), "date-order@2:1");
  EXPECT_EQ(errorsIn("13/01/2020,1\n02/13/2020,2"), "bad-label@2:1");
}

TEST(Calendar, KeepsTwoDigitYearsTogether) {
  EXPECT_TRUE(
      summaryIn("Dec-99,1\nJan-00,2\nFeb-00,3").starts_with("2 months, Dec 1999 to Jan 2000"));
  EXPECT_TRUE(
      summaryIn("Dec-68,1\nJan-69,2\nFeb-69,3").starts_with("2 months, Dec 1968 to Jan 1969"));
}

TEST(Calendar, RefusesRepeatedAndMissingMonths) {
  EXPECT_EQ(errorsIn("2020-01,1\n2020-01,2\n2020-02,3"), "repeated-date@2:1");
  EXPECT_EQ(errorsIn("2020-01,1\n2020-02,2\n2020-04,3"), "missing-month@3:1");
}

}  // namespace
}  // namespace hyperinvest
