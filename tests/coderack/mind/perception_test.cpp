#include <gtest/gtest.h>

#include "tests/coderack/meadow.hpp"

namespace meadow {
namespace {

using What = cr::PerceptEvent::What;

TEST(Perception, AStateWaitsUntilACodeletNoticesIt) {
  Meadow meadow{{grazing()}, 1, {}, 0};
  meadow.view = {patch(10, {5, 0, 0}, 0.5F)};
  meadow.run(40);
  EXPECT_TRUE(meadow.crowd.inspect(dolly)->beliefs().empty());
  meadow.crowd.set_capacity(dolly, 1);
  meadow.run(1);
  EXPECT_NE(meadow.crowd.inspect(dolly)->belief(grass, {10}), nullptr);
}

TEST(Perception, AnEventIsMissedAfterAQuarterOfASecond) {
  for (const int busy_ticks : {4, 5}) {
    Meadow meadow{{fear()}, 1, {}, 0};
    meadow.howl_then_run(busy_ticks);
    meadow.crowd.set_capacity(dolly, 4);
    meadow.run(1);
    EXPECT_EQ(meadow.crowd.inspect(dolly)->holds(howl), busy_ticks == 4);
  }
}

TEST(Perception, AStateThatLeavesViewUnnoticedIsMissed) {
  Log log;
  Meadow meadow{{grazing()}, 1, {}, 0};
  meadow.crowd.observe(&log);
  meadow.view = {patch(10, {5, 0, 0}, 0.5F)};
  meadow.run(2);
  meadow.view.clear();
  meadow.crowd.set_capacity(dolly, 4);
  meadow.run(2);
  EXPECT_EQ(log.count<cr::PerceptEvent>(What::missed), 1U);
  EXPECT_EQ(log.count<cr::CodeletEvent>(cr::CodeletEvent::What::fizzled), 1U);
  EXPECT_FALSE(meadow.crowd.inspect(dolly)->holds(grass));
}

TEST(Perception, OnlyChangeCostsACodelet) {
  cr::Set watching{"watching"};
  watching.notices(wolf);
  Meadow meadow{{watching}};
  meadow.view = {{.fact = wolf, .subject = {9}, .position = {3, 0, 0}}};
  meadow.run(100);
  EXPECT_EQ(meadow.crowd.tally().run, 1U);
  meadow.view[0].position.y = 2;
  meadow.run(100);
  EXPECT_EQ(meadow.crowd.tally().run, 2U);
  EXPECT_EQ(meadow.crowd.inspect(dolly)->nearest(wolf)->position.y, 2);
}

TEST(Perception, ABeliefFadesAndIsForgottenOutOfView) {
  Meadow meadow{{fear()}};
  meadow.view = {{.fact = wolf, .subject = {9}, .position = {30, 0, 0}}};
  meadow.run(40);
  meadow.view.clear();
  meadow.run(9);
  const cr::Inspection mind = meadow.crowd.inspect(dolly);
  EXPECT_FLOAT_EQ(mind->age(*mind->nearest(wolf)), 0.5F);
  EXPECT_FLOAT_EQ(mind->confidence(*mind->nearest(wolf)), 0.5F);
  meadow.run(11);
  EXPECT_EQ(mind->nearest(wolf), nullptr);
}

TEST(Perception, AReusedIndexIsAnotherEntity) {
  Meadow meadow{{grazing()}};
  meadow.view = {patch(cr::Entity::of(10, 0).id, {5, 0, 0}, 0.5F)};
  meadow.run(2);
  EXPECT_NE(meadow.crowd.inspect(dolly)->belief(grass, cr::Entity::of(10, 0)), nullptr);
  EXPECT_EQ(meadow.crowd.inspect(dolly)->belief(grass, cr::Entity::of(10, 1)), nullptr);
}

TEST(Perception, AThreatIsStillNoticedAmongMorePerceptsThanAMindHolds) {
  Meadow meadow{{grazing(), fear()}};
  for (std::uint32_t id = 100; id < 300; ++id) meadow.view.push_back(patch(id, {5, 0, 0}, 0));
  meadow.view.push_back({.fact = wolf, .subject = {9}, .position = {3, 0, 0}});
  meadow.run(20);
  ASSERT_NE(meadow.doing(legs), nullptr);
  EXPECT_EQ(meadow.crowd.name(meadow.doing(legs)->motive), "bolt");
}

}  // namespace
}  // namespace meadow
