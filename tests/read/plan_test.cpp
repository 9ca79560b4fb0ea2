#include "read/plan.h"

#include <gtest/gtest.h>

#include "core/checker.h"
#include "reading.h"

namespace hyperinvest {
namespace {

Table fiftyMonths() { return {{"oil", "Gold", "Café 2", "steel"}, Prices(size_t{51} * 4, 1)}; }

Plan planIn(Text text) {
  Findings findings(text);
  return readPlan(text, {{.table = fiftyMonths()}}, findings);
}

std::vector<int> brokenMonths(Text text, const Table& table = fiftyMonths()) {
  std::vector<int> months;
  for (const Violation& each : violationsOf(table, planIn(text), 15))
    months.push_back(each.month + 1);
  return months;
}

TEST(PlanReader, JoinsRunsAndIgnoresCase) {
  EXPECT_EQ(planIn("GOLD 2\r\n\r\ngold\n oil, 3\noil:1\nCAFÉ 2\ncafé 2\t4"),
            (Plan{{1, 0, 3}, {0, 3, 7}, {2, 7, 12}}));
}

TEST(PlanReader, TakesRangesWordsAndCommas) {
  for (const Text text :
       {"gold 1–15, oil 16-30, steel 31", "gold 15 months; oil for 15 months, steel 1 month",
        "gold 1 to 15,oil 15,steel,"}) {
    EXPECT_EQ(planIn(text), (Plan{{1, 0, 15}, {0, 15, 30}, {3, 30, 31}})) << text;
  }
}

TEST(PlanReader, TakesNamesWithPunctuation) {
  const Text text = "Oil, Brent 2, Oil 3\nTea: 4\nAcme, 5\nCoal ** 1";
  Findings findings(text);
  EXPECT_EQ(
      readPlan(text, {{.table = {{"Oil", "Oil, Brent", "Tea:", "Acme,", "Coal **"}}}}, findings),
      (Plan{{1, 0, 2}, {0, 2, 5}, {2, 5, 9}, {3, 9, 14}, {4, 14, 15}}));
}

TEST(PlanReader, PlacesItsErrors) {
  const Text text = "oil 3\n  tin 4\ngold 0\ngold 1.5\ngold 99999999999999\ngold x\ngold 5–9";
  Findings findings(text);
  readPlan(text, {{.table = fiftyMonths()}}, findings);
  EXPECT_EQ(placesOf(findings.errors(text)),
            "unknown-product@2:3 bad-months@3:6 bad-months@4:6 bad-months@5:6 bad-months@6:6 "
            "bad-months@7:6");
}

TEST(Checker, NamesTheMonthInWhichARuleBreaks) {
  EXPECT_TRUE(brokenMonths("gold 18\noil 31\ngold").empty());
  EXPECT_EQ(brokenMonths("gold 15\noil 14\nsteel 21"), std::vector{30});
  EXPECT_EQ(brokenMonths("gold 49"), std::vector{50});
  EXPECT_EQ(brokenMonths("gold 50\noil 2"), std::vector{51});
  EXPECT_EQ(brokenMonths(""), std::vector{1});
  Table gapped = fiftyMonths();
  gapped.prices[size_t{6} * 4] = kGap;
  EXPECT_EQ(brokenMonths("oil 50", gapped), std::vector{7});
}

}  // namespace
}  // namespace hyperinvest
