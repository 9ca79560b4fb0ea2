#include <gtest/gtest.h>

#include "answer.h"
#include "core/wording.h"
#include "reading.h"

namespace hyperinvest {
namespace {

// Open, high, low and close. Each open is near the close before it.
const Names kBars = {"50,56,49,55", "55.5,57,50,51", "51,60,50,59", "58.5,59,53,54", "54,63,53,62"};

const Names kNoClearClose = {"51,53,50,52", "58,63,52,57", "50,52,49,51",
                             "60,66,53,59", "52,54,51,53", "61,65,54,60"};

// A dozen rows like kBars.
Names manyBars() {
  Names rows;
  for (int round = 0; round < 3; ++round) rows.insert(rows.end(), kBars.begin(), kBars.end() - 1);
  return rows;
}

std::string firstNoteOn(Text text, const ReadOptions& options = {}) {
  return readTable(text, options).notes.at(0).message;
}

TEST(Security, IsInPlayAtItsClose) {
  const std::string text =
      "Date,Open,High,Low,Close,Volume,Trades\n" + monthly({"1,2,3,4,0,7", "5,6,7,8,9,7"});
  EXPECT_EQ(pricesIn(text), (Prices{4, 8}));
  EXPECT_EQ(notesOn(text), "left-out@1:6");
  EXPECT_EQ(offersIn(text).size(), 6U);
  EXPECT_EQ(pricesIn(text, {Names{"high", "Trades"}}), (Prices{2, 7, 6, 7}));
  EXPECT_EQ(errorsIn(text, {Names{"Tin"}}), "unknown-product");
  for (const auto& [header, close] : std::vector<std::pair<std::string, std::string>>{
           {"Open,High,Close,Adj Close", "Adj Close"},
           {"Price,Open,High,Low", "Price"},
           {"Prev Close,Open,Last,Close", "Close"},
           {"Opening price,High price,Average price,Closing price", "Closing price"},
           {"Open,High,Low,Closing Price (USD)", "Closing Price (USD)"},
           {"1. open,2. high,3. low,4. close", "4. close"},
           {"X.Open,X.High,X.Low,X.Close", "X.Close"}}) {
    EXPECT_EQ(productsIn("Date," + header + '\n' + monthly({"1,2,3,4", "5,6,7,8"})), Names{close});
  }
}

TEST(Security, IsKnownByItsNumbers) {
  EXPECT_EQ(productsIn("Data,Otw,Max.,Min.,Zamk\n" + monthly(kBars)), Names{"Zamk"});
  EXPECT_EQ(productsIn("Date,w,x,y,z\n" + monthly(manyBars())), Names{"z"});
  EXPECT_EQ(pricesIn(monthly(kBars)), (Prices{55, 51, 59, 54, 62}));
  const Names factors = {"44", "40.8", "53.1", "48.6", "62"};
  Names adjusted = kBars;
  for (size_t row = 0; row < adjusted.size(); ++row) adjusted[row] += ',' + factors[row];
  EXPECT_EQ(pricesIn(monthly(adjusted)), (Prices{44, 40.8, 53.1, 48.6, 62}));
}

TEST(Security, OverrulesAHeaderOnlyBeyondDoubt) {
  const std::string few = "Date,a,b,c,d\n" + monthly(kBars);
  EXPECT_EQ(productsIn(few), (Names{"a", "b", "c", "d"}));
  EXPECT_EQ(notesOn(few), "may-be-one-security@1:6");
  EXPECT_EQ(notesOn(few, {Names{"a", "d"}}), "");
  const std::string noClose = "Date,a,b,c,d\n" + monthly(kNoClearClose);
  EXPECT_TRUE(notesOn(noClose).starts_with("may-be-one-security@1:6"));
}

TEST(Security, WithANameLeavesOtherProductsInPlay) {
  const std::string rows = monthly({"1,2,3,4,5", "5,6,7,8,9"});
  EXPECT_EQ(productsIn("Date,Oil Open,Oil Close,Oil VWAP,Silver,Palm Oil\n" + rows),
            (Names{"Oil Close", "Silver", "Palm Oil"}));
  EXPECT_EQ(productsIn("Date,A,A,B,B,Tin\n,Open,Close,Open,Close,\n" + rows),
            (Names{"A", "B", "Tin"}));
}

TEST(Security, HasANoteThatSaysWhichColumnIsUsed) {
  const std::string text = "Date,Open,Close,Adj Close,Volume\n" + monthly({"1,2,3,4", "5,6,7,8"});
  EXPECT_EQ(firstNoteOn(text),
            R"(The prices are taken from "Adj Close". Left out, as another column of the same )"
            R"(security: "Open", "Close". Left out, as a volume, a size or a change, not a )"
            R"(price: "Volume".)");
  EXPECT_TRUE(
      firstNoteOn(text, {Names{"Close"}}).starts_with(R"(The prices are taken from "Close")"));
}

TEST(Security, MayStandAfterOtherColumns) {
  Names rows = manyBars();
  for (std::string& row : rows) row = fill("900,{},{}", {row.substr(0, 1) + "00", row});
  EXPECT_EQ(productsIn("d,v,n,o,h,l,c\n" + monthly(rows)), Names{"c"});
}

TEST(Security, IsReadInTheOrderOfTime) {
  EXPECT_EQ(pricesIn("01.04.2020,106,109,102,103\n01.03.2020,101,107,100,106\n01.02.2020,104,105,"
                     "100,101\n01.01.2020,100,105,99,104"),
            (Prices{104, 101, 106, 103}));
}

TEST(Security, WithoutATellingCloseIsAskedAbout) {
  EXPECT_EQ(errorsIn(monthly(kNoClearClose)), "one-security@1:1");
  EXPECT_EQ(errorsIn("Datum,Erster,Hoch,Tief,Kurs\n" + monthly(kNoClearClose)), "one-security@1:1");
  EXPECT_EQ(errorsIn("Date,Open,High,Low\n" + monthly({"1,2,3", "5,6,7"})), "one-security@1:1");
}

TEST(Security, IsNotProductsThatDifferInLevel) {
  EXPECT_EQ(
      productsIn(monthly({"86,92,110,113", "86,101,108,123", "79,110,106,121", "85,110,111,119"}))
          .size(),
      4U);
  Names grades;
  for (int month = 0; month < 60; ++month) {
    const int level = 1000 + (month * 37 % 200);
    grades.push_back(
        fill("{},{},{},{}", {std::to_string(level - 100), std::to_string(level + (month % 3)),
                             std::to_string(level + 1), std::to_string(level + 100)}));
  }
  EXPECT_EQ(productsIn(monthly(grades)).size(), 4U);
  EXPECT_EQ(
      productsIn(monthly({"50,51,52,53", "60,61,62,63", "40,41,42,43", "55,56,57,58"})).size(), 4U);
  EXPECT_EQ(
      productsIn(monthly({"5,51,52,530", "6,62,61,630", "4,41,42,430", "5,57,56,580"})).size(), 4U);
  EXPECT_EQ(productsIn("Date,Open Fund,High Yield,Low Vol\n" + monthly({"1,2,3", "5,6,7"})).size(),
            3U);
}

TEST(Securities, AnswerToEachOfTheirHeadings) {
  const std::string text =
      "Price,Close,Close,High,High\nTicker,A,B,A,B\nDate,,,,\n" + monthly({"1,2,3,4", "5,6,7,8"});
  EXPECT_EQ(offersIn(text), (Names{"A", "B", "A High", "B High"}));
  EXPECT_EQ(pricesIn(text), (Prices{1, 2, 5, 6}));
  EXPECT_EQ(pricesIn(text, {Names{"Close"}}), (Prices{1, 2, 5, 6}));
  EXPECT_EQ(pricesIn(text, {Names{"b"}}), (Prices{2, 6}));
  EXPECT_EQ(pricesIn(text, {Names{"High"}}), (Prices{3, 4, 7, 8}));
  EXPECT_EQ(pricesIn(text, {Names{"Close (2)"}}), (Prices{2, 6}));
  EXPECT_EQ(productsIn("Date,A,,B,\n,Open,Close,Open,Close\n" + monthly({"1,2,3,4", "5,6,7,8"})),
            (Names{"A", "B"}));
}

TEST(Securities, MayHaveTheTickerOfAMeasure) {
  EXPECT_EQ(productsIn("Price,Close,Close\nTicker,VOL,B\n" + monthly({"1,2", "5,6"})),
            (Names{"VOL", "B"}));
}

TEST(Securities, MayBeNamedInOneLineOrUnderATitle) {
  const std::string rows = monthly({"1,2,3,4", "5,6,7,8"});
  for (const std::string header :
       {"Date,A.Open,A.Close,A.Adjusted,B.Close",
        "Title,,,,\nPrice,Open,Open,Adj Close,Adj Close\nTicker,A,B,A,B"}) {
    EXPECT_EQ(productsIn(fill("{}\n{}", {header, rows})), (Names{"A", "B"})) << header;
    EXPECT_EQ(pricesIn(fill("{}\n{}", {header, rows})), (Prices{3, 4, 7, 8})) << header;
  }
}

TEST(Measures, AreLeftOutButNotNamesThatContainThem) {
  EXPECT_EQ(productsIn("Date,Total Return Index,market_cap,total_volume,Change %,Small Cap,\n" +
                       monthly({"1,2,3,4,5,9", "5,6,7,-8,9,2"})),
            (Names{"Total Return Index", "Small Cap"}));
  EXPECT_EQ(productsIn("Date,Kurs,Differenz,BRK-B Volume\n" +
                       monthly({"5,-1,9", "3,-2,8", "9,6,4", "8,-1,7"})),
            Names{"Kurs"});
  EXPECT_EQ(errorsIn("Date,Volume\n" + monthly({"1", "2"})), "one-security@1:1");
}

TEST(Measures, MayBeInCamelCaseOrPaidOut) {
  const auto beside = [](const std::string& name) {
    return productsIn("Date,Tin," + name + "\n" + monthly({"5.5,7", "6.5,9"}));
  };
  for (const std::string name : {"askVolume", "volumeUSD", "NumberOfTrades", "MCap", "Dividend",
                                 "Dividends", "Earnings", "Yield", "Dividend Yield"})
    EXPECT_EQ(beside(name), Names{"Tin"}) << name;
  for (const std::string name :
       {"LowVol", "USLowVol", "TotalEnergies", "Dividend Fund", "High Yield"})
    EXPECT_EQ(beside(name), (Names{"Tin", name}));
}

TEST(Statistics, AreLeftOutButNotNamesThatContainThem) {
  const auto beside = [](const std::string& name) {
    return "Date,Tin," + name + "\n" + monthly({"5.5,7", "6.5,9"});
  };
  for (const std::string name : {"us_rates_%",
                                 "US 10Y (%)",
                                 "CPI",
                                 "US CPI",
                                 "Consumer Price Index",
                                 "gdp",
                                 "Inflation",
                                 "InterestRate",
                                 "Long Interest Rate",
                                 "Real Price",
                                 "Real Earnings",
                                 "PE10",
                                 "GS10",
                                 "AUM (USD)",
                                 "Assets Under Management",
                                 "fund_size",
                                 "Fondsvolumen in EUR",
                                 "純資産総額（百万円）",
                                 "分配金",
                                 "Balance",
                                 "Account balance (£)",
                                 "UNITS",
                                 "Units held",
                                 "Quantity",
                                 "Shares bought",
                                 "Total shares",
                                 "Amount invested",
                                 "Total invested in EUR",
                                 "Contribution",
                                 "PortfolioValue",
                                 "Fed funds rate",
                                 "FEDFUNDS",
                                 "Bank Rate",
                                 "30-year mortgage rate",
                                 "Euribor 3M",
                                 "10Y yield",
                                 "10-year Treasury yield",
                                 "US 2 Yr Yield",
                                 "金利％",
                                 "Rate [%]",
                                 "CPI-U",
                                 "CPI Index",
                                 "CPIAUCSL",
                                 "RPI",
                                 "HICP",
                                 "VIX",
                                 "^VIX",
                                 "^IRX",
                                 "^FVX",
                                 "^TNX",
                                 "^TYX",
                                 "VIXCLS",
                                 "circulating_supply",
                                 "Total Supply",
                                 "Total Net Asset Value"}) {
    EXPECT_EQ(productsIn(beside(name)), Names{"Tin"}) << name;
    EXPECT_EQ(pricesIn(beside(name), {Names{name}}), (Prices{7, 9})) << name;
  }
  EXPECT_EQ(productsIn(beside("利率（%）")), Names{"Tin"});
  for (const std::string name : {"Balanced 60%",
                                 "Balanced 60 %",
                                 "3% Gilt",
                                 "Treasury 4¼%",
                                 "Rate",
                                 "Gold Rate",
                                 "Inflation-linked fund",
                                 "Real Estate",
                                 "Real Assets",
                                 "Market Price",
                                 "Bid",
                                 "Shares",
                                 "Value",
                                 "Balanced Fund",
                                 "Balance 60",
                                 "Unit Trust",
                                 "Permanent Portfolio",
                                 "Floating Rate Fund",
                                 "10Y Treasury ETF",
                                 "CPI Card Group",
                                 "CPIX",
                                 "IPC",
                                 "VIXY",
                                 "TNX",
                                 "^GSPC",
                                 "VIX Futures ETF",
                                 "3M"})
    EXPECT_EQ(productsIn(beside(name)), (Names{"Tin", name}));
  EXPECT_EQ(productsIn("Price,Close,Close\nTicker,CPI,B\n" + monthly({"1,2", "5,6"})),
            (Names{"CPI", "B"}));
}

TEST(Fund, IsBoughtAtItsNav) {
  for (const std::string name :
       {"Prior NAV", "Market Price", "Purchase", "Withdrawal", "Sale Price", "repurchase_price",
        "Offer", "BidPrice", "Ask", "Previous NAV"})
    EXPECT_EQ(
        productsIn("Date," + name + ",Net Asset Value,Market\n" + monthly({"5,6,7", "6,7,9"})),
        (Names{"Net Asset Value", "Market"}))
        << name;
}

TEST(Fund, HasNoNavInItsSize) {
  EXPECT_EQ(productsIn("Date,Total Net Asset Value,Market Price\n" + monthly({"5,6", "6,7"})),
            Names{"Market Price"});
}

TEST(Prices, WithAUnitAreRefusedNotDropped) {
  const auto beside = [](const std::string& cell) {
    return "Date,Tin,Gold\n" + monthly({"5," + cell, "6," + cell});
  };
  for (const std::string cell : {"\"$1,850/oz\"", "12 €/kg", "40p/kg", "USD 5 per t"}) {
    EXPECT_TRUE(errorsIn(beside(cell)).starts_with("bad-price@2:")) << cell;
    EXPECT_EQ(pricesIn(beside(cell), {Names{"Tin"}}), (Prices{5, 6})) << cell;
  }
  for (const std::string cell :
       {"$1.2B", "€3 million", "note 12", "5 pieces", "$500 bonus", "$1.2MM"})
    EXPECT_EQ(productsIn(beside(cell)), Names{"Tin"}) << cell;
}

TEST(LastRow, UnderDatesIsTheSaleOnlyIfItSaysSo) {
  const std::string rows = "Date,Tin\n" + monthly({"5", "6"});
  for (const std::string label : {"Buy-back", "Today", "NOW", "Current price", "Latest prices",
                                  "Today's price", "Sale price"})
    EXPECT_EQ(pricesIn(rows + label + ",9"), (Prices{5, 6, 9})) << label;
  for (const std::string label : {"Gain", "Units held", "Price", "Current holding"})
    EXPECT_EQ(errorsIn(rows + label + ",9"), "bad-label@4:1") << label;
}

TEST(DataFrame, HasNoNameOverItsDates) {
  const std::string rows = "Date\n2020-01-01  5.5  4.5\n2020-02-01  7.5  6.5";
  for (const std::string header :
       {"   Close  Adj Close\n", "Close  Adj Close\n", "Price  Open  Close\n", "Close Adj Close\n",
        "Ticker  Open Close\n", "            Open  Closing Price\n"})
    EXPECT_EQ(pricesIn(header + rows), (Prices{4.5, 6.5})) << header;
}

TEST(Volumes, MayBeMissingWhereTheLastPriceIsNearItsNeighbour) {
  const auto stooq = [](const Names& rows) {
    return "Data,Otwarcie,Close,Wolumen\n" + monthly(rows);
  };
  const ReadOptions close{Names{"Close"}};
  for (const Names& rows :
       {Names{"1,2.5", "3,4", "5,6", "7,8,90"}, Names{"1,2.5,90", "3,4", "5,6,90", "7,8,90"},
        Names{"1,2.5", "3,4,90", "5,6", "7,8"}, Names{"1,2.5", "3,4", "5,6", "7,8"}})
    EXPECT_EQ(pricesIn(stooq(rows), close), (Prices{2.5, 4, 6, 8}));
  EXPECT_EQ(errorsIn(stooq({"1,2,90", "3,90", "5,90", "7,4,90", "7,4,90", "7,4,90"})),
            "row-width@3:1 row-width@4:1");
  EXPECT_EQ(errorsIn(stooq({"1,90", "3,90", "5,6,90", "7,8,90", "7,8,90"})),
            "row-width@2:1 row-width@3:1");
  EXPECT_EQ(productsIn("Name,Ticker,Unit,Market Cap\nAcme,ACM,USD,2500\n\nDate,a,b\n" +
                       monthly({"1.5,2.5", "3.5,4.5"})),
            (Names{"a", "b"}));
  EXPECT_EQ(errorsIn(stooq({"1,3", "3,4", "5,6,90", "7,8"})), "row-width@5:1");
  EXPECT_EQ(errorsIn("Date,Gold, spot,Volume\n" + monthly({"1.5,900", "2.5,800"})),
            "header-width@1:1");
  EXPECT_EQ(errorsIn("Date,a,b\n" + monthly({"1,2", "3,4", "5,6", "7", "8"})),
            "row-width@5:1 row-width@6:1");
}

TEST(Security, ThatIsInDoubtIsNotedWhileItsColumnsAreInPlay) {
  const std::string text = "==> a <==\nDate,A,B,C,D\n" + monthly(kBars) + "==> b <==\nDate,E,F\n" +
                           monthly(Names(5, "1,2"));
  EXPECT_EQ(notesOn(text, {.products = Names{"A", "B", "C", "D", "E"}}), "may-be-one-security@2:6");
  EXPECT_EQ(notesOn(text, {.products = Names{"D", "E"}}), "");
}

TEST(Measures, MayStandUnderAProductsName) {
  EXPECT_EQ(productsIn("Date,Tin_Price,Tin_Vol.,Oat Vol,Low Volatility\n" +
                       monthly({"1,2,3,4", "5,6,7,8"})),
            (Names{"Tin_Price", "Low Volatility"}));
}

TEST(Symbols, AreNeverSkippedAsSums) {
  for (const auto& [heading, january, february] :
       std::vector<std::array<Text, 3>>{{"Date", "2020-01-01", "2020-02-01"},
                                        {"Date", "20200101", "20200201"},
                                        {"Date", "43831", "43862"},
                                        {"Open time", "1577836800000", "1580515200000"},
                                        {"Year,Month", "2020,1", "2020,2"}}) {
    std::string text = fill("Symbol,{},Close\n", {heading});
    for (const Text symbol : {"MAX", "KO", "LOW", "DAY", "T"})
      text += fill("{},{},5.5\n{},{},6.5\n", {symbol, january, symbol, february});
    EXPECT_EQ(productsIn(text), (Names{"MAX", "KO", "LOW", "DAY", "T"})) << text;
  }
  EXPECT_EQ(pricesIn("Symbol Date Close\nLOW 2020-01 5\nLOW 2020-02 6\nAverage - 5.5"),
            (Prices{5, 6}));
}

TEST(Symbols, AreProducts) {
  EXPECT_EQ(
      pricesIn("Date,Ticker,Price\n2020-01,7203,1\n2020-01,6758,2\n2020-02,6758,4\n2020-02,7203,3"),
      (Prices{1, 2, 3, 4}));
  EXPECT_EQ(productsIn("what,when,Open,High,Low,Close\nA,2020-01,1,2,3,4\nA,2020-02,1,2,3,4\nB,"
                       "2020-01,1,2,3,4\nB,2020-02,1,2,3,4"),
            (Names{"A", "B"}));
  EXPECT_EQ(
      productsIn("Date,Fund,NAV\n2020-01-02,A,1\n2020-01-03,B,5\n2020-02-03,A,2\n2020-02-04,B,6"),
      (Names{"A", "B"}));
  EXPECT_EQ(productsIn("Date,Ticker,Close\n" + monthly({"7203,10", "7203,9"})), Names{"Close"});
  const std::string start = "Symbol,Date,Price\nKO,2020-01,5\nMAR,2020-01,7\nKO,2020-02,6\n";
  EXPECT_EQ(productsIn(start + "MAR,2020-02,8"), (Names{"KO", "MAR"}));
  EXPECT_EQ(errorsIn(start + "MAR,2020-02,0"), "bad-price@5:13");
  EXPECT_EQ(errorsIn(start + ",2020-02,8"), "bad-label@5:1");
  EXPECT_EQ(productsIn("Date,Mood,a\n" + monthly({"up,5", "down,6", "up,7", "down,4"})),
            Names{"a"});
}

TEST(Symbols, AreNotWordsBesideDatesThatHaveTheDayFirst) {
  std::string text = "Date,Mood,a\n";
  for (int month = 0; month < 24; ++month) {
    for (const Text day : {"01", "13"}) {
      text += fill("{}.{}.{},{},5\n",
                   {day, padded((month % 12) + 1, 2), std::to_string(2020 + (month / 12)),
                    month < 12 ? "up" : "down"});
    }
  }
  EXPECT_EQ(productsIn(text), Names{"a"});
}

TEST(Dates, ThatCannotBeReadAreRefusedNotLeftOut) {
  for (const Text text : {"Kdy,a\nled/20,5\nbře/20,6", "Kuu,a\nhelmi 2020,5\ntammi 2020,6",
                          "\n92/06/29,5\n92/06/30,6", "\n99-12-30 16:00,5\n99-12-31 16:00,6",
                          "Q,a\n2020Q1,5\n2020Q2,6", "<DATE>;<CLOSE>\n230130;5\n230131;6"}) {
    EXPECT_EQ(errorsIn(text), "bad-label@2:1 bad-label@3:1") << text;
  }
  EXPECT_EQ(errorsIn("Tarih,a\n1.01,5\n2.01,6"), "bad-label@2:1 bad-label@3:1");
  EXPECT_EQ(productsIn("Lot,a,b\nA1,5,5\nA2,6,6"), (Names{"a", "b"}));
}

TEST(Years, AreKnownBesideMonthsInAnyLanguage) {
  EXPECT_EQ(summaryIn("Vuosi,Kk,a\n2019,10,5\n2019,11,5\n2019,12,5\n2020,1,6\n2020,2,7"),
            "4 months, Oct 2019 to Jan 2020 · 1 product · sold at the prices of Feb 2020");
  EXPECT_EQ(productsIn("Month,Gold\nJan,1900\nFeb,1900\nMar,1900"), Names{"Gold"});
}

TEST(Numbers, AreDatesUnderAHeadingOrAsUnixTimes) {
  for (const Text text :
       {"Date,a\n43831,5\n43862,6\n43891.5,7", "1577836800,5\n1580515200,6\n1583020800,7",
        "a,Open time\n5,1577836800001\n6,1580515200001\n7,1583020800000001"}) {
    EXPECT_EQ(summaryIn(text),
              "2 months, Jan 2020 to Feb 2020 · 1 product · sold at the prices of 1 Mar 2020")
        << text;
  }
}

TEST(Numbers, AreNoUnixTimesBesideDates) {
  EXPECT_EQ(
      productsIn("Date,a,House\n" + monthly({"5,600000000", "9,603000000", "7,606000000"})).size(),
      2U);
}

TEST(Numbers, AreDatesBesideDatesOnlyIfTheyAgree) {
  EXPECT_EQ(
      productsIn("Date,DAY,Holding,Time\n" +
                 monthly({"5.6618,190010,5000.5", "5.6701,190402,5001.5", "5.6,190811,4000"})),
      (Names{"DAY", "Holding", "Time"}));
  EXPECT_EQ(productsIn("Holding,Year,Month\n190010,2020,1\n190402,2020,2\n190811,2020,3"),
            Names{"Holding"});
  const std::string twice = "Date,a,Key\n" + monthly({"5,20200131", "6,20200229", "7,20200331"});
  EXPECT_EQ(productsIn(twice), Names{"a"});
  EXPECT_EQ(notesOn(twice), "left-out@1:8");
}

TEST(Numbers, UnderALabelsWordAreLeftOutAndCanBeChosen) {
  const std::string text = "Date,Gold,Time\n" + monthly({"5,132", "6,128"});
  EXPECT_EQ(notesOn(text), "left-out@1:11");
  EXPECT_EQ(pricesIn(text, {Names{"Time"}}), (Prices{132, 128}));
}

TEST(Numbers, ThatAreLeftOutAsLabelsDoNotRenumberTheProducts) {
  EXPECT_EQ(offersIn(monthly({"5,20200131,7", "6,20200229,8"})),
            (Names{"product 1", "column 3", "product 2"}));
}

TEST(Dates, ThatVaryOutrankAStamp) {
  EXPECT_EQ(summaryIn("As of,when,a\n2021-04-20,2020-01,5\n2021-04-20,2020-02,6"),
            "1 month, Jan 2020 · 1 product · sold at the prices of Feb 2020");
}

TEST(Prices, ThatAreFaultyAreNamedWithTheirColumn) {
  EXPECT_EQ(readTable("Date,Tin,Rye\n" + monthly({"5,6", "7,oops"})).errors.at(0).message,
            R"("oops" in the column "Rye" is not a price. A price is a positive number. )"
            "Correct it, or leave out that column.");
}

TEST(Rows, OfAnotherWidthAreToldTheSeparator) {
  EXPECT_EQ(
      readTable("Date\tPalm oil\n2020-01\t1 005\n2020-02\t1 006\n2020-03 7").errors.at(0).message,
      "This row has 1 cell, but the others have 2, separated by tabs.");
}

TEST(Counters, UnderAProductsNameCanBeChosen) {
  const Text text = "oil,tin\n1,6\n2,7\n3,6\n4,5\n5,2\n7,2";
  EXPECT_EQ(errorsIn(text), "label-order@7:1");
  EXPECT_EQ(pricesIn(text, {Names{"oil"}}), (Prices{1, 2, 3, 4, 5, 7}));
  EXPECT_EQ(notesOn("oil,tin\n1,6\n2,7\n3,6"), "left-out@1:1");
}

TEST(Counters, AreNeverProductsInSilence) {
  EXPECT_EQ(productsIn("t,a\n2,9\n3,4\n4,7\n5,2\n6,9"), Names{"a"});
  EXPECT_TRUE(errorsIn("t,a\n5,9\n4,4\n3,7\n2,2\n1,9").starts_with("label-order@3:1"));
  EXPECT_EQ(notesOn("t,a\n1,9\n3,4\n2,7\n4,2\n5,9"), "may-be-counter@1:1");
  EXPECT_EQ(notesOn("t,a\n1,5.5\n2,6.5\n4,7.5"), "may-be-counter@1:1");
  EXPECT_EQ(pricesIn("Gold,Oil\n1,5\n2.5,6"), (Prices{1, 5, 2.5, 6}));
}

TEST(Tickers, MayBeWordsThatTheReaderKnows) {
  for (const auto& [text, prices] : std::vector<std::pair<Text, Prices>>{
           {"Date,LOW,LOW_Vol.\n2020-01,10,100\n2020-02,20,900", {10, 20}},
           {"Date,LOW_Open,LOW_Close,Tin\n2020-01,10,50,5\n2020-02,20,60,6", {50, 5, 60, 6}},
           {"Date,LOW.Open,LOW.High,LOW.Low,LOW.Close\n2020-01,5,7,4,6\n2020-02,6,9,5,8", {6, 8}},
           {"Date,LOW.Open,LOW.Close,LOW.Adjusted\n2020-01,5,7,6\n2020-02,6,9,8", {6, 8}},
           {"Date,Open adj,High adj,Close adj\n2020-01,5,7,6\n2020-02,6,9,8", {6, 8}},
           {"Date,High Yield Open,High Yield Close\n2020-01,5,6\n2020-02,7,8", {6, 8}},
           {"Symbol,Date,Close\nRY,2020-01,1\nRY,2020-02,2\nNA,2020-01,5\nNA,2020-02,9",
            {1, 5, 2, 9}},
           {"Symbol,Per,Date,Close\nLOW,D,20200102,50\nLOW,D,20200203,60", {50, 60}},
           {"Symbol,Year,Month,Close\nLOW,2020,1,50\nLOW,2020,2,60", {50, 60}},
           {"Tin,MON\n7,50.5\n9,50.25", {7, 50.5, 9, 50.25}}}) {
    EXPECT_EQ(pricesIn(text), prices) << text;
  }
}

TEST(DecimalMark, IsAskedForOnlyByAColumnInPlay) {
  const Text text = "Date\tClose\tVolume\n2020-01\t5\t1,205\n2020-02\t7\t2,205";
  EXPECT_EQ(pricesIn(text), (Prices{5, 7}));
  EXPECT_EQ(errorsIn(text, {.products = Names{"Volume"}}), "ambiguous-decimal@2:11");
}

TEST(Years, BesideDatesMustAgreeWithThem) {
  for (const auto& [a, b, c] : {std::tuple("2014-01", "2014-02", "2014-03"),
                                std::tuple("1388534400", "1391212800", "1393632000")}) {
    EXPECT_EQ(pricesIn(fill("{},1850,5\n{},1920,6\n{},1990,7", {a, b, c})),
              (Prices{1850, 5, 1920, 6, 1990, 7}));
    EXPECT_EQ(pricesIn(fill("{},2014,1,4\n{},2014,2,9\n{},2014,3,6", {a, b, c})),
              (Prices{4, 9, 6}));
  }
}

TEST(Counter, MayOpenFiveBareColumnsThatAreNotThePuzzles) {
  EXPECT_EQ(pricesIn("1 2.5 30 4 5\n2 3.5 40 5 6"), (Prices{2.5, 30, 4, 5, 3.5, 40, 5, 6}));
  EXPECT_EQ(productsIn("1 2 10 4 5\n2 3 4 5 6\n3 3 4 5 6").size(), 5U);
}

TEST(Codes, AreLeftOutUnlessTheyHaveFractions) {
  for (const std::string name :
       {"Scheme Code", "Fund ID", "fund_id", "schemeCode", "FundID", "Scheme No.", "Fund Number"}) {
    const std::string text = "Date," + name + ",NAV\n2020-01,100123,5.5\n2020-02,100123,6.5";
    EXPECT_EQ(productsIn(text), Names{"NAV"}) << name;
    EXPECT_EQ(pricesIn(text, {.products = Names{name}}), (Prices{100123, 100123}));
  }
  EXPECT_EQ(productsIn(",Details,Values\nDate,Fund ID,NAV\n2020-01,71,5.5\n2020-02,71,6.5"),
            Names{"Values"});
  EXPECT_EQ(productsIn("Date,CODE,BID\n2020-01,1.5,5\n2020-02,2.5,7"), (Names{"CODE", "BID"}));
}

TEST(QuotePage, IsReadAsItIsCopied) {
  const Text text =
      "Date\tOpen\tClose\u00a0Close price adjusted for splits.\tAdj Close Adjusted close price "
      "adjusted "
      "for dividends.\n"
      "Feb 9, 2020\t0.25 Dividend\nFeb 3, 2020\t5\t6\t7\nJan 9, 2020\t4:1 Stock Splits\t\t\nJan 2, "
      "2020\t2\t3\t4";
  EXPECT_EQ(offersIn(text), (Names{"Open", "Close", "Adj Close"}));
  EXPECT_EQ(pricesIn(text), (Prices{4, 7}));
  EXPECT_EQ(notesOn(text), "left-out@1:6 skipped-lines@2:1 sorted@3:1");
  EXPECT_EQ(productsIn("Date,Close Brothers Close,b\n2020-01,5,6\n2020-02,7,8").at(0),
            "Close Brothers Close");
  EXPECT_EQ(pricesIn("Date,a\nJuin 2015,5\nJuill 2015,7"), (Prices{5, 7}));
}

TEST(QuotePage, TakesNothingElseForACloseOrADividend) {
  EXPECT_EQ(
      pricesIn("Date,Close-to-Close Volatility,Open,Close\n2020-01,0.2,49,50\n2020-02,0.4,58,60"),
      (Prices{50, 60}));
  EXPECT_EQ(errorsIn("Date,Tin\n2020-01,50\n2020-02,55\n2020-03,60 (ex dividend)"),
            "bad-price@4:9");
}

TEST(Markup, IsRefusedButAHeaderInAnglesIsNot) {
  for (const Text text :
       {"\ufeff<?xml version='1.0'?>\n5\n6", "\n<table><tr><td>\n5\n6\n</td></tr></table>\n"})
    EXPECT_EQ(errorsIn(text), "binary@1:1") << text;
  EXPECT_EQ(errorsIn("<DATE>,<A>,<B>\n20200102,5,6\n20200203,7,<NA>"), "");
}

TEST(FiguresInText, AreAProductWhoseCellsAreErrors) {
  for (const Text pattern :
       {"R{}.50", "\"{},20 lei\"", "€{}.73 a tonne", "R{}.50/t", "R1\u00a0{}.50"}) {
    const std::string text =
        "Date,Gold,Tin\n" + monthly({fill(pattern, {"100"}) + ",5", fill(pattern, {"104"}) + ",6"});
    EXPECT_TRUE(errorsIn(text).starts_with("bad-price@2:")) << text;
    EXPECT_EQ(pricesIn(text, {Names{"Tin"}}), (Prices{5, 6})) << text;
  }
  for (const Text pattern : {"${}.2B", "{}.5%", "${}.2 trillion", "{}.5 Mio. €", "week {}",
                             "\"{},500 shares\"", "v1.2 ({})"}) {
    const std::string text =
        "Date,Tin,Other\n" + monthly({"5," + fill(pattern, {"1"}), "6," + fill(pattern, {"2"})});
    EXPECT_EQ(productsIn(text), Names{"Tin"}) << text;
  }
}

TEST(FiguresInText, LeaveTheOtherNamesAsTheyWere) {
  const std::string rows = monthly({"R1.50,5", "R2.50,6"});
  EXPECT_EQ(offersIn(rows), (Names{"column 2", "product 1"}));
  EXPECT_EQ(offersIn("==> tin.csv <==\nDate,Gold,Price\n" + rows), (Names{"Gold", "tin"}));
  EXPECT_EQ(productsIn("Date,Name,Price\n" + monthly({"Bond 2.5,5", "Bond 2.5,6"}) +
                       monthly({"Bond 3.5,5", "Bond 3.5,6"})),
            (Names{"Bond 2.5", "Bond 3.5"}));
}

TEST(Years, WithoutMonthsAreOneError) {
  for (const std::string header : {"", ",Gold\n", "Year,Gold\n", "Season,Gold\n"}) {
    const std::string place = header.empty() ? "bad-label@1:1" : "bad-label@2:1";
    EXPECT_EQ(errorsIn(header + "2004,5.5\n2005,6\n2006,7"), place) << header;
    EXPECT_EQ(errorsIn(header + "2006,5.5\n2005,6\n2004,7"), place) << header;
  }
  EXPECT_EQ(pricesIn("Gold,Oil\n1850,5\n1851,6\n1852,7", {Names{"Gold"}}),
            (Prices{1850, 1851, 1852}));
  EXPECT_EQ(productsIn("Gold,Date\n1850,2020-01\n1851,2020-02\n1852,2020-03"), Names{"Gold"});
}

TEST(Years, ThatAreEmptyAreTheOneAbove) {
  for (const std::string header : {"Year,Month,Gold\n", "Years,Date,Gold\n"}) {
    EXPECT_EQ(summaryIn(header + "2014,Nov,5\n,Dec,6\n2015,Jan,7\n,Feb,8\n,Mar,9"),
              "4 months, Nov 2014 to Feb 2015 · 1 product · sold at the prices of Mar 2015");
  }
  EXPECT_EQ(pricesIn("Year\tMonth\tGold\n2014\tNov\t5\n\tDec\t6\n2014 "
                     "Total\t\t11\n2015\tJan\t7\n\tFeb\t8\n2015 Total\t\t15"),
            (Prices{5, 6, 7, 8}));
  EXPECT_EQ(errorsIn("Year,Month,a,Year,Month,b\n2019,Nov,5,2018,Nov,3\n,Dec,6,,Dec,4"),
            "bad-label@3:1");
  EXPECT_EQ(errorsIn("Year,Month,Gold\n2014,Nov,5\n,Dec,6\n,Jan,7"), "bad-label@4:1");
}

TEST(MonthNames, InAnotherLanguageAreRefusedWithAdvice) {
  const Diagnostics errors = readTable("Data,Kulta\ntammi 2020,5\nhelmi 2020,6").errors;
  EXPECT_TRUE(errors.at(0).message.ends_with("write that in English."));
}

TEST(Dates, InAnotherEncodingAreOneError) {
  for (const Names& dates : {Names{"2021”N1ŒŽ", "2021”N2ŒŽ"}, Names{"ÿíâ.21", "ôåâ.21"},
                             Names{"styczeñ 2021", "paŸ 2021"}}) {
    const std::string text = "x,a\n" + dates[0] + ",5\n" + dates[1] + ",6";
    ASSERT_EQ(errorsIn(text), "bad-label@2:1") << text;
    EXPECT_NE(readTable(text).errors[0].message.find("CSV UTF-8"), Text::npos);
  }
}

TEST(Tickers, MayLookLikeMonths) {
  EXPECT_EQ(pricesIn("Year,Month,Stock,Price\n2020,1,GEN,10\n2020,2,GEN,11"), (Prices{10, 11}));
  EXPECT_EQ(productsIn("Date,MAG10,Volume\n" + monthly({"4,5", "6,7"})), Names{"MAG10"});
  EXPECT_EQ(productsIn("GEN,MAG,SET\n4,5,6\n7,8,9"), (Names{"GEN", "MAG", "SET"}));
  EXPECT_EQ(productsIn("Date,SET50,GEN\n" + monthly({"4,5", "6,7"})), (Names{"SET50", "GEN"}));
  EXPECT_EQ(
      productsIn("Date,Stock,Close\n" + monthly({"GEN,4", "GEN,5"}) + monthly({"MAG,6", "MAG,7"})),
      (Names{"GEN", "MAG"}));
}

TEST(FiguresInText, ArePricesOnlyInMostRowsOrADozenOnEnd) {
  const auto table = [](Text before, Text after, auto hasFigure) {
    Names rows;
    for (int row = 0; row < 40; ++row) {
      const std::string figure =
          std::string(before) + std::to_string(row) + ".95" + std::string(after);
      rows.push_back("5," + (hasFigure(row) ? figure : ""));
    }
    return "Date,a,b\n" + monthly(rows);
  };
  EXPECT_NE(errorsIn(table("R", "", [](int row) { return row >= 38; })), "");
  for (const auto& [before, after] : {std::pair("Fee $", ""), std::pair("$", " per trade")}) {
    EXPECT_EQ(errorsIn(table(before, after, [](int row) { return row < 2; })), "");
    EXPECT_EQ(errorsIn(table(before, after, [](int row) { return row % 2 == 0; })), "");
    EXPECT_NE(errorsIn(table(before, after, [](int row) { return row % 3 > 0; })), "");
    EXPECT_NE(errorsIn(table(before, after, [](int row) { return row >= 28; })), "");
  }
}

}  // namespace
}  // namespace hyperinvest
