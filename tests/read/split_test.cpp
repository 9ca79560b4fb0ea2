#include "read/sheet/split.h"

#include <gtest/gtest.h>

#include "read/sheet/layout/layout.h"
#include "reading.h"

namespace hyperinvest {
namespace {

Names cellsOf(Text text, char separator) {
  Names cells;
  const std::vector<Row> rows = split(text, separator);
  for (const Cell& cell : rows.at(0).cells) cells.emplace_back(cell.text);
  return cells;
}

char separatorOf(Text text) {
  Findings findings(text);
  return findLayout(text, DecimalMark::kUndecided, findings).separator;
}

TEST(Cells, AreTyped) {
  using enum Kind;
  for (const auto& [text, kind] : std::vector<std::pair<Text, Kind>>{{"", kEmpty},
                                                                     {"n/a", kGap},
                                                                     {"$1,5", kNumber},
                                                                     {"20200131", kNumber},
                                                                     {"Jan 2020", kDate},
                                                                     {"15OO", kGarbled},
                                                                     {"o5", kGarbled},
                                                                     {"#REF!", kGarbled},
                                                                     {"SP500", kWord},
                                                                     {"A1", kWord},
                                                                     {"#", kWord}}) {
    EXPECT_EQ(Cell(text).kind, kind) << text;
  }
}

TEST(Cells, FollowCsvQuoting) {
  EXPECT_EQ(cellsOf("a, \"b,\nc\" ,\"d\"\"e\",,\n2", ','), (Names{"a", "b,\nc", "d\"\"e", "", ""}));
  EXPECT_EQ(cellsOf("\"a,b\n1,2", ','), (Names{"\"a", "b"}));
}

TEST(Cells, LoseUnicodeSpacesAndInvisibleMarks) {
  EXPECT_EQ(cellsOf("\ufeff1\u00a02\u2003 \u200b 3\u200e\t4", kSpaces),
            (Names{"1", "2", "3", "4"}));
}

TEST(Cells, KeepALabelTogetherBetweenSpaces) {
  for (const std::string label : {"Jan 2020", "Jan 31, 2020", "31 Jan 2020", "2020 Jan", "Month 7",
                                  "buy back", "2020-01-31 16:00:00", "1/31/2020 4:00 PM"}) {
    EXPECT_EQ(cellsOf(label + " 15 $ 16", kSpaces), (Names{label, "15", "16"}));
  }
}

TEST(Cells, KeepAPriceApartFromAMonthsName) {
  EXPECT_EQ(cellsOf("Jun 17.21 16", kSpaces), (Names{"Jun", "17.21", "16"}));
}

TEST(Cells, OfAnEnormousRowAreCountedButNotKept) {
  const std::string line = repeated("1 ", 10'000);
  const Row row = split(line, kSpaces).at(0);
  EXPECT_EQ(row.width, 10'000U);
  EXPECT_EQ(row.cells.size(), Row::kMaxCells);
}

TEST(Separator, IsTheOneThatGivesPriceRows) {
  EXPECT_EQ(separatorOf("1, 2, 3\n4, 5, 6"), ',');
  EXPECT_EQ(separatorOf("1,5;2,5\n3,5;4"), ';');
  EXPECT_EQ(separatorOf("1,5 2,5\n3,5 4,5"), kSpaces);
  EXPECT_EQ(separatorOf("1\t\t3\n4\t5\t6"), '\t');
  EXPECT_EQ(separatorOf("Prices, all; of them\n1 2\t3\n4 5 6"), kSpaces);
  EXPECT_EQ(separatorOf("| a | b |\n|-|-|\n| 1 | 2 |"), '|');
  EXPECT_EQ(separatorOf("\ufeffsep=:\n1:2"), ':');
  EXPECT_EQ(separatorOf(repeated("# remark 1\n", 120) + "1;2\n3;4"), ';');
}

TEST(Separator, TellsTwoColumnsFromADecimalComma) {
  EXPECT_EQ(pricesIn("Tea\n12,5\n13,25"), (Prices{12.5, 13.25}));
  EXPECT_EQ(pricesIn("a,b\n5,\n6,5\n,5\n7,5"), (Prices{5, kGap, 6, 5, kGap, 5, 7, 5}));
  EXPECT_EQ(pricesIn("Date,Tea\n2020-01,5\n2020-02,\n2020-03,7"), (Prices{5, kGap, 7}));
  EXPECT_EQ(pricesIn("$1,561.5\n$1,520.25"), (Prices{1561.5, 1520.25}));
  EXPECT_EQ(pricesIn("Gold, USD\n1,061.5\n1,520.25"), (Prices{1061.5, 1520.25}));
  EXPECT_EQ(pricesIn("Or\n1\u202f061,5\n1\u202f520,25"), (Prices{1061.5, 1520.25}));
  EXPECT_EQ(notesOn("5,120.5\n7,130.5"), "comma-separates@1:1");
  EXPECT_EQ(notesOn("a,b\n5,120.5\n7,130.5"), "");
  EXPECT_EQ(errorsIn("Tea\n1,205\n1,300"), "ambiguous-decimal@2:1");
}

TEST(Positions, CountAsAnEditorDoes) {
  EXPECT_EQ(errorsIn("a,b,c\r\n1,1,2\r€1,2,x\n3,3,3"), "bad-price@3:6");
  EXPECT_EQ(errorsIn("a,b,c\n😀,1,2\n😀,1,0\n"), "bad-price@3:6");
}

}  // namespace
}  // namespace hyperinvest
