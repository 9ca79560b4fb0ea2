#include <gtest/gtest.h>

#include "answer.h"
#include "read/cell/date.h"
#include "reading.h"

namespace hyperinvest {
namespace {

TEST(Months, TakeEachProductsFirstPrice) {
  const Text text = "2020-01-01,,5\n2020-01-02,2,2\n2020-02-03,0,7\n2020-02-04,3,4\n2020-03-02,4,9";
  EXPECT_EQ(pricesIn(text), (Prices{2, 5, 3, 7, 4, 9}));
  EXPECT_EQ(notesOn(text), "first-of-month@2:1 not-above-zero@3:12");
  EXPECT_EQ(errorsIn("2020-01,5\n2020-02,0\n2020-03,4"), "bad-price@2:9");
}

TEST(Months, IncludeTheLastOnlyWithAnEarlierPrice) {
  EXPECT_EQ(pricesIn("2020-01-02,2\n2020-02-01,\n2020-02-03,3"), (Prices{2, 3}));
  EXPECT_EQ(pricesIn("2020-01-02,2\n2020-02-01,4\n2020-02-03,3"), (Prices{2, 4, 3}));
}

TEST(BuyBack, IsTheLatestPriceOfTheLastWeek) {
  const Text text =
      "2020-01-02,1,2,3\n2020-01-25,,,4\n2020-01-26,,5,\n2020-02-01,6,,\n2020-02-09,,,";
  EXPECT_EQ(pricesIn(text), (Prices{1, 2, 6, 5}));
  EXPECT_EQ(notesOn(text), "first-of-month@2:1 no-buy-back@4:1 empty-end@5:1");
}

TEST(Rows, WithOneDateJoin) {
  EXPECT_EQ(pricesIn("2020-01,1,\n2020-01,,2\n2020-02,3,4\n2020-02,3,"), (Prices{1, 2, 3, 4}));
}

TEST(Rows, WithTwoPricesForADateMatterOnlyInThePeriod) {
  const Text text = "2020-01,1\n2020-01,9\n2020-02,2\n2020-03,3\n2020-04,4\n2020-04,9";
  EXPECT_EQ(pricesIn(text, {.from = "2020-02", .to = "2020-02"}), (Prices{2, 3}));
  EXPECT_EQ(errorsIn(text), "repeated-date@2:1 repeated-date@6:1");
  EXPECT_EQ(errorsIn("2020-01,1\n2020-01,9"), "repeated-date@2:1");
}

TEST(Table, EndsWithTheProductsInPlay) {
  const Text text =
      "Date,a,b,c\n2020-01-02,1,4,7\n2020-02-03,2,5,8\n2020-03-02,,6,\n2020-03-31,3,9,";
  EXPECT_EQ(pricesIn(text, {.products = Names{"a"}}), (Prices{1, 2, 3}));
  EXPECT_EQ(pricesIn(text, {.products = Names{"c"}}), (Prices{7, 8}));
  EXPECT_EQ(notesOn(text, {.products = Names{"c"}}), "empty-end@4:1");
  EXPECT_EQ(errorsIn("Date,a,b\n2020-01,1,4\n2020-02,2,5\nbuy-back,3,", {.products = Names{"b"}}),
            "no-buy-back@4:1");
}

TEST(Period, IsSoldInTheMonthAfterIt) {
  const Text text = "Date,a,b\n2020-01,1,5\n2020-02,2,6\n2020-03,3,7\n2020-04,4,";
  EXPECT_EQ(pricesIn(text, {.from = "2020-02", .to = "2"}), (Prices{2, 6, 3, 7}));
  EXPECT_EQ(pricesIn(text, {.from = "2", .to = "2020-03"}), (Prices{2, 3, 4}));
  EXPECT_EQ(summaryOf(readTable("2\n" + kRows, {.to = "1"})),
            "1 month · 5 products · sold at the prices of the next row");
  EXPECT_EQ(summaryOf(readTable("2\n" + kRows, {.from = "2"})),
            "1 month, counted from the table's month 2 · 5 products · sold at the prices of the "
            "last row");
  for (const std::string month : {"2019-12", "2020-04", "0", "4", "99999999999"}) {
    EXPECT_EQ(errorsIn(text, {.from = month}), "bad-period") << month;
  }
  EXPECT_EQ(errorsIn(text, {.from = "3", .to = "2"}), "bad-period");
  EXPECT_EQ(errorsIn(kRows, {.to = "2020-01"}), "bad-period");
  EXPECT_EQ(errorsIn(text, {.to = "soon"}), "bad-month");
}

TEST(Period, MayBeGivenInYears) {
  const Text text = "2019-11,1\n2019-12,2\n2020-01,3\n2020-02,4\n2020-03,5";
  EXPECT_EQ(pricesIn(text, {.from = "2019", .to = "2019"}), (Prices{1, 2, 3}));
  EXPECT_EQ(pricesIn(text, {.from = "2020", .to = "2020"}), (Prices{3, 4, 5}));
  EXPECT_EQ(errorsIn(text, {.from = "2018"}), "bad-period");
  EXPECT_EQ(errorsIn(kRows, {.to = "0"}), "bad-period");
}

TEST(Period, TakesFourDigitsForAYearOnlyInADatedTable) {
  std::string dated;
  for (int month = 1800 * 12; month < 2010 * 12; ++month) dated += isoMonth(month) + ",5\n";
  EXPECT_EQ(readTable(dated, {.from = "2005"}).dates.first, 2005 * 12);
  EXPECT_EQ(readTable(dated, {.from = "13"}).dates.first, 1801 * 12);
  EXPECT_EQ(errorsIn(dated, {.from = "1500"}), "bad-period");
  EXPECT_EQ(readTable(repeated("5,6\n", 2010), {.from = "2005"}).dates.first, 2004);
}

TEST(Summary, CountsProductsAndGivesTheDayOfTheSale) {
  const Text text = "Date,Open,Close,Vol.\n2020-01-02,4,5,103.42M\n2020-02-03,5,6,99.1K";
  EXPECT_EQ(summaryIn(text), "1 month, Jan 2020 · 1 product · sold at the prices of 3 Feb 2020");
  EXPECT_EQ(readTable(text).notes.at(1).message,
            R"(Left out, as a volume, a size or a change, not a price: "Vol.".)");
}

TEST(Period, MakesBadPricesOutsideItHarmless) {
  const Text text = "2020-01,0\n2020-02,2\n2020-03,3\n2020-04,oops\n2020-05,5";
  EXPECT_EQ(notesOn(text, {.from = "2", .to = "2"}), "");
  EXPECT_EQ(errorsIn(text, {.from = "2", .to = "3"}), "bad-price@4:9");
  EXPECT_EQ(errorsIn(text), "bad-price@1:9 bad-price@4:9");
  EXPECT_EQ(errorsIn("2020-01,5\n2020-02,oops"), "bad-price@2:9");
}

TEST(Period, IsOfferedWhenProductsComeOnSaleLate) {
  const Text text = "Date,a,b\n2020-01,1,\n2020-02,2,\n2020-03,,7\n2020-04,,7\n2020-05,4,8";
  EXPECT_EQ(answerTo(text).earliestStart, "2020-03");
  EXPECT_TRUE(answerTo(text, {{.from = "2020-03"}}).errors.empty());
}

TEST(Damage, ToAPriceGetsANoteAtItsCell) {
  EXPECT_EQ(notesOn("a\n10.5\n1060\n10.7\n11\n1"), "price-jump@3:1 price-jump@6:1");
}

TEST(Damage, ToADateIsPlacedAtItsRow) {
  EXPECT_EQ(errorsIn("2020-01,1\n2020-02,2\n1920-03,3\n2020-04,4"), "missing-month@3:1");
  EXPECT_EQ(errorsIn("1920-01,1\n2020-02,2\n2020-03,3\n2020-04,4"), "missing-month@1:1");
  EXPECT_EQ(errorsIn("2020-01,1\n2020-04,2\n2020-03,3\n2020-04,4\n2020-05,5"), "repeated-date@2:1");
  EXPECT_EQ(errorsIn("13/31/2020,1\n02/28/2020,2\n03/31/2020,3"), "bad-label@1:1");
}

TEST(Damage, AtTheEndsIsAnErrorInAnyWidth) {
  EXPECT_EQ(errorsIn("#REF!,#DIV/0!\n5,6\n7,8"), "bad-price@1:1 bad-price@1:7");
  EXPECT_EQ(errorsIn("Jam 2020,5\nFeb 2020,6\nMar 2020,7"), "bad-label@1:1");
  EXPECT_EQ(errorsIn("#REF!\n5\n6\n7\nErr:502"), "bad-price@1:1 bad-price@5:1");
  EXPECT_EQ(errorsIn("n,a,b\nUSD,1,2\nUSD,5,2\nUSD,3,oops"), "bad-price@4:7");
  EXPECT_EQ(errorsIn("Date,a,b\n2020-01,5,6\n2020-02,7,8\n2020-0"), "row-width@4:1");
  EXPECT_EQ(errorsIn("Date,a,b\n2020-01,5,6\n2020-02,7,8\n\"2020-03,9,9\""), "row-width@4:1");
  EXPECT_EQ(errorsIn("Gold\n72\n45\n####"), "bad-price@4:1");
  EXPECT_EQ(errorsIn("5,oops\n5,6\n7,8"), "bad-price@1:3");
  EXPECT_EQ(errorsIn("gold oil\n72 74\n45 24\n20 o5"), "bad-price@4:4");
  EXPECT_EQ(errorsIn("Gold\n72\n45\n#REF!"), "bad-price@4:1");
  EXPECT_EQ(errorsIn("| a | b |\n|---|---|\n| 5 | 6 |\n| 7 | 8 |\n| - | - |"), "no-buy-back@5:1");
}

TEST(Damage, WithinQuotesAtTheEndIsAnErrorInAnyColumn) {
  const std::string top = R"("Date","Close","Open"
"Jan 31, 2020","4,400.5","4,300.5"
"Feb 28, 2020","4,450.5","4,400.5"
)";
  const std::string last = R"("Mar 31, 2020","4,471.5","4,450.5")";
  for (size_t size = 1; size < last.size(); ++size) {
    const std::string cut = last.substr(0, size);
    if (std::ranges::count(cut, '"') % 2 == 0) continue;
    EXPECT_TRUE(errorsIn(top + cut).starts_with("cut-off@4:1")) << cut;
  }
  EXPECT_EQ(errorsIn(top + last), "");
  EXPECT_EQ(errorsIn("2020-01,5\n2020-02,6\n\"Prices are rounded"), "");
}

TEST(Damage, IsNamed) {
  const auto expectError = [](const std::string& text, Text words) {
    EXPECT_NE(readTable(text).errors.at(0).message.find(words), Text::npos) << words;
  };
  expectError("a;b\n5;6\n7;8\n\nMore\nc;d;e\n5;6;7\n7;8;9\n", "second table");
  expectError("a,b\n5,6\n7,8\n\nc;d;e\n5;6;7\n7;8;9\n", "second table");
  expectError("2\n" + kRows + "2\n" + kRows, "second table");
}

TEST(Dates, WithDotsHaveTheDayFirstInATie) {
  EXPECT_TRUE(summaryIn("Datum;a\n02.01.2020;4\n03.02.2020;6").starts_with("1 month, Jan 2020 ·"));
}

TEST(Years, MayEndInTheMonthOfTheSale) {
  EXPECT_EQ(pricesIn("Date,a\n2019-11,1\n2019-12,2\n2020-01,3", {.to = "2020"}), (Prices{1, 2, 3}));
}

TEST(MissingMonths, NameTheStartAfterThem) {
  const Text text = "Date,a\n2019-03,1\n2019-06,2\n2019-09,3\n2019-10,4\n2019-11,5";
  EXPECT_EQ(readTable(text).earliestStart, "2019-09");
  EXPECT_TRUE(readTable(text).errors.at(0).message.ends_with("from Sep 2019 on (from 2019-09)."));
  EXPECT_EQ(pricesIn(text, {.from = "2019-09"}), (Prices{3, 4, 5}));
  EXPECT_EQ(readTable("Date,a\n2019-03,1\n2019-04,2\n2019-09,3").earliestStart, "");
}

TEST(History, ThatBeginsMonthlyIsDailyBesideALaterFile) {
  const std::string days = "2021-01-04,1\n2021-01-20,2\n2021-02-01,3\n2021-02-19,4\n";
  EXPECT_EQ(pricesIn("==> gold <==\nDate,Close\n" + monthly(Names(12, "1")) + days +
                     "==> oats <==\nDate,Close\n" + days),
            (Prices{1, 1, 3, 3, 4, 4}));
}

}  // namespace
}  // namespace hyperinvest
