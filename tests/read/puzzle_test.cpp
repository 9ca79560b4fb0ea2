#include "read/puzzle.h"

#include <gtest/gtest.h>

#include "reading.h"

namespace hyperinvest {
namespace {

TEST(Puzzle, IsReadWithoutAWord) {
  const Reading reading = readTable("2\n" + kRows);
  EXPECT_EQ(reading.table.prices, kPrices);
  EXPECT_TRUE(reading.puzzleFormat && reading.notes.empty());
}

TEST(Puzzle, NeedsNoLineBreaks) {
  for (const Text text :
       {"2 3 2 5 2 8 8 8 7 4 2 7 9 6 9 8", "2\n3 2 5 2 8 8 8\n7 4 2 7 9\r\n6 9 8\n",
        "2 3 2 5 2 8\n8 8 7 4 2\n7 9 6 9 8",
        "Sample Input 1 2 3 2 5 2 8 8 8 7 4 2 7 9 6 9 8 Sample Output 1 34020"}) {
    EXPECT_EQ(pricesIn(text), kPrices) << text;
  }
  EXPECT_EQ(errorsIn("2 3 2 5 2 8 8 8 7 4 2 7 0 6 9 8"), "bad-price@1:25");
  EXPECT_EQ(errorsIn("2\n" + repeated("5 6 7\n", 5)), "count-mismatch@1:1");
}

TEST(Puzzle, MayHaveOneNumberOnEachLine) {
  std::string text = "2\n" + kRows;
  std::ranges::replace(text, ' ', '\n');
  EXPECT_EQ(pricesIn(text), kPrices);
  EXPECT_EQ(pricesIn(text, {.from = "1"}), kPrices);
  EXPECT_EQ(errorsIn("2\n" + repeated("15\n", 15)), "count-mismatch@1:1");
}

TEST(Puzzle, SkipsWhatStandsAroundIt) {
  EXPECT_EQ(pricesIn("2\n" + kRows + "Sample Output for Input 1\n17010\n2520 / 1 = 2520"), kPrices);
  const std::string text =
      "Sample Input\n```\n2\n" + kRows + "```\nSample Output\n34020\nBuy oil for 2 months";
  EXPECT_EQ(pricesIn(text), kPrices);
  EXPECT_EQ(notesOn(text), "skipped-lines@1:1");
}

TEST(Puzzle, IsSolvedOutsideItsLimitsWithANote) {
  EXPECT_EQ(notesOn(kRows + "1 12 3 4 5"), "puzzle-limits@4:1");
  EXPECT_EQ(notesOn("1001\n" + repeated("1 2 3 4 5\n", 1002)), "puzzle-limits@2:1");
  EXPECT_EQ(notesOn("1000\n" + repeated("1 2 3 4 5\n", 1001)), "");
}

TEST(Puzzle, HasADoorThatDeclinesAllElse) {
  EXPECT_TRUE(readPuzzle("\r\n1 1 2 3\r\n4 5 1 2 3 4 5"));
  for (const Text text : {"", "0\n1 2 3 4 5", "1\n1 2 3 4 5\n1 2 3 4", "1\n1 2 3 4 5\n1 2 3 4 5 6",
                          "1\n1 2 3 4 5\n1 2 3 4 5.0", "1\n1 2 3 4 5\n1 2 3 45",
                          "1\n1 2 3 4 5\n1 2 3 4 0", "1\n1 2\n3 4\n5 6\n7 8\n9 1",
                          "4294967297 1 2 3 4 5 1 2 3 4 5", "1\t\t3\n4\t5\t6\n1\t2\t3\n4\t5\t6"}) {
    EXPECT_FALSE(readPuzzle(text)) << text;
  }
}

}  // namespace
}  // namespace hyperinvest
