#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "codelets/facts.hpp"
#include "codelets/sets.hpp"
#include "coderack/crowd.hpp"

namespace {

namespace stock = cr::stock;

constexpr cr::Body walker{.position = {10, 0, 0}, .velocity = {0, 2, 0}};

cr::Command aimed_shot() {
  cr::Crowd crowd{{}, stock::combat(), stock::aim()};
  for (const auto& query : {stock::line_of_sight, stock::clear_walk})
    crowd.provide(query, [](cr::Vec3, cr::Vec3) { return true; });
  crowd.add({.entity = {1}});
  for (int tick = 0; tick < 40; ++tick) {
    crowd.sense({1}, {},
                std::array{stock::percept(stock::Armed{.reach = 12, .is_ranged = true}),
                           stock::percept(stock::Seen{.who = {2}, .position = walker.position})});
    crowd.tick();
  }
  const auto shot = std::ranges::find_if(crowd.commands(), stock::is_aimed);
  return shot != crowd.commands().end() ? *shot : cr::Command{};
}

TEST(Aim, TheArrowCrossesWhereTheTargetWasThatLongAgoAndStaysInTheArc) {
  cr::Command late = aimed_shot();
  late.aim.amount = 0.25F;
  const cr::Vec3 way = stock::aim_of(late, {}, walker, 20, {0, 0, 1});
  EXPECT_NEAR(10 * way.y / way.x, 2 * (0.5 - 0.25), 0.02);
  late.via = {0, -1, 0};
  EXPECT_NEAR(dot(stock::aim_of(late, {}, walker, 20, {0, 0, 1}), late.via), 0.707, 0.01);
}

TEST(Aim, LeavesTheVariantsOfAnotherSetsAttackAlone) {
  const auto way_of = [&](const cr::Command& shot) {
    return stock::aim_of(shot, {}, walker, 20, {0, 0, 1});
  };
  for (const std::uint32_t variant : {1U, 2U}) {
    const cr::Command shot{.action = stock::attack, .aim = {.variant = variant}};
    EXPECT_FALSE(stock::is_aimed(shot));
    EXPECT_EQ(way_of(shot), way_of({.action = stock::attack}));
  }
}

}  // namespace
