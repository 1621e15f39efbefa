#include <gmock/gmock.h>

#include <cmath>

#include "coderack/rack/random.hpp"
#include "domain/experiments/paths/survey.hpp"
#include "domain/formats/readers/map_reader.hpp"
#include "domain/world/land.hpp"
#include "tests/domain/outside_data.hpp"
#include "tests/support/throws.hpp"

namespace sim {
namespace {

using cr::Vec3;
using cr::stock::RouteStatus;

/// Samples the route, so that it shares no logic with the sweep that made it.
bool comes_near(const Map& map, const std::vector<Vec3>& route, bool (*is_bad)(Cell),
                float radius = 0.39F) {
  for (std::size_t leg = 1; leg < route.size(); ++leg) {
    const int samples = 1 + static_cast<int>(10 * distance(route[leg - 1], route[leg]));
    for (int sample = 0; sample <= samples; ++sample) {
      const Vec3 spot =
          route[leg - 1] + (route[leg] - route[leg - 1]) * (static_cast<float>(sample) / samples);
      for (const Vec3 corner : {Vec3{1, 1, 0}, {1, -1, 0}, {-1, 1, 0}, {-1, -1, 0}}) {
        if (is_bad(map.at(spot + corner * radius))) return true;
      }
    }
  }
  return false;
}

bool touches_a_wall(const Map& map, const std::vector<Vec3>& route) {
  return comes_near(map, route, [](Cell cell) { return !traits(cell).walkable; });
}

PathAnswer route(const Map& map, CellAt start, CellAt goal) {
  return Pathfinder{grid_of(map), 1}.find(start.centre(), goal.centre());
}

PathAnswer route(std::string_view rows, CellAt start, CellAt goal) {
  return route(parse_map_rows(rows, {}), start, goal);
}

TEST(Routes, OnRandomMapsTheyAgreeWithAStarOnWhatIsReachableAndAreNoLonger) {
  cr::Random random{3};
  for (int trial = 0; trial < 40; ++trial) {
    Map map{70, 30};
    for (int cell = 0; cell < map.width * map.height; ++cell) {
      const float roll = random.unit();
      const bool door = trial % 2 == 1 && roll > 0.96F;
      map.cells.push_back(
          roll < 0.01F * trial
              ? Cell::wall
              : (door ? (roll > 0.98F ? Cell::shut_door : Cell::open_door) : Cell::open));
    }
    std::vector<PathQuery> queries(50);
    for (PathQuery& query : queries) {
      for (CellAt* end : {&query.start, &query.goal})
        *end = {static_cast<int>(random.below(70)), static_cast<int>(random.below(30))};
    }
    const Survey result = survey(map, queries, trial, true);
    for (std::size_t index = 0; index < queries.size(); ++index) {
      const auto& [start, goal, optimum] = queries[index];
      const PathAnswer& answer = result.answers[index];
      const std::optional<double> shortest = result.baseline[index].length;
      const bool ends_open = map.walkable(start.x, start.y) && map.walkable(goal.x, goal.y);
      ASSERT_EQ(answer.status, shortest
                                   ? RouteStatus::found
                                   : (ends_open ? RouteStatus::unreachable : RouteStatus::blocked));
      if (!shortest) continue;
      EXPECT_LE(answer.length, 1.03 * *shortest);
      EXPECT_EQ(answer.waypoints.front(), start.centre());
      EXPECT_EQ(answer.waypoints.back(), goal.centre());
      EXPECT_FALSE(touches_a_wall(map, answer.waypoints));
    }
  }
}

TEST(Routes, TheyGoRoundMudUnlessItIsTheOnlyWay) {
  const Map map = parse_map_rows(".........\n..,,,,,..\n..,,,,,..\n..,,,,,..\n.........", {});
  EXPECT_FALSE(comes_near(map, route(map, {0, 2}, {8, 2}).waypoints,
                          [](Cell cell) { return cell == Cell::mud; }));
  EXPECT_EQ(route("..,,,,,..", {0, 0}, {8, 0}).length, 8);
}

TEST(Routes, TheyTakeARoadThatIsLongerButQuicker) {
  const std::string field(40, '.');
  EXPECT_EQ(route(field + "\n" + field + "\n" + field, {0, 2}, {39, 2}).waypoints.size(), 2U);
  const PathAnswer by_road =
      route(std::string(40, '=') + "\n" + field + "\n" + field, {0, 2}, {39, 2});
  EXPECT_GE(std::ranges::count(by_road.waypoints, 0.5F, &Vec3::y), 2);
}

TEST(Routes, TheyRespectOneWayCells) {
  EXPECT_EQ(route("..>..", {0, 0}, {4, 0}).status, RouteStatus::found);
  EXPECT_EQ(route("..>..", {4, 0}, {0, 0}).status, RouteStatus::unreachable);
  EXPECT_GT(route("..>..\n..#..\n.....", {4, 0}, {0, 0}).length, 6);
}

TEST(Routes, AGoalInAnotherRegionIsGivenUpWithoutASearch) {
  const PathAnswer answer = route(".#.#...\n...#.#.", {0, 0}, {6, 1});
  EXPECT_EQ(answer.status, RouteStatus::unreachable);
  EXPECT_EQ(answer.nodes, 0U);
}

TEST(Routes, AGridCanLieInAnyPlaneAtAnyScale) {
  const auto grid =
      std::make_shared<cr::stock::Grid>(cr::stock::GridDef{.width = 3,
                                                           .height = 2,
                                                           .cells = {0, 1, 0, 0, 0, 0},
                                                           .origin = {100, 5, 0},
                                                           .x_side = {2, 0, 0},
                                                           .y_side = {0, 0, 2}});
  EXPECT_THAT(
      (Pathfinder{grid, 1}.find({101, 5, 1}, {105, 5, 1}).waypoints),
      testing::ElementsAre(Vec3{101, 5, 1}, Vec3{101, 5, 3}, Vec3{105, 5, 3}, Vec3{105, 5, 1}));
  EXPECT_THAT([&] { grid->set_open(0, 0, false); }, fails_with("no door"));
  EXPECT_THAT([] { cr::stock::Grid({.width = 2, .height = 2, .cells = {0}}); },
              fails_with("width x height"));
}

/// A host's own terrain: ropes between platforms, and no walking anywhere else.
struct Ropes : cr::stock::Terrain {
  [[nodiscard]] const cr::stock::RouteGraph& graph() const override { return ropes; }
  cr::stock::Progress sweep(cr::stock::Sweep& /*sweep*/, int& steps) const override {
    --steps;
    return cr::stock::Progress::blocked;
  }
  cr::stock::Progress link(cr::stock::Linking& linking, int& /*steps*/,
                           std::vector<cr::stock::Edge>& links) const override {
    linking.entry = linking.point;
    for (cr::stock::Node node = 0; node < ropes.size(); ++node) {
      if (ropes.place(node) == linking.point) links.push_back({node, 0});
    }
    return cr::stock::Progress::done;
  }

