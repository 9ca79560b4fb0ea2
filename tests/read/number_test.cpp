#include "read/cell/number.h"

#include <gtest/gtest.h>

#include "reading.h"

namespace hyperinvest {
namespace {

using enum DecimalMark;

TEST(Numbers, AreReadWithADecimalPoint) {
  for (const Text cell :
       {"1234.5", "1,234.50", "$1,234.5", "US$ 1 234.5", "1'234.5 CHF", "+1.2345e3", "12345E-1",
        "１２３４．５", "1\u202f234.5", "12\u200b34.5", "1234.500000000000000000000"}) {
    EXPECT_EQ(readingsOf(cell).withPoint, 1234.5) << cell;
  }
  EXPECT_EQ(readingsOf("1,23,456").withPoint, 123456);
  EXPECT_EQ(readingsOf(".5").withPoint, 0.5);
  EXPECT_EQ(readingsOf("0.000000001").withPoint, kMinPrice);
}

TEST(Numbers, AreReadWithADecimalComma) {
  for (const Text cell : {"1234,5", "1.234,50 €", "1 234,5", "1,2345E+03"}) {
    EXPECT_EQ(readingsOf(cell).withComma, 1234.5) << cell;
  }
}

TEST(Numbers, MayHaveTheSignOrCodeOfAnyCurrency) {
  for (const Text cell :
       {"5 CAD", "DKK5", "Rs. 5", "Rs.5", "5円", "5 kr.", "HK$5", "500p", "500 GBX"})
    EXPECT_EQ(readingsOf(cell).withPoint, 5) << cell;
  for (const Text cell : {"p5", "5 p", "5 BTC", "5 Euro", "5 usd"})
    EXPECT_FALSE(readingsOf(cell).withPoint) << cell;
}

TEST(Numbers, KeepTheirSign) {
  for (const Text cell : {"-5", "−5", "-$5", "$-5", "(5)", "5-"})
    EXPECT_EQ(readingsOf(cell).withPoint, -5) << cell;
}

TEST(Numbers, AreNotReadFromOtherText) {
  for (const Text cell : {"", "$", ".", "1,23", "0,123", "1,2345", "1234,567", "1.2.3", "5%", "1e",
                          "0x10", "inf", "5 kg", "1 2", "()"}) {
    EXPECT_FALSE(readingsOf(cell).withPoint) << cell;
  }
}

TEST(Gaps, HaveManySpellings) {
  for (const Text cell : {"", "NA", "#N/A", "null", "NaN", "-", "…", "...", "$ -"})
    EXPECT_TRUE(isGap(cell)) << cell;
  for (const Text cell : {"0", "x", "#DIV/0!", "na|n/a"}) EXPECT_FALSE(isGap(cell)) << cell;
}

TEST(DecimalMark, IsDecidedOnceForTheTable) {
  EXPECT_EQ(pricesIn("a;b\n1.205;2\n3;4,5"), (Prices{1205, 2, 3, 4.5}));
  EXPECT_EQ(pricesIn("a;b\n1.205;2\n3;0.125"), (Prices{1.205, 2, 3, 0.125}));
  EXPECT_EQ(errorsIn("a;b\n1,5;2.5\n3.5;4.5"), "bad-price@2:1");
}

TEST(DecimalMark, IsAskedForWhenBothFit) {
  EXPECT_EQ(errorsIn("a;b\n7;1.205\n3;4"), "ambiguous-decimal@2:3");
  EXPECT_EQ(pricesIn("a;b\n7;1.205\n3;4", {.decimal = kComma}), (Prices{7, 1205, 3, 4}));
  EXPECT_EQ(pricesIn("a,b\n1.205,\"1,205\"\n3,4"), (Prices{1.205, 1205, 3, 4}));
}

TEST(Prices, MustLieWithinTheLimits) {
  EXPECT_EQ(errorsIn("a,b\n1,0\n-1,1e13\n1e-10,1e999\n1e-9,1e12"),
            "bad-price@2:3 bad-price@3:1 bad-price@3:4 bad-price@4:1 bad-price@4:7");
}

}  // namespace
}  // namespace hyperinvest
