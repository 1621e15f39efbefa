#include <gmock/gmock.h>

#include <algorithm>
#include <iostream>

#include "codelets/vocabulary.hpp"
#include "coderack/rack/random.hpp"
#include "domain/brains/pathfinder.hpp"
#include "domain/formats/readers/map_reader.hpp"
#include "domain/formats/readers/queries.hpp"
#include "tests/domain/outside_data.hpp"
#include "tests/domain/scene.hpp"

namespace scene {
namespace {

using cr::Vec3;

sim::Scenario march(const Overrides& overrides) {
  return written(open_field(60, 21),
                 "[{name='a', squad=[{count=7, at=[10,10], order='move', to=[45,10]}]}]",
                 overrides);
}

/// Of the living, along one axis.
std::vector<float> sorted(Scene& scene, float Vec3::*axis) {
  std::vector<float> values;
  for (const sim::Fighter& man : scene.men()) {
    if (man.is_present()) values.push_back(man.position.*axis);
  }
  std::ranges::sort(values);
  return values;
}

float extent(Scene& scene, float Vec3::*axis) {
  return sorted(scene, axis).back() - sorted(scene, axis).front();
}

std::uint32_t leader_of(Scene& scene) {
  for (const sim::Fighter& man : scene.men()) {
    if (man.is_present() && scene.mind(man.id.id)->own_key(cr::stock::leader)) return man.id.id;
  }
  return 0;
}

TEST(Formation, EachShapeIsKeptOnTheMarchAndAtTheHaltWithoutBobbing) {
  struct Expected {
    const char* shape;
    float depth;
    float width;
  };
  for (const auto& [shape, depth, width] : {Expected{"line", 0, 7.2F},
                                            {"column", 6.1F, 0},
                                            {"wedge", 3.2F, 2.6F},
                                            {"ring", 2.6F, 2.3F}}) {
    SCOPED_TRACE(shape);
    Scene scene{march({std::string("a.formation=") + shape})};
    for (const float seconds : {10.0F, 15.0F}) {
      scene.run(seconds);
      EXPECT_NEAR(extent(scene, &Vec3::x), depth, 0.7F);
      EXPECT_NEAR(extent(scene, &Vec3::y), width, 0.7F);
    }
    const auto anyone_moves = [&] {
      return std::ranges::any_of(scene.men(),
                                 [](const auto& man) { return man.velocity != Vec3{}; });
    };
    EXPECT_FALSE(scene.run_until(anyone_moves, 10));
  }
}

TEST(Formation, MenTakeTheSlotsOfALineInTheOrderInWhichTheyStand) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Scene scene{march({"a.order=guard", "a.to=[10,10]", "a.facing=[50,10]"}), seed};
    for (std::uint32_t id = 1; id <= 7; ++id)
      scene.man(id).position = {10.5F, 10.5F + 3 * (static_cast<float>(id) - 4), 0};
    scene.run(8);
    EXPECT_TRUE(std::ranges::is_sorted(scene.men(), {}, [](const auto& man) {
      return man.position.y;
    })) << seed;
  }
}

TEST(Formation, AWedgeNarrowsToAFileInACorridorAndReformsBeyond) {
  std::string rows = open_field(60, 21);
  for (int y = 0; y < 21; ++y) {
    if (y < 9 || y > 11) rows.replace(y * 61 + 16, 18, 18, '#');
  }
  Scene scene{written(
      rows,
      "[{name='a', squad=[{count=7, at=[5,10], order='move', to=[55,10], formation='wedge'}]}]")};
  ASSERT_TRUE(scene.run_until([&] { return sorted(scene, &Vec3::x).back() > 31; }, 30));
  EXPECT_LT(extent(scene, &Vec3::y), 0.7F);
  ASSERT_TRUE(scene.run_until([&] { return sorted(scene, &Vec3::x).back() > 52; }, 30));
  EXPECT_GT(extent(scene, &Vec3::y), 2);
  EXPECT_LT(extent(scene, &Vec3::x), 4);
}

TEST(Formation, TheSquadWaitsForAStraggler) {
  for (const bool waits : {true, false}) {
    Scene scene{march({waits ? "formation.wait_for=3" : "formation.wait_for=1000"})};
    scene.run(4);
    scene.man(leader_of(scene) == 1 ? 2 : 1).position = {0.5F, 0.5F, 0};
    EXPECT_EQ(scene.run_until([&] { return extent(scene, &Vec3::x) < 5; }, 9), waits);
  }
}

TEST(Formation, AFallenLeaderIsReplacedAndTheMarchGoesOn) {
  Scene scene{march({})};
  scene.run(5);
  scene.kill(leader_of(scene));
  scene.run(0.5F);
  EXPECT_NE(leader_of(scene), 0U);
  EXPECT_TRUE(scene.run_until([&] { return scene.fight.end() == sim::End::done; }, 20));
}

