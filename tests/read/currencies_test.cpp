#include <gtest/gtest.h>

#include "core/wording.h"
#include "reading.h"

namespace hyperinvest {
namespace {

// The first column is one and a half times the second, as dollars are to pounds.
std::string under(Text header) {
  const size_t width = std::ranges::count(header.substr(0, header.find('\n')), ',') + 1;
  const std::string more = repeated(",9", static_cast<int>(width) - 2);
  return fill("Date,{}\n{}", {header, monthly({"60,40" + more, "62,41" + more})});
}

Names currenciesIn(Text text) {
  Names currencies;
  for (const Offer& each : readTable(text).offers) currencies.push_back(each.currency);
  return currencies;
}

TEST(Currency, IsTheLastThatAHeadingNames) {
  for (const auto& [heading, currency] :
       std::vector<std::pair<std::string, std::string>>{{"Tin ($)", "USD"},
                                                        {"Tin US$/t", "USD"},
                                                        {"Tin£", "GBP"},
                                                        {"Tin (GBp)", "GBP"},
                                                        {"Tin GBX", "GBP"},
                                                        {"Tin (EUR/t)", "EUR"},
                                                        {"Tin in euros", "EUR"},
                                                        {"tin_dkk", "DKK"},
                                                        {"priceUsd", "USD"},
                                                        {"錫（円）", "JPY"},
                                                        {"Tin (C$)", "CAD"},
                                                        {"Tin (CAD $)", "CAD"},
                                                        {"USD Bonds (CHF)", "CHF"},
                                                        {"World EUR Hedged (USD)", "USD"},
                                                        {"(€/t)", "EUR"},
                                                        {"Tea in USD per pound", "USD"},
                                                        {"Tea ($/pound)", "USD"},
                                                        {"7203 (JPY)", "JPY"},
                                                        {"0700 HKD", "HKD"},
                                                        {"Tin in dollars", "USD"},
                                                        {"Tin in Canadian dollars", "CAD"},
                                                        {"Tin (CAD dollars)", "CAD"},
                                                        {"Tin (pence)", "GBP"},
                                                        {"Tin in pound sterling", "GBP"},
                                                        {"Tin (CN¥)", "CNY"},
                                                        {"Tin (MX$)", "MXN"},
                                                        {"锡(元/吨)", "CNY"},
                                                        {"Олово (руб.)", "RUB"},
                                                        {"锡(美元)", ""},
                                                        {"국제 원유", ""},
                                                        {"100 JPY", ""},
                                                        {"US dollar", ""},
                                                        {"Dollar Tree", ""},
                                                        {"Sterling Silver", ""},
                                                        {"Coffee per pound", ""},
                                                        {"USD Bonds", ""},
                                                        {"Euro Stoxx 50", ""},
                                                        {"$SPX", ""},
                                                        {"EUR", ""},
                                                        {"EUR/USD", ""},
                                                        {"A$1=JPY", ""},
                                                        {"EUR to USD", ""},
                                                        {"Kroger (KR)", ""},
                                                        {"Bitcoin (BTC)", ""},
                                                        {"Europe", ""},
                                                        {"Sugar", ""}})
    EXPECT_EQ(currenciesIn(under(heading + ",b")), (Names{currency, ""})) << heading;
}

TEST(Currency, IsInTheFirstLineThatNamesOne) {
  EXPECT_EQ(currenciesIn(under("Tin,Oats\n,USD,EUR")), (Names{"USD", "EUR"}));
  EXPECT_EQ(currenciesIn(under("Tin,Gas\n,($/t),($/mmbtu)\n,TIN,NGAS_EUR")), (Names{"USD", "USD"}));
  EXPECT_EQ(currenciesIn(under("Close,Close\nTicker,NOK,SAR")), (Names{"", ""}));
}

TEST(Currency, IsElseTheSignInTheFirstPrice) {
  EXPECT_EQ(currenciesIn("Date,a (CAD),b,c,d\n" + monthly({"$5,,40p,Rs. 5", "$6,7 kr,£1,Rs 6"})),
            (Names{"CAD", "SEK", "GBP", "INR"}));
  for (const Text rows : {"2020-01 € 5 £ 6\n2020-02 € 7 £ 8", "2020-01 5 € 6 £\n2020-02 7 € 8 £"})
    EXPECT_EQ(currenciesIn(rows), (Names{"EUR", "GBP"})) << rows;
  EXPECT_EQ(
      currenciesIn("Symbol,Date,Close\nA,2020-01,$6\nA,2020-02,$6\nB,2020-01,£4\nB,2020-02,£4"),
      (Names{"USD", "GBP"}));
}

TEST(Currencies, OfOneThingLeaveTheDollarPrice) {
  const std::string text = "Date,GBP (AM),USD (AM),USD (PM),EURO (AM)\n" +
                           monthly({"40,60,61,50", "41,,63,51", "99,64,65,52", "43,66,67,53"});
  EXPECT_EQ(productsIn(text), Names{"USD (AM)"});
  EXPECT_EQ(notesOn(text), "other-currencies@1:6 gaps@3:1");
  EXPECT_TRUE(readTable(text).notes.at(0).message.starts_with(
      R"x(The prices are taken from "USD (AM)". Left out)x"));
  EXPECT_EQ(pricesIn(text, {.products = Names{"USD (PM)"}}), (Prices{61, 63, 65, 67}));
}

TEST(Currencies, AreSettledOnlyWhereNoProductIsLost) {
  for (const auto& [header, bought] : std::vector<std::pair<Text, Names>>{
           {"Gold ($),Gold (£)", {"Gold ($)"}},
           {"Gold USD,Gold GBP,Gold ETF,Tin ($)", {"Gold USD", "Gold ETF", "Tin ($)"}},
           {"金（USD）,金（GBP）,SPY,DAX", {"金（USD）", "SPY", "DAX"}},
           {"price_usd,Price_GBP,price_ars,price_eur", {"price_usd"}},
           {"USD Price,GBP Price", {"USD Price"}},
           {"USD/oz,GBP/oz", {"USD/oz"}},
           {"USD,Pound,Euro,Yen", {"USD"}},
           {"USD,GBP,SPY", {"USD", "SPY"}},
           {"USD,GBP,USD,Oil", {"USD", "USD (2)", "Oil"}},
           {"USD,GBP,BGN,EUR,JPY,CHF,CAD,Silver,Oil", {"USD", "Silver", "Oil"}},
           {"A$1=USD,A$1=GBP,A$1=JPY", {"A$1=USD"}},
           {"GBP,USD,EURO", {"GBP", "USD", "EURO"}},
           {"USD,EUR,EUR/USD,USD/JPY", {"USD", "EUR", "EUR/USD", "USD/JPY"}},
           {"USD Bonds,GBP Bonds", {"USD Bonds", "GBP Bonds"}},
           {"Kiln (GBX),Gilt (£)", {"Kiln (GBX)", "Gilt (£)"}}})
    EXPECT_EQ(productsIn(under(header)), bought) << header;
}

TEST(Currencies, ThatStillDifferAreAskedAbout) {
  for (const Text header :
       {"Acme ($),Kiln (£)", "Tin (USD/t),Oats (EUR/t)", "Acme (USD),Acme (GBP),Kiln (GBP)",
        "price_eur,price_usd", "Kiln (GBP),Kiln (USD)", "United States,Canada(CAD),India(INR)"})
    EXPECT_EQ(errorsIn(under(header)), "several-currencies@1:1") << header;
  for (const std::string& text :
       {"Date,Index USD,Index GBP\n" + monthly({"100,100", "110,105", "120,107"}),
        "Date,open (CNY),close (CNY),open (USD),close (USD)\n" + monthly({"7,14,1,2", "14,21,2,3"}),
        "Date,Symbol,Close\n" + monthly({"BTC-USD,6"}) + monthly({"BTC-GBP,4", "BTC-GBP,4"})})
    EXPECT_EQ(errorsIn(text), "several-currencies@1:1") << text;
  EXPECT_EQ(pricesIn(under("a USD,b GBP"), {Names{"a USD", "b GBP"}}), (Prices{60, 40, 62, 41}));
}

TEST(Currencies, OfDifferentThingsAreNeverTwins) {
  const std::string signs = monthly({"$60,£40", "$62,£41"});
  for (const std::string& text :
       {signs, "Date,Close,Close\nTicker,A,B\n" + signs, under("Price ($),Price (£)\n,Tin,Oats"),
        under("Close,Close\nTicker,A,B\nCurrency,USD,GBP"),
        std::string("Date  Acme $  Kiln £\n2020-01 60 40\n2020-02 62 41")})
    EXPECT_EQ(errorsIn(text), "several-currencies@1:1") << text;
}

TEST(Currency, OfAColumnOutranksThatOfASymbol) {
  const std::string rows =
      monthly({"A-USD,60,40", "A-USD,62,41"}) + monthly({"NOK,6,4", "NOK,7,5"});
  EXPECT_EQ(pricesIn("Date,Symbol,Price (USD),Price (GBP)\n" + rows), (Prices{60, 6, 62, 7}));
}

TEST(Currencies, AreComparedAcrossParts) {
  EXPECT_EQ(errorsIn("Date,a ($),Date,b (£)\n2020-01,5,2020-01,6\n2020-02,5,2020-02,7"),
            "several-currencies@1:12");
  const std::string files =
      fill("==> gold <==\n{}==> kiln <==\n{}", {under("USD,GBP"), under("Kiln (GBP),Volume")});
  EXPECT_EQ(errorsIn(files), "several-currencies@6:1");
  EXPECT_EQ(pricesIn(files, {Names{"GBP", "kiln"}}), (Prices{40, 60, 41, 62}));
}

TEST(Currency, OfATitleOrAFileCountsAsTheLastHeading) {
  const auto inFile = [](Text name, const std::string& table) {
    return currenciesIn(fill("==> {}.csv <==\n{}", {name, table}));
  };
  EXPECT_EQ(inFile("COIN-EUR", under("a,b (CHF)")), (Names{"EUR", "CHF"}));
  EXPECT_EQ(inFile("tin (CAD)", "Date,a\n" + monthly({"$5", "$6"})), Names{"CAD"});
  EXPECT_EQ(inFile("all-usd", "Date,a,b\n" + monthly({"$5,£4", "$6,£4"})), (Names{"USD", "GBP"}));
  EXPECT_EQ(inFile("SPDR Euro Stoxx 50", "Date,a\n" + monthly({"$5", "$6"})), Names{"USD"});
  for (const Text name : {"NOK", "EUR_USD Historical Data", "usd-bonds"})
    EXPECT_EQ(inFile(name, under("a,b")), (Names{"", ""})) << name;
  EXPECT_EQ(currenciesIn("Acme (USD),,Kiln (EUR),\nDate,Close,Date,Close\n" +
                         monthly({"5,2020-01,6", "6,2020-02,7"})),
            (Names{"USD", "EUR"}));
}

TEST(Currency, InAColumnOfItsOwnCountsAsTheSign) {
  EXPECT_EQ(currenciesIn("Date,Symbol,Close,Currency\n" + monthly({"A,$5,CAD", "A,$6,CAD"}) +
                         monthly({"B,,", "B,6,RON"})),
            (Names{"CAD", "RON"}));
  EXPECT_EQ(currenciesIn("Date,a,b,Currency,c,Currency\n" + monthly({"1,2,GBp,3,eur", "4,5,,6,"})),
            (Names{"GBP", "GBP", "EUR"}));
  EXPECT_EQ(currenciesIn("Date,Currency,a,Currency,b\n" + monthly({"USD,1,EUR,2", "USD,3,EUR,4"})),
            (Names{"USD", "EUR"}));
}

TEST(Currency, OfAWordOrAColumnHidesNoSignThatDiffers) {
  EXPECT_EQ(currenciesIn("Date,Asia Dollar Bond,b (Cdn dollars)\n" + monthly({"£4,C$5", "£5,C$6"})),
            (Names{"GBP", "CAD"}));
  EXPECT_EQ(currenciesIn("Date,a,b,Account currency\n" + monthly({"$7,£4,EUR", "$8,£5,EUR"})),
            (Names{"USD", "GBP"}));
  EXPECT_EQ(currenciesIn("Date,a,b,Account currency\n" + monthly({"$7,¥4,RON", "$8,¥5,RON"})),
            (Names{"USD", "JPY"}));
  EXPECT_EQ(
      currenciesIn("Date,a EUR (Acc),b USD (Acc),c CAD\n" + monthly({"$7,€4,$5", "$8,€5,$6"})),
      (Names{"USD", "EUR", "CAD"}));
}

TEST(Currency, OfThePricesOutranksThatOfAName) {
  const std::string fund = "World ETF USD (Acc)";
  for (const std::string& text :
       {fill("Date,{},b\n{}", {fund, monthly({"€5,€6", "€6,€7"})}),
        fill("Date,{},b,Currency\n{}", {fund, monthly({"5,6,EUR", "6,7,EUR"})}),
        "Date,a (USD),Currency,b,Currency\n" + monthly({"5,EUR,6,EUR", "6,EUR,7,EUR"}),
        "Date,Symbol,Price,Currency\n" + monthly({"A USD,5,EUR"}) + monthly({"B GBP,6,EUR"}),
        "Date,A USD (Acc),A GBP (Acc)\n" + monthly({"€60,€40", "€62,€41"}),
        "==> all-usd.csv <==\nDate,a,b\n" + monthly({"€5,€6", "€6,€7"}),
        under(fund + ",b\n,EUR,EUR"), under(fund + ",b\n,Kurs in EUR,Price (EUR)"),
        ",EUR,EUR\n" + under(fund + ",b"), under(fund + ",b\n,(€/unit),in EUR"),
        "Currency,EUR,EUR\n" + under(fund + ",b")})
    EXPECT_EQ(currenciesIn(text), (Names{"EUR", "EUR"})) << text;
  EXPECT_EQ(errorsIn(fill("Date,{},b\n{}", {fund, monthly({"€5,$6", "€6,$7"})})),
            "several-currencies@1:1");
}

TEST(Currency, OfANameOutranksASharedSign) {
  for (const std::string cell : {"$5", "5 kr", "￥5", "5¢", "5元"})
    EXPECT_EQ(currenciesIn("Date,a TWD\n" + monthly({cell, cell})), Names{"TWD"}) << cell;
  EXPECT_EQ(currenciesIn("Date,a CAD,b CAD\n" + monthly({"$5,US$5", "$6,US$6"})),
            (Names{"CAD", "USD"}));
  EXPECT_EQ(currenciesIn(under("a (CAD),b (AUD)\n,$/t,dollars")), (Names{"CAD", "AUD"}));
  EXPECT_EQ(currenciesIn("Date,a (CAD),Currency\n" + monthly({"5,$", "6,$"})), Names{"CAD"});
}

TEST(Currency, OfOneColumnForAllHidesNoUnitThatDiffers) {
  for (const Text header :
       {"Close,Close (EUR),Currency", "Close,Close EUR (ECB),Currency",
        "Tin (USD/t),Oats (EUR/t),Currency", "Tin,Oats,Account currency\n,USD,EUR,"}) {
    EXPECT_EQ(currenciesIn(fill("Date,{}\n{}", {header, monthly({"5,6,USD", "6,7,USD"})})),
              (Names{"USD", "EUR"}))
        << header;
  }
}

TEST(Currencies, OfOneThingAreNotHiddenByOneCellFormat) {
  const std::string rows = monthly({"£60,£40", "£62,£41"});
  EXPECT_EQ(productsIn("Date,Gold (USD),Gold (GBP)\n" + rows), Names{"Gold (USD)"});
  EXPECT_EQ(errorsIn("Date,Gold (EUR),Gold (GBP)\n" + rows), "several-currencies@1:1");
  EXPECT_EQ(currenciesIn("Date,USD,EUR\n" + rows), (Names{"GBP", "GBP"}));
}

TEST(Currencies, AboveTheNamesAreUnits) {
  const std::string text = "Currency,USD,GBP,USD\n" + under("Acme,Kiln,Loom");
  EXPECT_EQ(offersIn(text), (Names{"Acme", "Kiln", "Loom"}));
  EXPECT_EQ(currenciesIn(text), (Names{"USD", "GBP", "USD"}));
  EXPECT_EQ(productsIn("Currency,USD,EUR\n" + under(",")), (Names{"USD", "EUR"}));
  EXPECT_EQ(currenciesIn("Currency,US dollar,Euro\n" + under("USD,EUR")), (Names{"", ""}));
  EXPECT_EQ(productsIn(",USD,EUR\n" + under("Rate,Rate")), (Names{"USD", "EUR"}));
  EXPECT_EQ(currenciesIn(under("US dollar,Euro\n,USD,EUR")), (Names{"", ""}));
}

TEST(Currencies, AreTheProductsIfNothingElseIsNamed) {
  const auto table = [](Text header, const std::string& euro, const std::string& yen) {
    return fill("Date,Currency,{}\n{}{}", {header, monthly({"EUR," + euro, "EUR," + euro}),
                                           monthly({"JPY," + yen, "JPY," + yen})});
  };
  for (const Text header : {"Rate", "Close", "Kurs", "Exchange rate"})
    EXPECT_EQ(productsIn(table(header, "5", "6")), (Names{"EUR", "JPY"})) << header;
  for (const Text header : {"Gold", "Gold rate", "NAV"})
    EXPECT_EQ(errorsIn(table(header, "5", "6")), "several-currencies@1:1") << header;
  for (const std::string second : {"Acme,6", "Kiln,6"})
    EXPECT_EQ(errorsIn(table("Fund,Price", "Acme,5", second)), "several-currencies@1:1") << second;
}

TEST(Currency, InNoListGoesWithASharedSign) {
  const std::string row = "$500,CLP,kr 500,ISK,￥5,CNY,£5,EGP";
  EXPECT_EQ(currenciesIn("Date" + repeated(",a,Currency", 4) + '\n' + monthly({row, row})),
            (Names{"CLP", "ISK", "CNY", "GBP"}));
}

TEST(Currency, InNoListIsAskedAboutBesideTwins) {
  for (const Text header : {"Gold (USD),Gold ETF", "Gold (USD),Gold Ask", "Oil ($),Oil (WTI)",
                            "Index (USD),SPY Index", "USD,SPY"})
    EXPECT_EQ(errorsIn(under(header)), "") << header;
  for (const Text header :
       {"Gold (USD),Gold (GBP),Gold (RON)", "gold_usd,gold_eur,gold_ron", "Gold (USD),Gold (RON)",
        "gold_usd,gold_ron", "Gold,Gold\n,USD,RON", "Gold,Gold,Gold\n,USD,GBP,RON"}) {
    EXPECT_EQ(errorsIn(under(header)), "several-currencies@1:1") << header;
    EXPECT_EQ(currenciesIn(under(header)).back(), "RON") << header;
  }
  EXPECT_EQ(errorsIn(under("Close,Close,Close,Close\nTicker,NOK,SAR,SPY,QQQ")), "");
}

TEST(Signs, OfAnyLengthAreRead) {
  const std::string row = "Fr. 5,5元,CN¥5,MX$5,NT$5,5 Ft,5 TL,5원,5 руб.";
  EXPECT_EQ(currenciesIn(monthly({row, row})),
            (Names{"CHF", "CNY", "CNY", "MXN", "TWD", "HUF", "TRY", "KRW", "RUB"}));
}

TEST(Signs, InOneColumnMustAgree) {
  const auto column = [](const Names& cells) { return "Date,a\n" + monthly(cells); };
  EXPECT_EQ(pricesIn(column({"$1.5", "95¢", "US$2", "3"})), (Prices{1.5, 0.95, 2, 3}));
  EXPECT_EQ(pricesIn(column({"95p", "1.05", "£1.1", "99p"})), (Prices{0.95, 1.05, 1.1, 0.99}));
  EXPECT_EQ(errorsIn(column({"100", "$110", "€95", "€96"})), "bad-price@4:9");
  EXPECT_EQ(errorsIn("2020-01 $ 5\n2020-02 € 6\n2020-03 € 7"), "bad-price@2:11");
  EXPECT_EQ(pricesIn(column({"$110", "€95", "€96", "€97"}), {.from = "2020-03"}), (Prices{96, 97}));
  EXPECT_EQ(errorsIn(column({"C$5", "$6", "A$7"})), "bad-price@4:9");
  EXPECT_EQ(errorsIn("Date,a,Currency\n" + monthly({"110,USD", "95,EUR"})), "bad-price@3:9");
  for (const Names& rows :
       {Names{"5,GBP", "500,GBX"}, Names{"500,GBp", "5,GBP"}, Names{"$5,CAD", "$4,USD"}})
    EXPECT_EQ(errorsIn("Date,a,Currency\n" + monthly(rows)), "bad-price@3:9") << rows[1];
  for (const Names& rows : {Names{"500,GBp", "500,GBX"}, Names{"£5,GBP", "500p,GBX"}})
    EXPECT_EQ(errorsIn("Date,a,Currency\n" + monthly(rows)), "") << rows[1];
  EXPECT_EQ(errorsIn(column({"450¢", "452", "455"})), "bad-price@2:9");
}

TEST(Signs, DoNotIncludeAMarkForProvisional) {
  EXPECT_EQ(errorsIn("Date,a\n" + monthly({"100.0", "104.0p", "130.0"})), "bad-price@3:9");
  EXPECT_EQ(errorsIn("Date,a\n2020-03,130.0p\n2020-02,104.0\n2020-01,100.0"), "bad-price@2:9");
}

TEST(Currencies, MayFollowAWordForWhatIsNoPrice) {
  for (const std::string name : {"AUM in GBP", "AUM £", "Dividend CHF", "Market cap in GBP"})
    EXPECT_EQ(productsIn(under("Tin ($)," + name)), Names{"Tin ($)"}) << name;
  EXPECT_EQ(productsIn(under("Tin,Euro Dividend")), (Names{"Tin", "Euro Dividend"}));
}

}  // namespace
}  // namespace hyperinvest
