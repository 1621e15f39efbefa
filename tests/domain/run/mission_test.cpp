#include <gtest/gtest.h>
#include <functional>

#include "domain/run/reachability.hpp"
#include "domain/run/simulation.hpp"
#include "tests/domain/steady_run.hpp"
#include "tests/support/throws.hpp"

namespace sim {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string walker =
    "{name = 'heroes', squad = [{name = 'hero', at = [1, 2], order = 'move', to = [14, 2]}]}";
const std::string far_dummy =
    "{name = 'foes', capacity = 0, squad = [{name = 'dummy', at = [39, 0]}]}";
const std::string gate =
    "place = [{name = 'gate', at = [14, 2]}, {name = 'midway', at = [7, 2]}]\n";

Scenario mission(const std::string& tables, const std::string& teams = walker + "," + far_dummy,
                 const Overrides& more = {}) {
  Overrides overrides{"seconds=20"};
  overrides.insert(overrides.end(), more.begin(), more.end());
  return scene::written(scene::open_field(40, 5), "[" + teams + "]\n" + gate + tables, overrides);
}

RunResult outcome_of(Scenario scenario) { return Simulation{std::move(scenario)}.run({}); }

TEST(Goals, ReachingAPlaceWinsWithTheEnemyStillStanding) {
  const RunResult result =
      outcome_of(mission("goal = [{team = 'heroes', do = 'reach', place = 'gate'}]"));
  EXPECT_EQ(result.end, End::victory);
  EXPECT_EQ(result.winner, "heroes");
  EXPECT_EQ(result.cause, EndCause::goals);
  EXPECT_EQ(result.decisive_goal, "reach_gate");
  EXPECT_EQ(result.teams[1].alive, 1);
}

TEST(Goals, KillingEveryEnemyIsNoVictoryWhileAPlaceIsStillToReach) {
  const RunResult result =
      outcome_of(mission("goal = [{team = 'heroes', do = 'reach', place = 'gate'}]\nevent = "
                         "[{seconds = 0, team = 'foes', do = 'kill'}]"));
  EXPECT_EQ(result.cause, EndCause::goals);
  EXPECT_GT(result.ticks, 60U);
}

TEST(Goals, OneThatComesAfterAnotherDoesNotCountBeforeIt) {
  const RunResult result =
      outcome_of(mission("goal = [{team = 'heroes', do = 'reach', place = 'gate'}, {team = "
                         "'heroes', do = 'reach', place = 'midway', after = 'reach_gate'}]"));
  EXPECT_EQ(result.end, End::timeout);
  EXPECT_THAT(result.goals, ElementsAre(1, 0));
}

TEST(Goals, HoldingAndSurvivingTakeTheirTime) {
  EXPECT_EQ(outcome_of(mission("goal = [{team = 'heroes', do = 'survive', seconds = 3}]")).ticks,
            60U);
  const auto reached =
      outcome_of(mission("goal = [{team = 'heroes', do = 'reach', place = 'gate'}]")).ticks;
  EXPECT_EQ(
      outcome_of(mission("goal = [{team = 'heroes', do = 'hold', place = 'gate', seconds = 2}]"))
          .ticks,
      reached + 39);
  EXPECT_EQ(
      outcome_of(
          mission(
              "goal = [{team = 'heroes', do = 'hold', place = 'gate', radius = 30, seconds = 2}]"))
          .end,
      End::timeout)
      << "an enemy is there too";
}

TEST(Goals, ThoseThatAreOnlyKeptUpWinWhenTimeRunsOut) {
  const RunResult result = outcome_of(mission("goal = [{team = 'heroes', do = 'stay_unseen'}]"));
  EXPECT_EQ(result.winner, "heroes");
  EXPECT_EQ(result.ticks, 400U);
}

TEST(Goals, FailingOneLosesUnlessItIsOptional) {
  const Scenario seen =
      mission("goal = [{team = 'heroes', do = 'stay_unseen'}]",
              walker + ", {name = 'foes', squad = [{at = [20, 2], facing = [1, 2]}]}");
  const RunResult result = outcome_of(seen);
  EXPECT_EQ(result.winner, "foes");
  EXPECT_EQ(result.cause, EndCause::failed_goal);
  Scenario lenient = seen;
  lenient.goals[0].optional = true;
  EXPECT_GT(outcome_of(lenient).ticks, result.ticks);
}

TEST(Goals, ALoneTeamThatFailsIsDefeated) {
  const RunResult result =
      outcome_of(mission("goal = [{team = 'heroes', do = 'protect', who = 'hero'}]\nevent = "
                         "[{seconds = 1, team = 'heroes', do = 'kill'}]",
                         walker, {"heroes.count=2"}));
  EXPECT_EQ(result.end, End::defeat);
  EXPECT_FALSE(result.winner);
}

TEST(Signs, EachSetsOffItsEventOnceAndAfterItsDelay) {
  Scene scene{mission(
      "event = [{on = 'enters', who = 'hero', place = 'midway', radius = 1, team = 'foes', squad = "
      "'late', do = 'spawn'},"
      "{on = 'enters', who = 'heroes', place = 'gate', seconds = 1, team = 'foes', squad = "
      "'dummy', do = 'set_health', amount = 0.3},"
      "{on = 'health', who = 'foes.dummy', team = 'foes', squad = 'dummy', do = 'kill'},"
      "{on = 'death', who = 'foes', team = 'heroes', do = 'scale', figure = 'speed', amount = 2},"
      "{on = 'wiped_out', who = 'dummy', team = 'heroes', do = 'go', to = [1, 2]}]",
      walker + ", {name = 'foes', capacity = 0, squad = [{name = 'dummy', at = [39, 0]}, {name = "
               "'late', at = [39, 4], trigger = 'event'}]}")};
  ASSERT_TRUE(scene.run_until([&] { return scene.man(3).is_present(); }, 10));
  EXPECT_NEAR(scene.man(1).position.x, 6.7F, 0.3F);
  ASSERT_TRUE(scene.run_until([&] { return scene.man(1).position.x >= 12.5F; }, 10));
  const float entered = scene.seconds();
  ASSERT_TRUE(scene.run_until([&] { return !scene.man(2).is_present(); }, 10));
  EXPECT_NEAR(scene.seconds() - entered, 1.05F, 0.06F);
  EXPECT_TRUE(scene.run_until([&] { return scene.man(1).velocity.x < -4; }, 5));
}

TEST(Signs, AnAlarmOpensADoor) {
  Scene scene{scene::written("........#.\n........D.\n",
                             "[{name = 'a', squad = [{at = [0, 0], facing = [7, 0]}]}, {name = "
                             "'b', capacity = 0, squad = [{at = [7, 0]}]}]\n"
                             "event = [{on = 'alarm', who = 'a', do = 'open', at = [8, 1]}]")};
  scene.fight.tick();
  EXPECT_FALSE(scene.fight.world().map.walkable(8, 1));
  EXPECT_TRUE(scene.run_until([&] { return scene.fight.world().map.walkable(8, 1); }, 2));
}

TEST(Sides, AlliesFightTogetherAndNobodyFightsANeutral) {
  const RunResult result =
      outcome_of(mission("",
                         "{name = 'heroes', capacity = 0, squad = [{at = [1, 0]}]},"
                         "{name = 'friends', ally = 'heroes', squad = [{at = [1, 2], order = "
                         "'assault', to = [12, 2]}]},"
                         "{name = 'sheep', neutral = true, squad = [{at = [6, 2]}]},"
                         "{name = 'foes', capacity = 0, squad = [{at = [12, 2]}]}"));
  EXPECT_EQ(result.winner, "heroes");
  EXPECT_EQ(result.cause, EndCause::elimination);
  EXPECT_EQ(result.ledgers[1].damage_dealt, 100);
  EXPECT_EQ(result.ledgers[2].damage_dealt + result.ledgers[2].damage_taken, 0);
  EXPECT_EQ(result.ledgers[2].contact_tick, Ledger::never);
  EXPECT_EQ(result.ledgers[3].deaths, 1);
  EXPECT_EQ(result.ledgers[3].hit_points_left, 0);
}

TEST(Signs, ASecondWaveComesWhenTheFirstIsWipedOutAndIsScaled) {
  Scene scene{
      mission("event = [{seconds = 1, team = 'foes', do = 'kill'}, {on = 'wiped_out', who = "
              "'foes', team = 'foes', do = 'spawn'},"
              "{seconds = 0, team = 'foes', do = 'scale', figure = 'damage', amount = 2}]",
              walker + ", {name = 'foes', capacity = 0, squad = [{at = [39, 0]}, {at = [39, 4], "
                       "trigger = 'event'}]}")};
  ASSERT_TRUE(scene.run_until([&] { return scene.man(3).is_present(); }, 2));
  EXPECT_EQ(scene.man(3).factor_of(Figure::damage), 2);
}

TEST(Sides, ACrowdOfNeutralsHidesNoEnemy) {
  Scene scene{mission("",
                      "{name = 'heroes', squad = [{at = [1, 2], facing = [9, 2]}]},"
                      "{name = 'sheep', neutral = true, capacity = 0, squad = [{at = [6, 2], count "
                      "= 15}]}, {name = 'foes', capacity = 0, squad = [{at = [12, 2]}]}")};
  EXPECT_TRUE(
      scene.run_until([&] { return scene.mind(1)->latest(cr::stock::enemy) != nullptr; }, 1));
}

TEST(Sides, ASquadHasSetsAndTuningOfItsOwn) {
  Scene scene{mission("behaviour = [{name = 'go', team = 'heroes', do = 'go_to gate'}]",
                      "{name = 'heroes', squad = [{at = [1, 0], order = 'none'}, {name = 'quick', "
                      "at = [1, 2], order = 'none'},"
                      "{at = [1, 4], order = 'none', without = 'behaviours'}]}",
                      {"heroes.quick.behaviours.stroll=1"})};
  scene.run(3);
  EXPECT_NEAR(length(scene.man(1).velocity), 0.55F * 3, 0.01F);
  EXPECT_NEAR(length(scene.man(2).velocity), 3, 0.01F);
  EXPECT_EQ(scene.man(3).position.x, 1.5F);
}

TEST(Missions, ASlipIsRefusedWithItsCause) {
  for (const auto& [tables, message] :
       {std::pair{"goal = [{team = 'heroes', do = 'reach'}]", "expected `place` with \"reach\""},
        {"goal = [{team = 'heroes', do = 'reach', place = 'gaet'}]", "did you mean \"gate\""},
        {"goal = [{team = 'heroes', do = 'kill', who = 'dumy'}]", "did you mean \"dummy\""},
        {"goal = [{team = 'heroes', do = 'hold', place = 'gate'}]", "expected `seconds`"},
        {"goal = [{team = 'heroes', do = 'survive', after = 'x'}]", "unknown earlier goal"},
        {"event = [{team = 'foes', do = 'kill'}]", "\"seconds\" is missing"},
        {"event = [{on = 'death', team = 'foes', do = 'kill'}]", "expected `who`"},
        {"event = [{seconds = 1, team = 'foes', do = 'spawn'}]", "nobody waits to be spawned"},
        {"event = [{seconds = 1, do = 'open', at = [1, 1]}]", "no door"}})
    EXPECT_THAT(std::bind_front([](const char* text) { mission(text); }, tables),
                fails_with(message));
  EXPECT_THAT([] { mission("", walker, {"heroes.trigger=event"}); },
              fails_with("no event spawns it"));
}

TEST(Missions, WhatCannotBeReachedIsWarnedOfUnlessADoorOpens) {
  const auto warnings = [](const std::string& more) {
    const Scenario scenario =
        scene::written("..D..\n",
                       "[{name = 'a', squad = [{at = [0, 0], order = 'move', to = [4, "
                       "0]}]}]\nplace = [{name = 'gate', at = [4, 0]}]\n"
                       "goal = [{team = 'a', do = 'reach', place = 'gate'}]\n" +
                           more);
    return unreachable_in(scenario, deploy(scenario));
  };
  EXPECT_THAT(warnings(""),
              ElementsAre(HasSubstr("cannot reach its goal"),
                          HasSubstr("nobody can reach the place"), HasSubstr("\"reach_gate\"")));
  EXPECT_THAT(warnings("event = [{seconds = 9, do = 'open', at = [2, 0]}]"), testing::IsEmpty());
}

TEST(Missions, NoTickAllocatesAndASnapshotChangesNothing) {
  for (const char* name : {"stealth", "escort"}) scene::run_steadily_and_restored(built_in(name));
}

double heroes_win(const std::string& name, const Overrides& overrides, int runs) {
  const Simulation simulation{built_in(name, overrides)};
  int wins = 0;
  int timeouts = 0;
  for (int run = 0; run < runs; ++run) {
    const RunResult result = simulation.run({.seed = 5000U + run});
    wins += result.winner == "heroes" ? 1 : 0;
    timeouts += result.end == End::timeout ? 1 : 0;
  }
  EXPECT_LE(timeouts, runs / 20) << name;
  return static_cast<double>(wins) / runs;
}

TEST(MissionStatistics, TheHeroesWinEachBuiltInAboutHalfTheTime) {
  for (const char* name : {"stealth", "boss", "escort"})
    EXPECT_NEAR(heroes_win(name, {}, 100), 0.5, 0.2) << name;
}

TEST(MissionStatistics, ARunThroughTheLightIsSeenFarMoreOftenThanACreepThroughTheDark) {
  EXPECT_LT(4 * heroes_win("stealth",
                           {"behaviour.burgle.do=[run_to chest, use chest 2, run_to way_out]"}, 50),
            heroes_win("stealth", {}, 50));
}

}  // namespace
}  // namespace sim
