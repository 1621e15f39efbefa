#include "domain/formats/base64.hpp"

#include <gtest/gtest.h>

namespace sim {
namespace {

TEST(Base64, PadsEachLengthAsRfc4648Does) {
  EXPECT_EQ(to_base64(""), "");
  EXPECT_EQ(to_base64("f"), "Zg==");
  EXPECT_EQ(to_base64("fo"), "Zm8=");
  EXPECT_EQ(to_base64("foobar"), "Zm9vYmFy");
  EXPECT_EQ(to_base64({"\xfb\xff\0\x80", 4}), "+/8AgA==");
}

}  // namespace
}  // namespace sim