TEST(Formation, AGapInAStandingLineClosesWithinTwoSeconds) {
  for (std::uint64_t seed = 1; seed <= 56; ++seed) {
    Scene scene{march({"a.count=8", "a.order=guard", "a.to=[10,10]", "a.facing=[50,10]"}), seed};
    scene.run(6);
    scene.kill(1 + seed % 8);
    scene.run(2);
    const std::vector<float> along = sorted(scene, &Vec3::y);
    for (std::size_t index = 1; index < along.size(); ++index)
      EXPECT_LT(along[index] - along[index - 1], 1.4F) << seed << testing::PrintToString(along);
  }
}

int breakthroughs(const Overrides& overrides) {
  int count = 0;
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    Scene scene{built_in("line", overrides), seed};
    count += scene.run_until([&] { return scene.men().back().position.x > 32; }, 20) ? 1 : 0;
  }
  return count;
}

TEST(FormationStatistics, ALineIsBrokenThroughAtMostHalfAsOftenAsAHuddle) {
  const int without = breakthroughs({"guards.without=formation"});
  const int with = breakthroughs({});
  std::cout << "breakthroughs in 100: " << with << " with formation, " << without << " without\n";
  EXPECT_GE(without, 20);
  EXPECT_LE(2 * with, without);
}

TEST(Formation, NobodyIsLuredOutAlone) {
  for (const bool in_ranks : {true, false}) {
    Scene scene{built_in("line", {"raiders.to=[16,5]",
                                  in_ranks ? "guards.without=[]" : "guards.without=formation"})};
    EXPECT_EQ(scene.run_until(
                  [&] {
                    return std::ranges::any_of(scene.men(), [](const auto& man) {
                      return man.team == 0 && man.position.x < 23;
                    });
                  },
                  15),
              !in_ranks);
  }
}

int finished(const sim::Scenario& scenario, int seeds) {
  const sim::Simulation simulation{scenario};
  int count = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    count +=
        simulation.run({.seed = static_cast<std::uint64_t>(seed)}).end != sim::End::timeout ? 1 : 0;
  }
  return count;
}

TEST(FormationStatistics, TwoSquadsPassInACorridorTwoCellsWide) {
  EXPECT_EQ(finished(built_in("corridor"), 100), 100);
}

/// Twice what one man needs to walk the route, and 15 s more.
float time_allowed(const sim::Scenario& scenario, sim::Pathfinder& pathfinder) {
  const sim::SquadSpec& squad = scenario.teams[0].squads[0];
  return 2 * static_cast<float>(pathfinder.find(squad.at.centre(), squad.to->centre()).length) /
             sim::FighterKind{}.speed +
         15;
}

TEST(FormationStatistics, SquadsGetThroughTheDoorwayInTime) {
  if (!exists(outside::scenario("doorway"))) GTEST_SKIP() << "no doorway scenario";
  sim::Scenario scenario = built_in(outside::scenario("doorway"));
  sim::Pathfinder pathfinder{sim::grid_of(scenario.map), 1};
  scenario.seconds = time_allowed(scenario, pathfinder);
  EXPECT_GE(finished(scenario, 200), 198);
}

TEST(FormationStatistics, TheLairIsFoughtToAVictory) {
  if (!exists(outside::scenario("lair"))) GTEST_SKIP() << "no lair scenario";
  EXPECT_GE(finished(built_in(outside::scenario("lair")), 100), 90);
}

TEST(FormationStatistics, SquadsCrossTheGameMapsWholeAndInTime) {
  if (!exists(outside::map("arena"))) GTEST_SKIP() << "no Moving AI maps";
  cr::Random random{11};
  int marches = 0;
  int late = 0;
  for (const std::string& name : outside::game_maps) {
    sim::Scenario scenario = march({"a.count=8"});
    scenario.map = sim::read_level(outside::map(name)).map;
    const sim::Land land{scenario.map};
    sim::Pathfinder pathfinder{land.grid, 1};
    const auto queries = sim::read_queries(outside::map(name) += ".scen", scenario.map);
    for (std::uint64_t trial = 0; trial < 60; ++trial) {
      const sim::PathQuery& query = queries[random.below(queries.size())];
      if (!scenario.map.walkable(query.start.x, query.start.y)) continue;
      sim::SquadSpec& squad = scenario.teams[0].squads[0];
      squad.at = query.start;
      squad.to = query.goal;
      squad.formation = static_cast<sim::Formation>(trial % 4);
      scenario.seconds = time_allowed(scenario, pathfinder);
      sim::Fight fight{scenario, land, sim::deploy(scenario), {.seed = trial}};
      while (!fight.end()) fight.tick();
      ++marches;
      if (fight.end() == sim::End::done) continue;
      ++late;
      std::cout << "late: " << name << " seed " << trial << " at=[" << squad.at.x << ","
                << squad.at.y << "] to=[" << squad.to->x << "," << squad.to->y << "]\n";
    }
  }
  std::cout << marches - late << " of " << marches << " marches arrived in time\n";
  EXPECT_LE(100 * late, marches);
}

}  // namespace
}  // namespace scene
