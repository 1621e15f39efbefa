#pragma once

#include <gtest/gtest.h>

#include "tests/domain/scene.hpp"
#include "tests/support/allocations.hpp"

namespace scene {

/// Checks that no tick allocates, and that restoring the second team's crowd changes nothing.
inline void run_steadily_and_restored(const sim::Scenario& scenario) {
  const auto fight_of = [&] {
    return sim::Fight{scenario, sim::Land{scenario.map}, sim::deploy(scenario), {}};
  };
  sim::Fight steady = fight_of();
  sim::Fight restored = fight_of();
  auto& crowd = const_cast<cr::Crowd&>(*restored.brain(1).crowd());
  while (!steady.end()) {
    const std::size_t before = allocations();
    steady.tick();
    // Reinforcements need minds.
    if (std::ranges::count(steady.world().happenings, sim::happened::arrived,
                           &sim::Happening::type) == 0) {
      ASSERT_EQ(allocations(), before) << steady.world().tick;
    }
    restored.tick();
    if (restored.world().tick % 97 == 0) {
      ASSERT_TRUE(crowd.restore(crowd.save()));
    }
  }
  EXPECT_EQ(restored.result().hash, steady.result().hash);
}

}  // namespace scene
