#include "domain/scenario/known_sets.hpp"

#include <gtest/gtest.h>
#include "coderack/error.hpp"

namespace sim {
namespace {

std::vector<cr::Set> with_own_fact(const char* name) {
  cr::Set set{"mine"};
  set.notices(cr::Fact{name, {.memory = 123}});
  return {set};
}

TEST(KnownSets, APlugInMayRedefineAFactOfAnOptionalSetButNotOfADefaultOne) {
  EXPECT_EQ(KnownSets{with_own_fact("disturbance")}.names.back(), "mine");
  EXPECT_THROW(KnownSets{with_own_fact("enemy")}, cr::Error);
}

}  // namespace
}  // namespace sim
