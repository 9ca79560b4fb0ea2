#include <gtest/gtest.h>

#include "answer.h"
#include "core/wording.h"
#include "reading.h"

namespace hyperinvest {
namespace {

std::string files(Text first, Text second) {
  return fill("==> gold.csv <==\nDate,{}\n{}==> more.csv <==\nDate,{}\n{}",
              {first, monthly({"9,60,40", "8,62,41"}), second, monthly({"1,3", "2,4"})});
}

TEST(Names, OfAFileMeanItsFirstPrice) {
  for (const Text header : {"SPY,Gold (USD),Gold (GBP)", "GBP Bonds,USD Bonds,Tin",
                            "Volume (USD),Rate %,Change", "AUM,Tin,Rye", "Volume,Tin,CPI"})
    EXPECT_EQ(pricesIn(files(header, "a,b"), {Names{"gold"}}), (Prices{60, 62})) << header;
}

TEST(Names, StayWithAColumnThatTakesItsFilesName) {
  const std::string text = files("CPI,Price,GDP", "Price,Volume");
  EXPECT_EQ(productsIn(text), (Names{"gold", "more"}));
  EXPECT_EQ(pricesIn(text, {Names{"Price"}}), (Prices{60, 62}));
}

TEST(Names, ThatClashAreToldApartByTheirSpelling) {
  const std::string text = files("CPI,Price,GDP", "Gold,Tin");
  EXPECT_EQ(productsIn(text), (Names{"gold", "more Gold", "Tin"}));
  EXPECT_EQ(pricesIn(text, {Names{"gold"}}), (Prices{60, 62}));
  EXPECT_EQ(pricesIn(text, {Names{"Gold"}}), (Prices{1, 2}));
  EXPECT_EQ(productsIn(files("CPI,Price,GDP", "gold,tin")),
            (Names{"gold Price", "more gold", "tin"}));
}

TEST(Names, InAPlanAreThoseOfAnOptionThatFitOneProductInPlay) {
  const std::string text = files("Open,Close,Volume", "Open,Close");
  const auto errorsOf = [&](Text plan, const ReadOptions& options = {}) {
    return placesOf(checkPlan(answerTo(text, {options}), plan).errors);
  };
  EXPECT_EQ(errorsOf("gold Close 1"), "");
  EXPECT_EQ(errorsOf("close"), "unknown-product@1:1");
  EXPECT_EQ(errorsOf("close", {Names{"more"}}), "");
  EXPECT_EQ(errorsOf("Volume 1"), "unknown-product@1:1");
}

}  // namespace
}  // namespace hyperinvest
