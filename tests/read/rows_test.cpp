#include <gtest/gtest.h>

#include "answer.h"
#include "read/files.h"
#include "reading.h"

namespace hyperinvest {
namespace {

TEST(Count, MayBePaddedUnderAHeader) {
  EXPECT_EQ(pricesIn("a,b\n1,\n5,6\n7,8"), (Prices{5, 6, 7, 8}));
}

TEST(Count, MustAgreeWithTheRows) {
  EXPECT_EQ(errorsIn("3\n" + kRows), "count-mismatch@1:1");
  EXPECT_EQ(errorsIn("99999999999999999999\n" + kRows), "count-mismatch@1:1");
  EXPECT_EQ(errorsIn("-2\n" + kRows), "bad-count@1:1");
  EXPECT_EQ(errorsIn("3\n" + kRows + "1 2 - 4 5"), "bad-price@5:5");
}

TEST(Rows, WithATypoAreErrorsEvenAtTheEnds) {
  EXPECT_EQ(errorsIn("3 4 x 6 7\n" + kRows), "bad-price@1:5");
  EXPECT_TRUE(errorsIn("l g b 6 z\n" + kRows).starts_with("bad-price@1:1"));
  EXPECT_TRUE(errorsIn(kRows + "7 g b g 8").starts_with("bad-price@4:3"));
  EXPECT_EQ(errorsIn("3 4 6 7\n" + kRows), "row-width@1:1");
  EXPECT_EQ(errorsIn(kRows + "1 2 3 4 5 6\n" + kRows), "row-width@4:1");
  EXPECT_EQ(errorsIn(kRows + "page two\n" + kRows), "text-between-rows@4:1");
}

TEST(Rows, ThatOnlyResembleTextAreErrorsToo) {
  EXPECT_EQ(errorsIn("4l.2,1500.1\n42.5,1510.2\n43.5,1520.3"), "bad-price@1:1");
  EXPECT_EQ(errorsIn("Gold\n1400\n1450\n15OO"), "bad-price@4:1");
  EXPECT_EQ(errorsIn("Date,a,b\n2020-01,5,8\n2020-02,6,7\n2020-03;9;9"), "row-width@4:1");
  EXPECT_EQ(errorsIn("9,9,9,9,9\n" + kRows + "9,9,9,9,9"), "row-width@1:1 row-width@5:1");
}

TEST(Rows, MayComeFromAProgram) {
  EXPECT_EQ(pricesIn("[[3, 2, 5, 2, 8],\n [8, 8, 7, 4, 2],\n [7, 9, 6, 9, 8]]"), kPrices);
}

TEST(Rows, ThatSumUpAreSkipped) {
  EXPECT_EQ(pricesIn("Date,a\n2020-01,5\n2020-02,6\nAverage,5.5\nSkew,1"), (Prices{5, 6}));
  EXPECT_EQ(pricesIn("Date,a\n2020-01,5\n2020-02,6\nTotal,11\nAverage price,5.5\nSource: us"),
            (Prices{5, 6}));
}

TEST(Rows, SplitByBlankLinesInSomePlacesGetANote) {
  EXPECT_EQ(notesOn(kRows + '\n' + kRows), "blank-rows@5:1");
  EXPECT_EQ(notesOn("3 2 5 2 8\n\n8 8 7 4 2\n\n7 9 6 9 8\n\n"), "");
}

TEST(Gaps, GetOneNoteOfEachKind) {
  const Text text = "a,b,c\n5,NA,1\n1,,2\n7,8,-";
  EXPECT_EQ(pricesIn(text), (Prices{5, kGap, 1, kGap, 7, 8}));
  EXPECT_EQ(notesOn(text), "gaps@2:1 no-buy-back@4:1");
}

TEST(Text, ThatHoldsNoTableIsRefused) {
  EXPECT_EQ(errorsIn(""), "no-prices@1:1");
  EXPECT_EQ(errorsIn("Please find the prices attached."), "no-prices@1:1");
  EXPECT_EQ(errorsIn("3 4 5 6 7"), "too-few-rows@1:1");
  EXPECT_EQ(errorsIn("%PDF-1.7\n1 2\n3 4"), "binary@1:1");
  EXPECT_EQ(errorsIn(std::string(kMaxTextBytes + 1, '1')), "too-large@1:1");
  EXPECT_EQ(readTable(repeated("1 2 x 4 5\n1 2 3 4 5\n", 50)).errors.size(), kMaxErrors);
}

TEST(Answer, IsRefusedWithoutALegalPlanOrAnExactTotal) {
  const Text blocked = "a,b\n5,\n5,5\n,5\n5,5";
  EXPECT_EQ(placesOf(answerTo(blocked).errors), "no-legal-plan@4:1");
  const Text vast = "a,b\n1e-9,1\n1e12,1";
  EXPECT_EQ(placesOf(answerTo(vast).errors), "total-too-large@3:1");
}

}  // namespace
}  // namespace hyperinvest
