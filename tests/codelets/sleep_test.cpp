#include <gmock/gmock.h>

#include "tests/codelets/yard.hpp"

namespace yard::sleep {
namespace {

std::unique_ptr<Yard> camp(bool sleeps, std::uint64_t seed, std::vector<cr::Set> more = {}) {
  auto game = std::make_unique<Yard>(YardDef{
      .boxes = {{{18, 0}, {19, 18}}}, .seed = seed, .more = std::move(more), .sleeps = sleeps});
  for (const float y : {4.0F, 12.0F, 20.0F}) {
    const cr::Squad squad = game->crowd.add_squad();
    for (const float x : {4.0F, 5.0F, 6.0F}) game->add({x, y}, squad, x > 5 ? 9 : 1.2F);
    game->order(squad, stock::Order::guard, {5, y});
  }
  return game;
}

/// Everything that a host can do to a sleeper, with time to doze off again in between.
void meddle(Yard& game) {
  switch (game.crowd.ticks()) {
    case 300:
      return game.kit.make_noise({9, 5}, 6);
    case 600:
      return game.order({2}, stock::Order::guard, {9, 12});
    case 900:
      return game.crowd.tune("formation.spacing", 1.6F);
    case 1200:
      game.men[0].body.health = 0;
      return;
    case 1500:
      game.crowd.take_over({8});
      return;
    case 1600:
      game.crowd.hand_back({8});
      return;
    case 1800:
      game.crowd.unpin({1}, stock::order);
      return;
    case 2000:
      game.men[4].body.position.y += 2;
      return;
    case 2200:
      game.add({7, 20}, cr::Squad{3});
      return;
    case 2500:
      game.crowd.report(game.crowd.commands().back().agent, game.crowd.commands().back().id,
                        cr::Status::failed);
      game.crowd.advance(0);
      return;
    case 2800:
      game.add({12, 16}, {});
      return;
    default:
      return;
  }
}

TEST(Sleep, ChangesNothingButTheCost) {
  const auto is_same = [](const cr::Command& a, const cr::Command& b) {
    return a.agent == b.agent && a.id == b.id && a.aim.position == b.aim.position && a.via == b.via;
  };
  for (const auto& more :
       {std::vector<cr::Set>{},
        {stock::command(), stock::cover(), stock::judgement(), stock::arms(), stock::aim()}}) {
    const auto sleepy = camp(true, more.size(), more);
    const auto wakeful = camp(false, more.size(), more);
    sleepy->run(160, [&] {
      wakeful->step();
      ASSERT_TRUE(std::ranges::equal(sleepy->crowd.commands(), wakeful->crowd.commands(), is_same))
          << sleepy->now();
      if (sleepy->crowd.ticks() % 20 == 0) {
        ASSERT_EQ(sleepy->crowd.hash(), wakeful->crowd.hash()) << sleepy->now();
      }
      meddle(*sleepy);
      meddle(*wakeful);
    });
    EXPECT_EQ(sleepy->men.back().body.health, 0);
  }
}

TEST(Sleep, ACalmGuardHardlyThinksAndIsPassedOver) {
  for (const bool sleeps : {true, false}) {
    int steered = 0;
    cr::Set counter{"counter"};
    counter.steady_motor(stock::move, [&](cr::Mind&, cr::Command&) { ++steered; });
    const auto game = camp(sleeps, 1, {counter});
    game->run(20);
    const std::uint64_t before = game->crowd.tally().run;
    steered = 0;
    game->run(10);
    constexpr int agent_ticks = 9 * 200;
    EXPECT_LT(game->crowd.tally().run - before, agent_ticks / 10);
    EXPECT_EQ(steered < agent_ticks / 5, sleeps) << steered;
  }
}

TEST(Sleep, ASleeperActsInTheTickInWhichItSeesAnEnemy) {
  const auto game = camp(true, 1);
  game->run(20);
  game->men[0].view_degrees = 360;
  const cr::Entity foe = game->add(game->men[0].body.position + Vec3{1, 0}, {}).entity;
  game->step();
  EXPECT_TRUE(std::ranges::any_of(game->crowd.commands(), [&](const cr::Command& command) {
    return command.agent.id == 1 && command.aim.target == foe;
  }));
}

TEST(Sleep, AScoutOrMotorThatDoesNotDozeKeepsItsPace) {
  int scouted = 0;
  int steered = 0;
  cr::Set clockwork{"clockwork"};
  clockwork.scout("tick", cr::when().every(5), [&](cr::Mind&) { ++scouted; });
  clockwork.motor(stock::move, [&](cr::Mind&, cr::Command&) { ++steered; });
  const auto game = camp(true, 1, {clockwork});
  game->run(20);
  scouted = steered = 0;
  for (int tick = 0; tick < 400; ++tick) game->step();
  EXPECT_EQ(scouted, 9 * 4);
  EXPECT_EQ(steered, 9 * 400);
}

cr::Set forbidding(cr::Forbid applies) {
  cr::Set set{"forbidding"};
  set.declare(cr::Fact{"curfew"});
  set.veto(stock::move_to, "curfew", "it may not", std::move(applies));
  return set;
}

TEST(Sleep, AReloadedOpinionReachesASleeper) {
  const auto game = camp(true, 1, {forbidding([](const auto&, const auto&) { return false; })});
  game->run(20);
  ASSERT_NE(game->crowd.inspect({1})->intention(stock::move), nullptr);
  ASSERT_TRUE(game->crowd.reload(forbidding([](const auto&, const auto&) { return true; })));
  game->run(1);
  EXPECT_EQ(game->crowd.inspect({1})->intention(stock::move), nullptr);
}

TEST(Sleep, ItsBeliefsCanBeReadWhileTheHostWakesIt) {
  const auto game = camp(true, 1);
  game->run(20);
  const std::span beliefs = game->crowd.inspect({1})->beliefs();
  const std::vector copy(beliefs.begin(), beliefs.end());
  game->order({1}, stock::Order::go, {9, 4});
  EXPECT_TRUE(std::ranges::equal(beliefs, copy, {}, &cr::Belief::fact, &cr::Belief::fact));
}

TEST(Sleep, PartOfAViewThatConfirmsABeliefOverrulesWhatCameBetween) {
  static constexpr cr::Fact door{"door"};
  cr::Set set{"doors"};
  set.notices(door);
  cr::Crowd crowd{{}, set};
  crowd.add({.entity = {1}});
  const auto see = [&](float how_open) {
    crowd.sense_part({1}, {}, std::array{cr::Percept{.fact = door, .value = how_open}});
  };
  see(0);
  crowd.tick();
  see(1);
  see(0);
  crowd.tick();
  EXPECT_EQ(crowd.inspect({1})->latest(door)->value, 0);
}

TEST(Sleep, ASnapshotOfSleepersGoesOnAlike) {
  const auto game = camp(true, 1);
  game->run(20);
  const auto twin = camp(true, 1);
  ASSERT_EQ(twin->crowd.restore(game->crowd.save()).error, "");
  twin->men = game->men;
  game->run(20, [&] { twin->step(); });
  EXPECT_EQ(twin->crowd.hash(), game->crowd.hash());
}

}  // namespace
}  // namespace yard::sleep
