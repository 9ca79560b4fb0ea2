#include <gtest/gtest.h>

#include "core/wording.h"
#include "reading.h"

namespace hyperinvest {
namespace {

const std::string kTin =
    "==> data/tin.csv "
    "<==\nDate,Open,Close\n2020-01-02,9,1\n2020-02-03,9,2\n2020-03-02,9,3\n2020-04-01,9,4\n";

std::string withTin(Text rye) { return kTin + "==> rye.v2.txt <==\n" + std::string(rye); }

TEST(Files, AreEachReadByThemselvesAndJoinedByDate) {
  const std::string text =
      withTin("Datum;Kurs\n03.04.2020;8,5\n15.03.2020;7,5\n15.02.2020;6,5\n15.01.2020;5,5");
  EXPECT_EQ(productsIn(text), (Names{"tin", "rye.v2"}));
  EXPECT_EQ(pricesIn(text), (Prices{1, 5.5, 2, 6.5, 3, 7.5, 4, 8.5}));
  EXPECT_EQ(notesOn(text), "days-apart@1:5 left-out@2:6 sorted@9:1");
  const Offer rye = readTable(text).offers.at(2);
  EXPECT_EQ(rye.file, 1U);
  EXPECT_EQ(rye.months, std::pair(2020 * 12, (2020 * 12) + 3));
}

TEST(Files, GoBeforeNamesThatClash) {
  EXPECT_EQ(offersIn(withTin("Date,Open,Close\n2020-01,5,6\n2020-04,7,8")),
            (Names{"tin Open", "tin", "rye.v2 Open", "rye.v2"}));
  EXPECT_EQ(productsIn(withTin("Date,Oats,Tin\n2020-01,5,6\n2020-04,7,8")),
            (Names{"tin", "Oats", "rye.v2 Tin"}));
  EXPECT_EQ(productsIn(kTin + kTin), (Names{"tin", "tin (2)"}));
  EXPECT_EQ(productsIn("Date,Gold\n2020-01,5\n2020-04,7\n" + kTin), (Names{"Gold", "tin"}));
}

TEST(Files, AreBoughtInTheMonthsThatAllCover) {
  const std::string text = withTin("2020-01,\n2020-02,6\n2020-03,7");
  EXPECT_EQ(pricesIn(text), (Prices{2, 6, 3, 7}));
  const Diagnostics notes = readTable(text).notes;
  EXPECT_EQ(placesOf(notes), "left-out@2:6 common-period@7:5 common-period@7:5");
  EXPECT_EQ(notes[1].message, R"("rye.v2.txt" begins in Feb 2020, so buying starts then.)");
  EXPECT_EQ(notesOn(text, {.from = "2020"}), "left-out@2:6 common-period@7:5 gaps@8:1");
  EXPECT_EQ(pricesIn(text, {.to = "2020"}), (Prices{2, 6, 3, 7}));
  EXPECT_EQ(readTable(text, {.to = "2020-03"}).errors.at(0).message,
            R"("2020-03" is outside the table, whose months of buying are Jan 2020 to Feb 2020. )"
            R"("rye.v2.txt" ends in Mar 2020; to go further, untick it or leave it out.)");
}

std::string files(Text a, Text b) { return fill("==> a <==\n{}\n==> b <==\n{}", {a, b}); }

const std::string kDaily =
    "2020-01-02,4.5\n2020-01-30,5\n2020-02-03,6.5\n2020-02-28,7\n2020-03-02,8\n2020-03-20,9";
const std::string kMonthEnds = "2020-01-31,1\n2020-02-29,2\n2020-03-31,3";

TEST(Files, TradeOnTheDaysOfAMonthlyOne) {
  const std::string text = files(kDaily, kMonthEnds);
  EXPECT_EQ(pricesIn(text), (Prices{5, 1, 7, 2}));
  EXPECT_EQ(notesOn(text), "common-period@1:5 trading-days@8:5");
  EXPECT_EQ(readTable(text).notes[0].message,
            R"("a" ends on 20 Mar 2020, too long before that month's trading day, )"
            R"(so it ends the period.)");
  EXPECT_TRUE(summaryIn(text).ends_with("prices of 28 Feb 2020 to 29 Feb 2020"));
  EXPECT_EQ(pricesIn(files(kDaily, "2020-01,1\n2020-02,2\n2020-03,3")),
            (Prices{4.5, 1, 6.5, 2, 8, 3}));
  EXPECT_EQ(pricesIn(files(kDaily, "Date,Open,Close\n2020-01,9,1\n2020-02,9,2")),
            (Prices{5, 1, 7, 2}));
}

TEST(Files, TradeOnTheFirstIfOnlyTheOpenOfMonthlyRowsIsInPlay) {
  EXPECT_EQ(pricesIn(files(kDaily, "Date,Open,Close\n2020-01,9,1\n2020-02,8,2"),
                     {.products = Names{"a", "Open"}}),
            (Prices{4.5, 9, 6.5, 8}));
}

TEST(Files, SellNoColumnThatHasStopped) {
  const std::string metals =
      "Date,Tin,Zinc\n2020-01-02,4.5,4.5\n2020-01-30,5.5,5\n2020-02-03,6,6\n2020-02-28,7,7\n"
      "2020-03-24,8,20\n2020-03-25,9,";
  const std::string text = files(metals, kMonthEnds);
  EXPECT_EQ(productsIn(text), (Names{"Tin", "b"}));
  EXPECT_EQ(notesOn(text), "no-buy-back@7:1 trading-days@9:5");
  EXPECT_EQ(pricesIn(text, {.products = Names{"Zinc", "b"}}), (Prices{5, 1, 7, 2}));
  // With a later price, its market was only closed.
  EXPECT_EQ(pricesIn(files(metals + "\n2020-04-01,9,9", kMonthEnds)),
            (Prices{5.5, 5, 1, 7, 7, 2, 9, 20, 3}));
}

TEST(Files, SellNoUnfinishedMonthOfAMonthlyOne) {
  const std::string text = files("2020-01-31,4\n2020-02-28,5\n2020-03-01,6", kMonthEnds);
  EXPECT_EQ(pricesIn(text), (Prices{4, 1, 5, 2}));
  EXPECT_EQ(notesOn(text), "common-period@1:5");
}

TEST(Files, ThatAreMonthlyOnOtherDaysAreMatchedByMonth) {
  const std::string text = files("2020-01-15,4\n2020-02-15,5\n2020-03-15,6", kMonthEnds);
  EXPECT_EQ(pricesIn(text), (Prices{4, 1, 5, 2, 6, 3}));
  EXPECT_EQ(notesOn(text), "days-apart@1:5");
  EXPECT_EQ(readTable(text).notes[0].message,
            R"("a" and "b" are matched by month, though their prices are mostly taken to be a )"
            R"(week or more apart: of 15 Jan 2020 and of 31 Jan 2020, for one.)");
}

TEST(Files, TakeMonthlyClosesToBeOfTheMonthsEnd) {
  const auto under = [](const std::string& heading) {
    return files(kDaily, "Date," + heading + "\n2020-01-01,1\n2020-02-01,2");
  };
  for (const std::string heading : {"Close", "Adj Close", "Closing price", "Tin Close (USD)"})
    EXPECT_EQ(pricesIn(under(heading)), (Prices{5, 1, 7, 2})) << heading;
  for (const std::string heading : {"Price", "Seasonally adjusted", "Close Brothers"})
    EXPECT_EQ(pricesIn(under(heading)), (Prices{4.5, 1, 6.5, 2})) << heading;
  EXPECT_TRUE(summaryIn(under("Close")).ends_with("prices of Feb 2020"));
  EXPECT_TRUE(readTable(under("Price")).notes.at(0).message.ends_with(R"(column "Close".)"));
}

TEST(Files, KeepTheirNamesApartWhenChosenByNumber) {
  const std::string rows = "2020-01,1,2\n2020-02,3,4";
  EXPECT_EQ(readTable(files(rows, rows), {.products = Names{"product 1"}}).table.products,
            (Names{"a product 1", "b product 1"}));
}

TEST(Files, InSeveralCurrenciesStillAnswerToTheirColumnsNames) {
  const std::string rows = "Date,USD (AM),USD (PM),GBP (AM)\n2020-01,6,7,4\n2020-02,8,9,5";
  const std::string text = files(rows, rows);
  EXPECT_EQ(productsIn(text), (Names{"a", "b"}));
  EXPECT_EQ(pricesIn(text, {.products = Names{"a USD (AM)", "b USD (PM)"}}), (Prices{6, 7, 8, 9}));
}

TEST(Files, DoNotHideATypoOnTheTradingDay) {
  EXPECT_EQ(errorsIn(files("2020-01-02,4\n2020-01-30,5\n2020-02-03,6\n2020-02-27,7\n2020-02-28,7o",
                           "2020-01-31,1\n2020-02-29,2")),
            "bad-price@6:12");
}

TEST(Files, AreSoldOnTheirLastCommonDay) {
  const std::string text = files(kDaily,
                                 "2020-01-02,1\n2020-01-03,1\n2020-02-03,1\n2020-02-04,1\n"
                                 "2020-03-02,1\n2020-03-20,2\n2020-03-30,3");
  EXPECT_EQ(pricesIn(text), (Prices{4.5, 1, 6.5, 1, 8, 1, 9, 2}));
  EXPECT_TRUE(summaryIn(text).ends_with("prices of 20 Mar 2020"));
  EXPECT_EQ(notesOn(text), "common-period@1:5 first-of-month@3:1 first-of-month@10:1");
}

TEST(Files, EachCountTheirOwnGaps) {
  const Diagnostics notes = readTable(files("2020-01,\n2020-02,5\n2020-03,\n2020-04,7",
                                            "2020-01,3\n2020-02,\n2020-03,9\n2020-04,4"),
                                      {.from = "2020"})
                                .notes;
  EXPECT_EQ(placesOf(notes), "gaps@2:1 gaps@4:1 gaps@8:1");
  EXPECT_EQ(notes.at(0).message, R"("a" begins in Feb 2020, and is not on sale before.)");
  EXPECT_TRUE(notes.at(1).message.starts_with(
      R"(This table lacks 1 price, starting with "a" in Mar 2020.)"));
  EXPECT_TRUE(notes.at(2).message.starts_with(
      R"(This table lacks 1 price, starting with "b" in Feb 2020.)"));
}

TEST(Files, GainNoMonthFromEndsADayApart) {
  const std::string text = files("2020-01-31,1\n2020-02-28,2", "2020-01-31,3\n2020-02-29,4");
  EXPECT_EQ(pricesIn(text), (Prices{1, 3, 2, 4}));
  EXPECT_EQ(notesOn(text), "");
}

TEST(Files, AreNamedWhenTheyCannotBeJoined) {
  EXPECT_EQ(errorsIn(withTin("Rye\n5\n6")), "no-dates@7:5");
  EXPECT_EQ(errorsIn(withTin("2021-01,5\n2021-02,6")), "no-common-month@7:5");
  EXPECT_EQ(errorsIn(withTin("%PDF-1.7")), "binary@8:1");
  EXPECT_EQ(errorsIn(withTin("")), "no-prices@8:1");
  EXPECT_EQ(errorsIn(withTin("2020-01,5\n2020-02,oops\n2020-04,6")), "bad-price@9:9");
  EXPECT_EQ(errorsIn(repeated("==> a <==\n", 1001)), "too-many-products@1001:5");
}

TEST(Files, TakeAChosenDecimalMarkOnlyWhereInDoubt) {
  const std::string text =
      "==> a <==\n2020-01;1.5\n2020-02;2.5\n==> b <==\n2020-01;1,205\n2020-02;2,205";
  EXPECT_EQ(errorsIn(text), "ambiguous-decimal@5:9");
  EXPECT_EQ(pricesIn(text, {.decimal = DecimalMark::kComma}), (Prices{1.5, 1.205, 2.5, 2.205}));
}

TEST(SideBySide, MayDifferInDatesAndLength) {
  const std::string rows = "2020-01,1,2020-02,6\n2020-02,2,2020-03,7\n2020-03,3,,\n";
  const Prices joined = {1, kGap, 2, 6, 3, 7};
  for (const auto& [header, names] : std::vector<std::pair<std::string, Names>>{
           {"Date,Tin,Date,Rye\n", {"Tin", "Rye"}},
           {"Date,Close,Date.1,Close\n", {"Close", "Close (2)"}},
           {"TIN,,RYE\nDate,Close,Date,Close\n", {"TIN", "RYE"}},
           {",TIN,,RYE\nDate,Close,Date,Close\n", {"TIN", "RYE"}},
           {"TIN,,RYE,\n", {"TIN", "RYE"}},
           {"Prices,,,\nDate,Tin,Date,Rye\n,USD,,USD\n", {"Tin", "Rye"}},
           {"", {"product 1", "product 2"}}}) {
    EXPECT_EQ(productsIn(header + rows), names) << header;
    EXPECT_EQ(pricesIn(header + rows), joined) << header;
  }
  EXPECT_EQ(pricesIn("Tin,Date,Rye,Date\n5,2020-01,6,2020-02\n2,2020-02,7,2020-03\n3,2020-03,,"),
            (Prices{5, kGap, 2, 6, 3, 7}));
  EXPECT_EQ(pricesIn("Date,a,Date,b\n43862,6,43831,1\n43891,7,43862,2\n,,43891,3"),
            (Prices{kGap, 1, 6, 2, 7, 3}));
}

TEST(SideBySide, EndsWithTheFirstSeriesToEnd) {
  const Text text = "Date,Tin,Date,Rye\n2020-01,1,2020-01,5\n2020-02,2,2020-02,6\n,,2020-03,7";
  EXPECT_EQ(pricesIn(text), (Prices{1, 5, 2, 6}));
  EXPECT_EQ(readTable(text).notes.at(0).message,
            R"("Tin" ends in Feb 2020, so it ends the period.)");
}

TEST(SideBySide, MayEndBesideARemarkThatGoesOn) {
  EXPECT_EQ(
      pricesIn(
          "Date,a,Date,b,Remark\n2020-01,1,2020-02,5,ok\n2020-02,2,2020-03,6,ok\n2020-03,3,,,ok"),
      (Prices{1, kGap, 2, 5, 3, 6}));
}

TEST(SideBySide, NeedsADateForEachPrice) {
  EXPECT_EQ(errorsIn("Date,a,Date,b\n2020-01,1,2020-01,5\n2020-02,2,,6\n2020-03,3,2020-03,7"),
            "bad-label@3:11");
}

TEST(SideBySide, IsNotTheStartAndEndOfEachRow) {
  EXPECT_EQ(pricesIn("2020-01-01,2020-01-31,5\n2020-02-01,2020-02-29,6"), (Prices{5, 6}));
}

TEST(SideBySide, SaysSoIfDatesUnderAnotherHeadingAreNotUsed) {
  EXPECT_EQ(notesOn("Tin Date,Tin,Rye Date,Rye\n2020-01,5,2021-01,6\n2020-02,2,2021-02,7"),
            "other-dates@1:14");
}

TEST(SideBySide, TakesAnyWordAboveACloseForItsTicker) {
  for (const std::string ticker : {"DAY", "VOL"}) {
    EXPECT_EQ(
        productsIn("," + ticker +
                   ",,B\nDate,Close,Date,Close\n2020-01,10,2020-01,5.5\n2020-02,20,2020-02,6.5"),
        (Names{ticker, "B"}));
  }
}

TEST(MonthlyProduct, IsEarlyAsUsualEvenAfterAGap) {
  const Text text =
      "==> crops <==\nDate,Tin,Oats\n2020-01-01,1,2\n2020-02-01,3,\n2020-03-01,5,6\n"
      "==> rye <==\nDate,Price\n2020-01-31,7\n2020-02-29,8\n2020-03-31,9";
  EXPECT_EQ(pricesIn(text), (Prices{1, 2, 7, 3, kGap, 8, 5, 6, 9}));
}

TEST(Amount, HasThousandsOnlyBesideADecimalCommaInPlay) {
  const Text files =
      "==> a <==\nDate;Kurs\n2020-01;1,5\n2020-02;2,5\n==> b "
      "<==\nDate,Price\n2020-01,1.5\n2020-02,2.5";
  EXPECT_EQ(amountIn("1.000", files), 1000);
  EXPECT_EQ(amountIn("1.000", files, {Names{"b"}}), 1);
  EXPECT_EQ(amountIn("1.50", files), 1.5);
}

}  // namespace
}  // namespace hyperinvest
