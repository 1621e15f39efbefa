#include <gmock/gmock.h>

#include "codelets/fighters.hpp"
#include "domain/features/loadout/loadout.hpp"
#include "domain/formats/input_error.hpp"
#include "tests/domain/sets/tactics.hpp"

namespace {

using namespace tactics;
using testing::HasSubstr;

/// A scripted archer at (1, 1), and a straw man who is far too tough to fall.
sim::Scenario range(const std::string& more, const scene::Overrides& overrides = {},
                    const std::string& rows = scene::open_field(30, 5)) {
  return scene::written(rows, R"([
    { name = "player", brain = "script", squad = [{ name = "he", kind = "archer", at = [1, 1], facing = [9, 1] }] },
    { name = "straw", capacity = 0, squad = [{ name = "man", at = [9, 1] }] }]
kind.warrior.health = 100000
)" + more,
                        overrides);
}

TEST(Ammunition, RunsOutAndAPackRestoresIt) {
  Scene scene{range(R"(pack = [{ at = [1, 3], gives = "ammunition", amount = 0.5 }]
event = [{ seconds = 15, team = "player", do = "go", to = [1, 3] }])",
                    {"kind.archer.ammunition=4", "kind.archer.spread=0"})};
  scene.run(14);
  EXPECT_FALSE(scene.kit(1).shoots());
  EXPECT_EQ(scene.man(2).hit_points, 100000 - 4 * 18);
  scene.run(15);
  EXPECT_EQ(scene.man(2).hit_points, 100000 - 6 * 18);
}

TEST(Pack, HealsOnlyTheHurtAndComesBack) {
  Scene scene{range(R"(pack = [{ at = [1, 1], amount = 0.25, respawn = 5 }]
event = [{ seconds = 3, team = "player", do = "set_health", amount = 0.25 }])")};
  scene.run(2);
  EXPECT_EQ(
      std::ranges::count(scene.told_by_features(1), cr::Word{cr::stock::pack}, &cr::Percept::fact),
      1);
  scene.run(4);
  EXPECT_FLOAT_EQ(scene.man(1).body().health, 0.5F);
  scene.run(4);
  EXPECT_FLOAT_EQ(scene.man(1).body().health, 0.75F);
}

TEST(LowWall, HidesOnlyAManWhoKeepsLowJustBehindIt) {
  Scene scene{range("", {}, "............\n........o...\n............\n")};
  Fighter& man = scene.man(2);
  EXPECT_FALSE(is_hidden(scene, man));
  man.keeping_low = true;
  EXPECT_TRUE(is_hidden(scene, man));
  man.position.x += 2;
  EXPECT_FALSE(is_hidden(scene, man));
}

TEST(Script, WalksItsRouteAndHoldsItsFireWhenTold) {
  Scene scene{range(R"(event = [{ seconds = 0, team = "player", do = "hold_fire" },
{ seconds = 20, team = "player", do = "open_fire" }])",
                    {"player.route=[[5,4],[20,4],[14,1]]"})};
  EXPECT_TRUE(scene.run_until(
      [&] {
        return distance(scene.man(1).position, {20.5F, 4.5F}) < 0.6F;
      },
      12));
  run_to(scene, 19);
  EXPECT_LT(distance(scene.man(1).position, {14.5F, 1.5F}), 0.1F);
  EXPECT_EQ(scene.man(2).hit_points, 100000);
  scene.run(6);
  EXPECT_LT(scene.man(2).hit_points, 100000);
}

TEST(Patrol, GoesRoundItsRouteAgainAndAgain) {
  Scene scene{built_in("outpost")};
  for (int lap = 0; lap < 2; ++lap) {
    for (const sim::CellAt corner : scene.scenario.teams[1].squads[3].route) {
      EXPECT_TRUE(scene.run_until(
          [&] {
            return count_guards(scene, [&](const Fighter& man) {
                     return man.squad == 3 && distance(man.position, corner.centre()) < 1.6F;
                   }) > 0;
          },
          12));
    }
  }
}

float arrival_of_relief(const scene::Overrides& overrides) {
  Scene scene{built_in("outpost", overrides)};
  return scene.run_until([&] { return scene.men().back().is_present(); }, 150) ? scene.seconds()
                                                                               : -1;
}

TEST(Reinforcements, ComeByTimeOrByTrigger) {
  EXPECT_NEAR(arrival_of_relief({"garrison.relief.trigger=none"}), 8, 0.1F);
  const float at_alarm = arrival_of_relief({"garrison.relief.after=0"});
  EXPECT_GT(at_alarm, 70);
  EXPECT_NEAR(arrival_of_relief({}), at_alarm + 8, 0.1F);
  EXPECT_GT(arrival_of_relief({"garrison.relief.after=0", "garrison.relief.trigger=first_loss"}),
            at_alarm);
  EXPECT_EQ(arrival_of_relief({"event.1.seconds=999"}), -1);
}

TEST(Reinforcements, KeepTheFightGoingUntilTheyHaveCome) {
  sim::Scenario scenario = range(R"(event = [{ seconds = 1, team = "straw", do = "kill" }])");
  scenario.teams[1].squads.push_back(
      {.name = "more", .at = {20, 1}, .trigger = sim::Trigger::alarm, .after = 2});
  scenario.kinds[1].parts.get<sim::WeaponSpec>().damage = 0;
  scenario.kinds[1].parts.get<sim::WeaponSpec>().accuracy = 0;
  Scene scene{scenario};
  scene.run(4);
  EXPECT_FALSE(scene.fight.end());
  EXPECT_TRUE(scene.man(3).is_present());
}

TEST(Reinforcements, WaitWhileADoorIsShutOnTheirPlace) {
  Scene scene{scene::written("../..\n.....\n", R"([{name = "a", squad = [{at = [2, 0], after = 1}]}]
    door = [{at = [2, 0], seconds = 0, move = "shut"}, {at = [2, 0], seconds = 3, move = "open"}])")};
  scene.run(2);
  EXPECT_FALSE(scene.man(1).is_present());
  scene.run(2);
  EXPECT_TRUE(scene.man(1).is_present());
}

TEST(Features, AMistakeInOneIsNamed) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"pack = [{ at = [99, 1] }]", "inside the map"},
           {"event = [{ seconds = 1, team = 'playr', do = 'kill' }]", "did you mean \"player\""},
           {"event = [{ seconds = 1, team = 'straw', do = 'hold_fire' }]", "brain is \"script\""},
           {"event = [{ seconds = 1, team = 'player', do = 'go' }]", "expected `to`"},
           {"spot = [{ at = [1, 1], kind = 'archr' }]", "did you mean \"archer\""},
           {"zone = [{ from = [0, 0], to = [3, 3], rush = [1, 2] }]", "[[x, y], ...]"},
           {"zone = [{ from = [0, 0], to = [3, 3], advantage = 11 }]", "from 0 to 10"},
           {"marker = [{ at = [1, 1] }]", "\"do\" is missing"}}) {
    const std::string& more = text;
    EXPECT_THAT([&] { range(more); }, testing::ThrowsMessage<sim::InputError>(HasSubstr(cause)));
  }
  EXPECT_THAT([] { range("", {"straw.joins=man"}); },
              testing::ThrowsMessage<sim::InputError>(HasSubstr("earlier squad")));
}

}  // namespace
