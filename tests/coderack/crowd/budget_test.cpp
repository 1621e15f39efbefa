#include <gtest/gtest.h>

#include "tests/coderack/meadow.hpp"

namespace {

using namespace meadow;

struct Thoughts {
  std::uint32_t count = 0;
};
BOOST_DESCRIBE_STRUCT(Thoughts, (), (count))
constexpr cr::State<Thoughts> thoughts{"thoughts"};
constexpr cr::Kind brood{"brood"};

/// Sheep who always have something to think about.
struct Brooders : Meadow {
  explicit Brooders(std::uint32_t sheep) : Meadow({brooding()}, sheep) {
    for (std::uint32_t id = 1; id <= sheep; ++id) crowd.post({id}, "brooding", brood, 50);
  }

  static cr::Set brooding() {
    cr::Set set{"brooding"};
    set.state(thoughts);
    set.codelet(brood, [](cr::Mind& m) {
      ++m[thoughts].count;
      m.post(brood, 50);
    });
    return set;
  }

  [[nodiscard]] std::uint32_t count(std::uint32_t id) const {
    return crowd.inspect({id}, "brooding")[thoughts].count;
  }
};

TEST(Budget, CapacityChangesAtAnyTick) {
  Brooders flock{1};
  flock.run(1);
  flock.crowd.set_capacity(dolly, 9);
  flock.run(1);
  flock.crowd.set_capacity(dolly, 0);
  flock.run(1);
  EXPECT_EQ(flock.count(1), 4 + 9);
}

TEST(Budget, IsSpentAndNeverExceededInAnyTick) {
  Brooders flock{100};
  flock.crowd.set_budget(37);
  for (std::uint32_t tick = 0; tick < 200; ++tick) {
    for (std::uint32_t id = 1; id <= 100; ++id) {
      flock.crowd.set_importance({id}, static_cast<float>((id * 7 + tick) % 13));
    }
    const std::uint64_t before = flock.crowd.tally().run;
    flock.run(1);
    ASSERT_LE(flock.crowd.tally().run - before, 37);
    ASSERT_GE(flock.crowd.tally().run - before, 36);
  }
}

TEST(Budget, IsSharedByImportance) {
  Brooders flock{4};
  flock.crowd.set_budget(4);
  flock.crowd.set_importance({1}, 9);
  flock.run(1000);
  // A quarter of 4 equally, and 3 in the ratio 9:1:1:1.
  EXPECT_NEAR(flock.count(1), 2500, 5);
  EXPECT_NEAR(flock.count(3), 500, 5);
}

TEST(Budget, WhatOneCannotUseGoesToTheOthers) {
  Brooders flock{3};
  flock.crowd.set_budget(10);
  flock.crowd.set_importance({1}, 1000);
  flock.run(100);
  EXPECT_EQ(flock.count(1), 400);
  EXPECT_NEAR(flock.count(2), 300, 2);
}

TEST(Budget, NobodyStarves) {
  Brooders flock{50};
  flock.crowd.set_budget(20);
  for (std::uint32_t id = 1; id <= 50; ++id) flock.crowd.set_importance({id}, id <= 10 ? 1e6F : 0);
  // The least share is a tenth of a codelet a tick.
  for (int round = 0; round < 20; ++round) {
    std::vector<std::uint32_t> before;
    for (std::uint32_t id = 1; id <= 50; ++id) before.push_back(flock.count(id));
    flock.run(27);
    for (std::uint32_t id = 1; id <= 50; ++id) ASSERT_GT(flock.count(id), before[id - 1]) << id;
  }
}

TEST(Budget, AnAmpleOneOrNoneLeavesEachHisCapacity) {
  Brooders flock{5};
  flock.crowd.set_budget(1000);
  flock.crowd.set_importance({2}, 0);
  flock.run(10);
  flock.crowd.set_budget(std::nullopt);
  flock.run(10);
  EXPECT_EQ(flock.crowd.tally().run, 5 * 4 * 20);
}

}  // namespace
