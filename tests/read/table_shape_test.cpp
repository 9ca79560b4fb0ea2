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

TEST(TableShape, SaysWhyATextHasNoRows) {
  EXPECT_NE(tableShapeOf("gold").error.find("no price rows"), Text::npos);
  EXPECT_NE(tableShapeOf("PK\3\4").error.find("save it as CSV"), Text::npos);
}

}  // namespace
}  // namespace hyperinvest
