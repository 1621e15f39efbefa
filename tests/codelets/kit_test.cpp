#include <gmock/gmock.h>

#include "coderack/error.hpp"
#include "tests/codelets/yard.hpp"

namespace yard::kit {
namespace {

struct HostKit : testing::TestWithParam<bool> {
  bool believes(int agent, cr::Word fact, cr::Entity subject = {}) {
    return game.crowd.inspect(game.men[agent].entity)->belief(fact, subject) != nullptr;
  }

  Yard game{{.boxes = {{{14, 2}, {15, 8}}}, .stride = 16, .is_y_up = GetParam()}};
};
INSTANTIATE_TEST_SUITE_P(FlatAndUpright, HostKit, testing::Bool());

TEST_P(HostKit, SightHasARangeAConeAndWalls) {
  game.add({10, 10}, cr::Squad{});
  for (const auto& [spot, is_seen] : {std::pair{Vec3{20, 11}, true},
                                      {{28, 11}, false},
                                      {{5, 10}, false},
                                      {{9, 10}, true},
                                      {{18, 4}, false}}) {
    const cr::Entity other = game.add(spot, {}).entity;
    for (int tick = 0; tick < 10; ++tick) {
      game.kit.sense(game.men);
      game.crowd.tick();
    }
    EXPECT_EQ(believes(0, stock::enemy, other), is_seen) << other.id;
  }
}

TEST_P(HostKit, AnAlarmReachesComradesInEarshotAndIsANoiseToEnemies) {
  for (const Vec3 spot : {Vec3{25, 20}, {12, 22}, {2, 3}})
    game.add(spot, cr::Squad{}).sight_strides = 6;
  game.add({30, 20}, {});
  Soldier& spy = game.add({25, 8}, cr::Squad{});
  spy.side = 1;
  spy.sight_strides = 0;
  game.run(1);
  EXPECT_TRUE(believes(1, stock::alarm, {1}));
  EXPECT_FALSE(believes(2, stock::alarm, {1}));
  EXPECT_FALSE(believes(4, stock::alarm, {1}));
  EXPECT_TRUE(believes(4, stock::noise));
}

TEST_P(HostKit, TwoSquadsCrossWithoutWalkingThroughEachOtherOrAWall) {
  for (const auto& [from, to] : {std::pair{4.0F, 26.0F}, {26.0F, 4.0F}}) {
    const cr::Squad squad = game.crowd.add_squad();
    for (const float y : {4.0F, 5.0F, 6.0F}) game.add({from, y}, squad);
    game.order(squad, stock::Order::go, {to, 5});
  }
  game.run(25, [&] {
    for (const Soldier& man : game.men) {
      ASSERT_TRUE(game.level.can_walk(man.body.position, man.body.position));
      for (const Soldier& other : game.men)
        ASSERT_TRUE(&man == &other || game.range(man, game.strides(other.body.position)) > 0.4F);
    }
  });
  for (const Soldier& man : game.men)
    EXPECT_LT(game.range(man, {man.entity.id <= 3 ? 26.0F : 4.0F, 5}), 3);
}

TEST_P(HostKit, TheFallenLeaveTheCrowdAndThoseTakenOverAreLeftAlone) {
  const cr::Squad squad = game.crowd.add_squad();
  for (const float x : {10.0F, 10.1F, 13.0F}) game.add({x, 15}, squad);
  game.crowd.take_over({2});
  game.men[2].body.health = 0;
  game.run(0.5F);
  EXPECT_FALSE(game.crowd.contains({3}));
  EXPECT_TRUE(believes(0, stock::fallen, {3}));
  EXPECT_EQ(game.range(game.men[1], {10.1F, 15}), 0);
}

TEST_P(HostKit, BadActorsAreNamed) {
  const auto sense = [&] { game.kit.sense(game.men); };
  game.add({1, 1}, {});
  game.add({2, 2}, {}).entity = {1};
  EXPECT_THAT(sense,
              testing::ThrowsMessage<cr::Error>(testing::HasSubstr("actor 1 is listed twice")));
  game.men[1] = {{.entity = {2}, .body = {.position = {cr::forever, 0, 0}}}};
  EXPECT_THAT(sense,
              testing::ThrowsMessage<cr::Error>(testing::HasSubstr("actor 2 has a position")));
}

}  // namespace
}  // namespace yard::kit
