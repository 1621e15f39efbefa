#include "domain/formats/text_file.hpp"

#include <gtest/gtest.h>

#include <sstream>

namespace sim {
namespace {

TEST(ReadLine, GivesEachLineWithItsEndWhateverItsLength) {
  for (const std::size_t length : {0, 1, 4094, 4095, 4096, 8190, 8191}) {
    const std::string text(length, 'x');
    std::istringstream in{text + "\n" + text + "y"};
    std::string line;
    EXPECT_TRUE(read_line(in, line, 10'000) && line == text + "\n") << length;
    EXPECT_TRUE(read_line(in, line, 10'000) && line == text + "y") << length;
    EXPECT_FALSE(read_line(in, line, 10'000)) << length;
  }
}

TEST(ReadLine, GivesUpSoonAfterTheLongestAllowed) {
  std::istringstream in{std::string(1'000'000, 'x')};
  std::string line;
  read_line(in, line, 10'000);
  EXPECT_GT(line.size(), 10'000U);
  EXPECT_LT(line.size(), 20'000U);
}

}  // namespace
}  // namespace sim
