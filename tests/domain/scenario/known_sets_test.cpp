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

TEST(KnownSets, APlugInTakesThePlaceOfAnOptionalSetOfItsName) {
  const KnownSets known{std::vector{cr::Set{"seeking"}}};
  EXPECT_EQ(std::ranges::count(known.names, "seeking"), 1);
  EXPECT_EQ(std::ranges::count(known.tunables, "seeking.roam_range", &cr::TunableInfo::key), 0);
}

}  // namespace
}  // namespace sim
