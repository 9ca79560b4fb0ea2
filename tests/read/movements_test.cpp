#include <gtest/gtest.h>

#include <cmath>
#include <functional>

#include "core/wording.h"
#include "reading.h"

namespace hyperinvest {
namespace {

using Figure = std::function<double(int)>;

// It falls in about half of the months.
double price(int month) { return 100 + (12 * std::sin(month * 2.3)); }

Figure growing(double first, double gain) {
  return [=](int month) { return first * std::pow(1 + gain, month); };
}

Figure againstPrice(double gain) {
  return [=](int month) { return price(month) * growing(9, gain)(month); };
}

// A figure of 0 is a gap.
Names rowsOf(int months, const Figure& figure, const Figure& beside = price) {
  Names rows;
  for (int month = 0; month < months; ++month) {
    const std::string cell = figure(month) > 0 ? std::to_string(figure(month)) : "";
    rows.push_back(std::to_string(beside(month)) + ',' + cell);
  }
  return rows;
}

std::string seenIn(Text text) {
  const Diagnostics errors = readTable(text).errors;
  return errors.empty() ? "" : errors[0].message.substr(0, errors[0].message.find(". Some"));
}

std::string seenIn(const Names& rows) { return seenIn("Date,a,b\n" + monthly(rows)); }

TEST(Figures, ThatRepeatAreAskedAbout) {
  const Text same = R"("b" is the same month after month)";
  EXPECT_EQ(seenIn(rowsOf(6, growing(200, 0))), same);
  EXPECT_EQ(seenIn(rowsOf(6, growing(4.95, 0))), same);
  EXPECT_EQ(seenIn(rowsOf(200, [](int month) { return 900 - (month / 4); })), same);
  EXPECT_EQ(seenIn(rowsOf(24, [](int month) { return 900 - (month / 2); })), "");
  EXPECT_EQ(seenIn(rowsOf(5, growing(200, 0))), "");
  EXPECT_EQ(seenIn(rowsOf(24, [](int month) { return month == 5 ? 0.87 : 1; })), "");
  for (const double cash : {1.0, 1.04, 19.0}) EXPECT_EQ(seenIn(rowsOf(24, growing(cash, 0))), "");
}

TEST(Figures, ThatStartFromNothingAreAskedAbout) {
  const auto pot = [](int month) { return 150.0 * (month - 2); };
  EXPECT_EQ(seenIn(rowsOf(8, pot)), R"("b" only rises at first, and soon triples)");
  EXPECT_EQ(seenIn(rowsOf(7, pot)), "");
  EXPECT_EQ(seenIn(rowsOf(11, [&](int month) { return month < 10 ? pot(month) : 900; })), "");
  EXPECT_EQ(seenIn(rowsOf(8, growing(100, 0.3))), "");
}

TEST(Figures, ThatOnlyClimbAreAskedAbout) {
  const Figure paidIn = growing(5000, 0.016);
  EXPECT_EQ(seenIn(rowsOf(12, paidIn)), R"("b" only rises)");
  EXPECT_EQ(seenIn(rowsOf(11, paidIn)), "");
  const auto dipping = [&](int month) { return paidIn(month) * (month == 9 ? 0.9 : 1); };
  EXPECT_EQ(seenIn(rowsOf(17, dipping)), R"("b" seldom falls)");
  EXPECT_EQ(seenIn(rowsOf(16, dipping)), "");
  const Figure moneyFund = growing(1000, 0.011);
  EXPECT_EQ(seenIn(rowsOf(40, moneyFund)), "");
  EXPECT_EQ(seenIn(rowsOf(40, [&](int month) { return month % 3 ? 0 : moneyFund(month); })), "");
}

TEST(Figures, ThatClimbAgainstOthersAreAskedAbout) {
  EXPECT_EQ(seenIn(rowsOf(60, againstPrice(0.006))), R"("b" divided by "a" climbs)");
  EXPECT_EQ(seenIn(rowsOf(60, againstPrice(0.004))), "");
  EXPECT_EQ(seenIn(rowsOf(60, growing(1000, 0.006), growing(1, 0))), "");
  const auto cash = [](int month) { return month % 7 == 3 ? 0.999 : 1; };
  EXPECT_EQ(seenIn(rowsOf(60, growing(1000, 0.006), cash)), "");
}

TEST(Figures, ThatMirrorOthersAreAskedAbout) {
  EXPECT_EQ(seenIn(rowsOf(6, [](int month) { return 500 / price(month); })),
            R"("a" times "b" hardly changes)");
  EXPECT_EQ(seenIn(rowsOf(24, [](int month) { return 1 / price(month); })), "");
  EXPECT_EQ(seenIn(rowsOf(24, growing(1000, 0.001), growing(1, 0))), "");
}

TEST(Figures, AreTheFirstOfEachMonthAndOfOneSymbol) {
  std::string days = "Date,a,b\n";
  std::string symbols = "Date,Symbol,a,b\n";
  for (int month = 0; month < 6; ++month) {
    const std::string date = isoMonth((2020 * 12) + month);
    const std::string figure = std::to_string(price(month));
    days += fill("{}-20,5,{}\n{}-10,{},200\n{}-01,,\n", {date, figure, date, figure, date});
    symbols += fill("{},A,{},200\n{},B,5,{}\n", {date, figure, date, figure});
  }
  for (const Text text : {days, symbols})
    EXPECT_EQ(seenIn(text), R"("b" is the same month after month)");
}

TEST(Figures, WithoutDatesNeedAHeaderAndDecimals) {
  const std::string rows = repeated("5.5,200\n6.5,200\n", 4);
  EXPECT_EQ(errorsIn("a,b\n" + rows), "one-security@1:1");
  EXPECT_EQ(errorsIn(rows), "");
  EXPECT_EQ(errorsIn("a,b\n" + repeated("5,200\n6,200\n", 4)), "");
  EXPECT_EQ(errorsIn("a,b\n" + rows + "1,2,3\n" + rows), "row-width@10:1");
  EXPECT_EQ(errorsIn("Year,Price,b\n2004,1.5,2\n2005,1.5,2"), "bad-label@2:1");
}

TEST(Figures, AreJudgedInUpToFortyColumns) {
  for (const int width : {40, 41}) {
    const std::string text = monthly(Names(6, "200" + repeated(",200", width - 1)));
    EXPECT_EQ(errorsIn(text), width == 40 ? "one-security@1:1" : "");
  }
}

}  // namespace
}  // namespace hyperinvest
