#include <gtest/gtest.h>

#include "coderack/error.hpp"
#include "domain/brains/pathfinder.hpp"
#include "domain/run/simulation.hpp"
#include "tests/domain/scene.hpp"

namespace sim {
namespace {

/// With an open border.
Map marsh(int side) {
  Map map{side, side, std::vector<Cell>(static_cast<std::size_t>(side) * side)};
  for (int y = 1; y < side - 1; ++y) std::fill_n(&map.cells[y * side + 1], side - 2, Cell::mud);
  return map;
}

TEST(LargeMaps, TheGraphOfWeightedGroundGrowsWithItsEdgeAndNotItsArea) {
  EXPECT_LT(grid_of(marsh(512))->graph().size(), 5 * grid_of(marsh(128))->graph().size());
}

TEST(LargeMaps, ARouteThroughWideMudGoesRoundAWallAndIsNearlyTheShortest) {
  Map map = marsh(256);
  for (int y = 0; y < 160; ++y) map.cells[y * 256 + 128] = Cell::wall;
  const Vec3 start{100.5F, 128.5F};
  const Vec3 goal{156.5F, 128.5F};
  const PathAnswer answer = Pathfinder{grid_of(map), 1}.find(start, goal);
  ASSERT_EQ(answer.status, cr::stock::RouteStatus::found);
  const double shortest = 2 * distance(start, {128.5F, 160.5F});
  EXPECT_GT(answer.length, 0.99 * shortest);
  EXPECT_LT(answer.length, 1.03 * shortest);
}

TEST(LargeMaps, ARouteFromDeepInMudLeavesItByTheNearSide) {
  Map map{192, 192, std::vector<Cell>(192 * 192)};
  for (int y = 0; y < 192; ++y) std::fill_n(&map.cells[y * 192], 130, Cell::mud);
  const PathAnswer answer = Pathfinder{grid_of(map), 1}.find({95.5F, 95.5F}, {131.5F, 7.5F});
  // Straight through the mud it is 95 long. By Snell's law the quickest is 113.
  EXPECT_NEAR(answer.length, 113, 6);
}

TEST(LargeMaps, AGraphPastItsLimitIsRefused) {
  cr::stock::GridDef def{20, 20, std::vector<std::uint8_t>(400), {{.one_way_x = 1}}};
  def.most_arcs = 100;
  EXPECT_THROW(cr::stock::Grid{def}, cr::Error);
}

TEST(LargeMapStatistics, AWalkerAmongScatteredWallsKeepsUpWithOneThatPlansForFree) {
  constexpr int side = 512;
  for (const std::uint64_t seed : {1, 2, 3}) {
    Scenario scenario =
        scene::written(scene::open_field(side, side),
                       "[{name = 'a', squad = [{at = [1, 1], order = 'move', to = [510, 510]}]}]",
                       {"seconds=3600"});
    cr::Random random{seed};
    for (int index = 4 * side; index < side * (side - 4); ++index)
      scenario.map.cells[index] = random.unit() < 0.1F ? Cell::wall : Cell::open;
    const RunResult walked = Simulation{scenario}.run({});
    scenario.teams[0].brain = BrainKind::fsm;
    EXPECT_EQ(walked.end, End::done);
    EXPECT_LT(walked.ticks, 1.2 * Simulation{scenario}.run({}).ticks) << seed;
  }
}

}  // namespace
}  // namespace sim
