#include "domain/formats/text.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace sim {
namespace {

TEST(Text, ARealNumberIsDecimalAndFillsTheText) {
  EXPECT_EQ(parse_number<double>("0.1"), 0.1);
  EXPECT_EQ(parse_number<double>("+.5"), 0.5);
  EXPECT_EQ(parse_number<double>("-2e3"), -2000);
  EXPECT_EQ(parse_number<double>("inf"), std::numeric_limits<double>::infinity());
  EXPECT_EQ(parse_number<double>(std::string_view{"123", 2}), 12);
  for (const char* text : {"", "+", "++1", " 1", "1 ", "1,5", "1e", "0x10", "1e999", "one"})
    EXPECT_EQ(parse_number<double>(text), std::nullopt) << text;
}

}  // namespace
}  // namespace sim
