#include "read/table_shape.h"

#include <gtest/gtest.h>

#include "reading.h"

namespace hyperinvest {
namespace {

TEST(TableShape, IsWholeWithAHeaderOrACountWhateverItsErrors) {
  for (const std::string& text :
       Names{"2\n" + kRows, "9\n" + kRows, "Input: 1 1 2 3 4 5 1 2 3 4 5", "a\tb\n5\tx\n10\t6"}) {
    EXPECT_TRUE(tableShapeOf(text).whole) << text;
  }
}

TEST(TableShape, CountsBareRows) {
  for (const auto& [text, rows] : std::vector<std::pair<std::string, size_t>>{
           {kRows, 3}, {"5,6\n7,8\n", 2}, {"1.5 2.5\n", 1}, {"5\n6\n7\n8", 4}}) {
    EXPECT_FALSE(tableShapeOf(text).whole) << text;
    EXPECT_EQ(tableShapeOf(text).rows, rows) << text;
  }
}

TEST(TableShape, CountsTheLinesAboveItsRowsIfItHasAHeader) {
  EXPECT_EQ(tableShapeOf("Our prices\r\n\r\nDate,a\r\n2020-01,5").headerLines, 3);
  EXPECT_EQ(tableShapeOf("2\n" + kRows).headerLines, 0);
}

TEST(TableShape, SaysWhyATextHasNoRows) {
  EXPECT_NE(tableShapeOf("gold").error.find("no price rows"), Text::npos);
  EXPECT_NE(tableShapeOf("PK\3\4").error.find("save them as CSV"), Text::npos);
}

bool fit(Text table, Text rows) { return rowsFitOf(table, 0, rows).value_or(RowsFit{}).fits; }

TEST(RowsFit, ByTheTablesSeparatorAndWidth) {
  constexpr Text kTable = "Date;a;b\n2020-01;1,5;2\n2020-02;3;4\n";
  EXPECT_TRUE(fit(kTable, "2020-03;2,5;x"));
  EXPECT_FALSE(fit(kTable, "2020-03,2,5"));
  EXPECT_FALSE(fit(kTable, "2020-03;2;5;6\n2020-04;2;5;6"));
  EXPECT_FALSE(fit("a;b\n1,5;2\n3;4", "2,5"));
  EXPECT_TRUE(fit("2\n" + kRows, "1\t2\t3\t4\t5"));
  EXPECT_FALSE(rowsFitOf("Date,a,b\n", 0, "2020-01,1,2"));
}

TEST(RowsFit, NamesTheLinesOfThePricesInTheFileWithTheCursor) {
  const std::string file = "Date,a\n2020-01,1\n2020-02,2\n\nSource: ours\n";
  const std::string both = "==> a.csv <==\n" + file + "==> b.csv <==\n" + file;
  const auto linesAt = [&](size_t cursor) {
    const RowsFit found = rowsFitOf(both, cursor, "2020-03,3").value_or(RowsFit{});
    return std::pair(found.firstLine, found.lastLine);
  };
  EXPECT_EQ(linesAt(0), std::pair(3, 4));
  EXPECT_EQ(linesAt(both.find("==> b")), std::pair(9, 10));
  EXPECT_EQ(linesAt(both.size()), std::pair(9, 10));
}

TEST(RowsFit, WithoutACursorNeedsTheOnlyFileThatTheRowsCarryOn) {
  const auto fitOf = [](const std::string& second) {
    return rowsFitOf("==> a <==\n2020-05,1\n2020-06,2\n==> b <==\n" + second, std::nullopt,
                     "2020-07,3")
        .value_or(RowsFit{});
  };
  EXPECT_EQ(fitOf("2020-01,1\n2020-02,2").laterAfterLine, 3);
  EXPECT_FALSE(fitOf("2020-01,1\n2020-02,2").fileUnsure);
  EXPECT_TRUE(fitOf("2020-05,1\n2020-06,2").fileUnsure);
}

TEST(RowsFit, UnderAHeaderOnlyInAFileWithTheSame) {
  const auto lineFor = [](Text table, const std::string& header) {
    const std::string row = "2020-03,3";
    const auto found = rowsFitOf(table, 0, row, tableShapeOf(header + "\n" + row).header);
    return found && !found->fileUnsure ? found->lastLine : 0;
  };
  constexpr Text kFiles =
      "==> a <==\nDate,Oil\n2020-01,1\n2020-02,2\n==> b <==\n\"Date\";Tin\n\n2020-01;1\n2020-02;2";
  EXPECT_EQ(lineFor(kFiles, "Date,Oil"), 4);
  EXPECT_EQ(lineFor(kFiles, "Our prices\nDate,Tin"), 9);
  EXPECT_EQ(lineFor(kFiles, "Date,Rye"), 0);
  constexpr Text kTicker = "Price,Close\nTicker,ABC\nDate,\n2020-01,1\n2020-02,2";
  EXPECT_EQ(lineFor(kTicker, "Price,Close\nTicker,ABC\nDate,"), 5);
  EXPECT_EQ(lineFor(kTicker, "Price,Close\nTicker,XYZ\nDate,"), 0);
}

TEST(RowsFit, PlacesLaterDatesBesideTheNewestRow) {
  const auto lineFor = [](Text table, Text rows) {
    return rowsFitOf(table, std::nullopt, rows).value_or(RowsFit{}).laterAfterLine;
  };
  EXPECT_EQ(lineFor("Date,a\n2020-01,1\n2020-02,2\nSource: ours", "2020-03,3\n2020-04,4"), 3);
  EXPECT_EQ(lineFor("Date;a\n13.02.2020;1\n13.01.2020;2", "01.03.2020;3"), 1);
  EXPECT_EQ(
      lineFor("==> a <==\n2020-01,1\n2020-02,2\n==> b <==\n2020-01;1\n2020-02;2", "2020-03,3"), 3);
  EXPECT_FALSE(lineFor("Date,a\n2020-01,1\n2020-02,2", "2020-02,3\n2020-03,4"));
  EXPECT_FALSE(lineFor("a,b\n5,6\n7,8", "9,9"));
}

}  // namespace
}  // namespace hyperinvest