  // Node 0 is in the same place as node 1, and leads nowhere.
  cr::stock::RouteGraph ropes{{{0, 0, 0}, {0, 0, 0}, {0, 0, 9}, {4, 0, 0}},
                              std::vector<cr::stock::Arc>{{1, 3, 4}, {1, 2, 9}, {2, 3, 10}}};
};

TEST(Routes, AHostsOwnGraphCanBeOneWayAndCloseAndReopen) {
  const auto terrain = std::make_shared<Ropes>();
  Pathfinder pathfinder{terrain, 1};
  EXPECT_EQ(pathfinder.find({}, {4, 0, 0}).waypoints.size(), 2U);
  EXPECT_EQ(pathfinder.find({4, 0, 0}, {}).status, RouteStatus::unreachable);
  terrain->ropes.set_open(1, 3, false);
  EXPECT_EQ(pathfinder.find({}, {4, 0, 0}).waypoints.at(1), (Vec3{0, 0, 9}));
  terrain->ropes.set_open(1, 3, true);
  EXPECT_EQ(pathfinder.find({}, {4, 0, 0}).waypoints.size(), 2U);
}

TEST(Queries, RowsAreReadWithTabsOrSpacesAndMistakesAreNamed) {
  const Map map = parse_map_rows("....\n....", {});
  const auto read = [&](const char* text) { return parse_queries(text, map, {"q.scen", 1}); };
  const auto queries =
      read("version 1.0\n0\tmy maps/a.map\t4\t2\t0\t1\t3\t0\t3.41\n\n1 a.map 4 2 1 1 2 1 1\n\n");
  ASSERT_EQ(queries.size(), 2U);
  EXPECT_EQ(queries[0].start, (CellAt{0, 1}));
  EXPECT_EQ(queries[0].goal, (CellAt{3, 0}));
  EXPECT_EQ(queries[0].optimum, 3.41);
  EXPECT_THAT([&] { read("version 1\n0 a 4 2 0 2 1 1 1"); },
              fails_with("q.scen:2", "start y", "0 to 1"));
  EXPECT_THAT([&] { read("0 a 9 2 0 0 1 1 1"); }, fails_with("map width", "expected 4"));
  EXPECT_THAT([&] { read("0 a 4 2 0"); }, fails_with("5 fields"));
  EXPECT_THAT([&] { read("version 2"); }, fails_with("version 1"));
  EXPECT_THAT([&] { read("version 1\n"); }, fails_with("no queries"));
}

TEST(RouteStatistics, EveryBenchmarkQueryIsSolvedShortAndCheaply) {
  if (!exists(outside::map("arena"))) GTEST_SKIP() << "no Moving AI maps";
  std::vector<std::string> names = outside::game_maps;
  names.insert(names.end(), {"Berlin_0_256", "16room_000", "maze512-8-0", "random512-10-0"});
  std::vector<PathAnswer> on_game_maps;
  double sampled_nodes = 0;
  double sampled_astar_nodes = 0;
  for (const std::string& name : names) {
    SCOPED_TRACE(name);
    const Map map = read_level(outside::map(name)).map;
    const std::vector<PathQuery> queries = read_queries(outside::map(name) += ".scen", map);
    const Survey result = survey(map, queries, 1, false);
    for (std::size_t index = 0; index < queries.size(); ++index) {
      const auto& [start, goal, optimum] = queries[index];
      const bool solvable = map.walkable(start.x, start.y) && map.walkable(goal.x, goal.y);
      ASSERT_EQ(result.answers[index].status, solvable ? RouteStatus::found : RouteStatus::blocked);
      ASSERT_FALSE(touches_a_wall(map, result.answers[index].waypoints));
    }
    EXPECT_LE(length_ratios(queries, result).mean, 1.0);
    EXPECT_LE(length_ratios(queries, result).most, 1.15);
    if (std::ranges::count(outside::game_maps, name) == 0) continue;
    EXPECT_LE(spread_of(result.answers, &PathAnswer::bytes).p99, 32'000);
    on_game_maps.insert(on_game_maps.end(), result.answers.begin(), result.answers.end());
    GridAStar astar{map};
    for (std::size_t index = 0; index < queries.size(); index += 20) {
      sampled_nodes += result.answers[index].nodes;
      sampled_astar_nodes += astar.find(queries[index].start, queries[index].goal).nodes;
    }
  }
  EXPECT_LE(spread_of(on_game_maps, &PathAnswer::codelets).median, 30);
  EXPECT_LE(spread_of(on_game_maps, &PathAnswer::codelets).p99, 250);
  EXPECT_GE(sampled_astar_nodes, 100 * sampled_nodes);
}

}  // namespace
}  // namespace sim
