#include "read/sheet/layout/layout.h"

#include <gtest/gtest.h>

#include "reading.h"

namespace hyperinvest {
namespace {

TEST(Header, NamesTheProducts) {
  EXPECT_EQ(productsIn("MAR,IBM,JAN\n5,6,7\n7,8,9"), (Names{"MAR", "IBM", "JAN"}));
  EXPECT_EQ(productsIn("Title,,\n,Tea,\"Oil, \"\"B\"\"\"\n,(kg),(bbl)\n2020-01,1,2\n2020-02,3,4"),
            (Names{"Tea", "Oil, \"B\""}));
  EXPECT_EQ(productsIn("Date,7203,6758\n2020-01,1,2\n2020-02,3,4"), (Names{"7203", "6758"}));
  EXPECT_EQ(productsIn("Month 7203 6758\n1 5 2\n2 3 4"), (Names{"7203", "6758"}));
  EXPECT_EQ(productsIn("Date     Index fund  Tea\n2020-01  1  2\n2020-02  3  4"),
            (Names{"Index fund", "Tea"}));
  EXPECT_EQ(productsIn("   a  b\n0  5  2\n1  3  4"), (Names{"a", "b"}));
  EXPECT_EQ(productsIn("Tea,tea,Tea\n5,1,2\n3,4,5"), (Names{"Tea", "tea (2)", "Tea (3)"}));
}

TEST(Header, IsNoLineOfMetadata) {
  EXPECT_EQ(productsIn("As of,2020-03-01\nDate,a\n2020-01,5\n2020-02,6"), Names{"a"});
  EXPECT_EQ(productsIn("Rows,2\nDate,a,b\n2020-01,1,2\n2020-02,3,4"), (Names{"a", "b"}));
}

TEST(Header, IsToldFromATitle) {
  EXPECT_EQ(productsIn("Here is my test input\n1\n1 2 3 4 5\n2 3 4 5 6").at(0), "oil");
  EXPECT_EQ(productsIn("gold silver steel shares oil\n1\n1 2 3 4 5\n2 3 4 5 6").at(0), "gold");
  for (const Text text : {"January 2023,,\nDate,a,b\n2020-01,5,6\n2020-02,7,8",
                          "Year Month a b\n2020 Jan 5 6\n2020 Feb 7 8",
                          "  a  b\nDate\n2020-01  5  6\n2020-02  7  8"}) {
    EXPECT_EQ(productsIn(text), (Names{"a", "b"})) << text;
  }
  EXPECT_EQ(productsIn(",0,1\n0,5,6\n1,7,8"), (Names{"0", "1"}));
  EXPECT_EQ(productsIn(",7203,6758\n2020-01,5,6\n2020-02,7,8"), (Names{"7203", "6758"}));
  EXPECT_EQ(productsIn("Date,DAY,NO\n2020-01,5.5,6.5\n2020-02,7,8"), (Names{"DAY", "NO"}));
}

TEST(Header, MayBeMissing) {
  EXPECT_EQ(productsIn("1 2 3 4 5\n2 2 3 4 5"),
            (Names{"oil", "shares", "steel", "silver", "gold"}));
  EXPECT_EQ(productsIn("5 6\n7 8"), (Names{"product 1", "product 2"}));
}

TEST(Header, OfAnotherWidthIsRefused) {
  EXPECT_EQ(errorsIn("Oil,Gold\n41.88,1,061.47\n42.10,1,520.10"), "header-width@1:1");
  EXPECT_EQ(errorsIn("Date,Tea\n2020-01,1,5\n2020-02,2,5"), "header-width@1:1");
}

TEST(Labels, AreNeverProducts) {
  EXPECT_EQ(pricesIn("2019,11,5\n2019,12,6\n2020,1,7"), (Prices{5, 6, 7}));
  for (const Text text :
       {"a,when,b\n5,2020-01,6\n7,2020-02,8", "Year,Month,a,b\n2019,12,5,6\n2020,1,7,8",
        "Day,Month,Year,a,b\n1,Dec,2019,5,6\n1,Jan,2020,7,8",
        ",Date,a,b\n41,2020-02,7,8\n40,2020-01,5,6", "0,5,6\n1,7,8",
        "20200131 170000,5,6\n20200228 170000,7,8", "2020,Jan,5,6\n2020,Feb,7,8",
        "No,Date,Quarter,a,b\n2,2020-04,2,7,8\n1,2020-03,1,5,6",
        "Date,a,Date,b\n2020-01,5,2020-01,6\n2020-02,7,2020-02,8", "When,a,b\n02/20,7,8\n01/20,5,6",
        "Since,Date,a,b\n1999-01,2020-01,5,6\n1999-01,2020-02,7,8",
        "Date,a,b\n,-,-\n2020-01,5,6\n2020-02,7,8", "Month 1 5 6\nMonth 2 7 8",
        "Month,a,b\nDec,5,6\nJan,7,8", "Month,a,b\n1,5,6\nBuy-back,7,8",
        "Date,a,b\n2020-01,5,6\nbuy back,7,8", ",,\n,Date,a,b\n,202001,5,6\n,202002,7,8"}) {
    EXPECT_EQ(pricesIn(text), (Prices{5, 6, 7, 8})) << text;
  }
}

TEST(Labels, MustKeepTheirKindAndOrder) {
  EXPECT_EQ(errorsIn("Date,a\n20-01-01,5\n20-02-01,6\n21-01-01,7"), "bad-label@3:1");
  EXPECT_EQ(errorsIn("Date,a\n2019,5\n2020,6"), "bad-label@2:1 bad-label@3:1");
  EXPECT_EQ(errorsIn("Date,a\n2020-01,5\n2020-02,6\n2020-13,7"), "bad-label@4:1");
  EXPECT_EQ(errorsIn("Date,a,b\n2020-01,5,5\n2020-02,6,6\n,11,11"), "bad-label@4:1");
  EXPECT_EQ(errorsIn("Date,a,b\n2020-01,5,5\n2020-02,6,6\n2020-O3,x,7"),
            "bad-label@4:1 bad-price@4:9");
  EXPECT_EQ(errorsIn("Month,a\nJan,5\nFeb,6\nApr,7"), "label-order@4:1");
  EXPECT_EQ(errorsIn("1,5\n2,5\n3,5\n4,5\n6,5\n7,5"), "label-order@5:1");
}

TEST(Columns, WithoutPricesAreLeftOut) {
  const Text text = "Date,Unit,a,b,\n2020-01,USD,5,,\n2020-02,USD,6,,";
  EXPECT_EQ(productsIn(text), Names{"a"});
  EXPECT_EQ(notesOn(text), "no-price-column@1:6");
}

TEST(Columns, MayComeOnSaleLate) {
  EXPECT_EQ(productsIn(repeated("5,6,\n", 40) + "5,6,7\n5,6,7").size(), 3U);
}

TEST(Columns, AreLimited) {
  EXPECT_EQ(productsIn(repeated(repeated("5 ", 1000) + '\n', 2)).size(), 1000U);
  EXPECT_EQ(errorsIn(repeated(repeated("5 ", 1001) + '\n', 2)), "too-many-products@1:1");
}

TEST(Shapes, WithMonthsAcrossAreRefused) {
  for (const Text text :
       {"Date,2020-01,2020-02\na,1,2\nb,3,4", ",Jan,Feb,Mar\na,1,2,3\nb,3,4,5",
        "2020-01,2020-02\n1,2\n3,4", "gen,feb,mar\n1,2,3\n4,5,6", "Dec,Nov\n1,2\n3,4",
        "Mar,Jun,Sep\n1,2,3\n4,5,6", "Dec,Sep\n1,2\n3,4", ",Jan,Jul\na,1,2\nb,3,4",
        "Product,1,2,3\na,4,5,6\nb,7,8,9", "Product,202001,202002,202003\na,4,5,6\nb,7,8,9",
        "Id,Rank,Name,2020-01-31,2020-02-29,2020-03-31\n71,0,a,,5,6\n72,1,b,7,8,9",
        "Id,Name,202001,202002,202003\n71,a,4,5,6\n72,b,7,8,9",
        "Year,Jan,Feb,Mar,Total\n2019,4,5,6,15\n2020,7,8,9,24"}) {
    EXPECT_EQ(errorsIn(text), "months-across@1:1") << text;
  }
  EXPECT_EQ(errorsIn(repeated("5 2 3 4 5 6 7\n", 5)), "months-across@1:1");
}

}  // namespace
}  // namespace hyperinvest
