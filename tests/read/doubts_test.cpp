#include <gtest/gtest.h>

#include "core/wording.h"
#include "reading.h"

namespace hyperinvest {
namespace {

// A price, what is held, and the two multiplied; and prices that have nothing to do with those.
const Names kLedger = {"50,10,500,7", "40,22,880,9", "44,33,1452,8", "55,41,2255,6"};
const Names kUnrelated = {"50,10,300,7", "40,22,310,9", "44,33,290,8", "55,41,320,6"};

std::string under(Text header, const Names& rows = kUnrelated) {
  return fill("Date,{}\n{}", {header, monthly(rows)});
}

Names offersThat(bool Offer::* flag, Text text) {
  Names names;
  for (const Offer& each : readTable(text).offers) {
    if (each.*flag) names.push_back(each.name);
  }
  return names;
}

void expectQuestion(Text text, Text seen, const Names& likely) {
  const Diagnostics errors = readTable(text).errors;
  ASSERT_EQ(placesOf(errors), "one-security@1:1") << text;
  EXPECT_NE(errors[0].message.find(seen), Text::npos) << errors[0].message;
  EXPECT_EQ(offersThat(&Offer::isLikelyPrice, text), likely) << text;
}

TEST(Doubt, OfAWordForAPriceBesideOtherHeadings) {
  for (const std::string word :
       {"Price", "NAV", "Unit price", "Kurs (EUR)", "PREÇO", "基準価額（円）"})
    expectQuestion(under("a," + word + ",b,c"), "is a word for a price", {word});
  expectQuestion(under("A,A\n,Price,Value", {"5,50", "6,120"}), "is a word for a price", {"A"});
  for (const Text header :
       {"Gold price,S&P 500,US Close,UK Close", "Price,CPI,Units,Volume", "Close,Close.1,Kurs,Prix",
        "Price.Gold,Oil,a,b", "Close,Close,Adj Close,Open\nTicker,A,B,C,C"})
    EXPECT_EQ(errorsIn(under(header)), "") << header;
}

TEST(Doubt, OfAColumnThatIsTwoOthersMultiplied) {
  expectQuestion(under("Fund,Held,Worth,Tin", kLedger), R"("Worth" is "Fund" times "Held")", {});
  expectQuestion(under("Fund,Units,Worth,Tin", kLedger), "times", {"Fund"});
  expectQuestion(under("Fund,Held,Balance,Tin", kLedger), "times", {});
  EXPECT_EQ(productsIn(under("VOO,Units,Balance,BND", kLedger)), (Names{"VOO", "BND"}));
  EXPECT_EQ(errorsIn(under("a,b,c,d", {kLedger.begin() + 1, kLedger.end()})), "");
  EXPECT_EQ(errorsIn(under("Cash,Fund,ETF", {"1,5,5", "0.99,6,6", "1,8,8", "1.01,7,7"})), "");
}

TEST(Doubt, OfAMultiplicationThatFewRowsHold) {
  Names rows(300, "50,,");
  for (size_t row = 7; row < rows.size(); row += 21) rows[row] = "50,10,502";
  expectQuestion(under("Fund,Held,Worth", rows), "times", {});
}

TEST(Doubt, OfAnOpenAHighAndALowThatThePricesDoNotConfirm) {
  expectQuestion(under("Erster,Hoch,Tief (€),Letzter"), "an open, a high or a low", {"Letzter"});
  EXPECT_EQ(errorsIn(under("Hoch,Tief,a,b")), "");
  EXPECT_EQ(errorsIn(under("High Yield,Low Volatility,Open Text,a")), "");
}

TEST(Doubt, OfAHeadingInAnotherEncoding) {
  for (const Text header : {"ƒŽ‘ŽY‘Šz,a,b,c", "a,b,c,×èñòûå àêòèâû"})
    expectQuestion(under(header), "CSV UTF-8", {});
  EXPECT_EQ(errorsIn(under("Blé,Açúcar,Café (€),Цена\u00a0«\u00a0Été\u00a0»")), "");
  EXPECT_EQ(errorsIn(under("×èñòûå", {"5", "6"})), "");
  EXPECT_EQ(pricesIn(under("Šî\u008f€‰¿,a", {"5,1", "6,2"}), {Names{"Šî€‰¿"}}), (Prices{5, 6}));
}

TEST(Doubt, OffersTheHeadingsThatMentionAPrice) {
  expectQuestion(under("USD Spent,BTC Price,BTC Bought,Tin", kLedger), "times", {"BTC Price"});
  expectQuestion(under("Gold,Quantity,Total price,Tin", kLedger), "times", {"Gold"});
  const Names rows = {"50,7,200", "40,9,200", "44,8,200", "55,6,200", "48,9,200", "51,7,200"};
  expectQuestion(under("Kurs EM,UnitPrice A,Purchase price", rows), "the same",
                 {"Kurs EM", "UnitPrice A"});
  expectQuestion(under("a,b,Deposit", rows), "the same", {});
}

TEST(Doubt, SaysWhoseAPriceIs) {
  for (const Text header : {"ACME,,KILN,", "ACME,ACME,KILN,KILN"}) {
    const std::string text = fill(",{}\n{}", {header, under("Price,Value,Price,Value")});
    EXPECT_EQ(offersIn(text), (Names{"ACME Price", "ACME Value", "KILN Price", "KILN Value"}));
    EXPECT_EQ(offersThat(&Offer::isLikelyPrice, text), (Names{"ACME Price", "KILN Price"}));
    EXPECT_NE(readTable(text).errors.at(0).message.find("KILN Value"), Text::npos);
  }
  EXPECT_EQ(productsIn(",a,b,c,d\n" + under("Price,Price,Price,Price")),
            (Names{"a", "b", "c", "d"}));
}

TEST(Doubt, DropsNothingAndObeysAnyChoice) {
  const std::string text = under("Price,Held,Value,Volume", kLedger);
  EXPECT_EQ(offersThat(&Offer::inQuestion, text), (Names{"Price", "Held", "Value"}));
  EXPECT_EQ(readTable(text).usualProducts(), 3U);
  EXPECT_EQ(errorsIn(text, {Names{"Price", "Held", "Value"}}), "");
  EXPECT_EQ(pricesIn(text, {Names{"Held"}}), (Prices{10, 22, 33, 41}));
}

TEST(Doubt, IsOfOneDatedPartsColumns) {
  EXPECT_EQ(errorsIn("Price,Value\n5,50\n6,120"), "");
  const std::string tin = "==> tin <==\n" + under("Price", {"5", "6"});
  EXPECT_EQ(errorsIn(tin + "==> b <==\n" + under("Oats", {"5", "6"})), "");
  EXPECT_EQ(offersThat(&Offer::inPlay, tin + "==> b <==\n" + under("NAV,a,b,c")), Names{"tin"});
  const std::string symbols = monthly({"A,5,50", "A,6,120"}) + monthly({"B,2,8", "B,3,24"});
  expectQuestion("Date,Symbol,Price,Value\n" + symbols, "Value", {"A Price", "B Price"});
  EXPECT_EQ(errorsIn("Date,Symbol,Price,Volume\n" + symbols), "");
}

}  // namespace
}  // namespace hyperinvest
