#include <gtest/gtest.h>

#include <cmath>

#include "codelets/grid.hpp"
#include "tests/codelets/house.hpp"
#include "tests/support/throws.hpp"

namespace house {
namespace {

using stock::RouteRequest;
using stock::RouteStatus;
using Answer = std::optional<RouteStatus>;

Answer by_east_ramp(const RouteRequest& request, std::vector<Vec3>& waypoints) {
  waypoints = {places[2], places[3], places[4], request.to};
  return RouteStatus::found;
}

/// Restores a snapshot of each early tick into new walkers, who must end as the first ones did.
template <class Make>
void expect_exact_restores(Make make, Vec3 goal) {
  constexpr int ticks = 400;
  Walkers whole = make();
  whole.run(ticks);
  ASSERT_TRUE(whole.are_at(goal));
  Walkers first = make();
  for (int tick = 0; tick < 40; ++tick, first.run(1)) {
    Walkers second = make();
    ASSERT_TRUE(second.crowd.restore(first.crowd.save()));
    second.bodies = first.bodies;
    second.run(ticks - tick);
    ASSERT_EQ(second.crowd.hash(), whole.crowd.hash()) << "saved at tick " << tick;
  }
}

TEST(Navigation, TakesExactlyOneSourceOfRoutes) {
  const House house;
  const auto terrain = std::make_shared<stock::Waypoints>(house.waypoints());
  EXPECT_THAT([] { stock::navigation({}); }, fails_with("terrain or find_route"));
  EXPECT_THAT([&] { stock::navigation({.terrain = terrain, .find_route = by_east_ramp}); },
              fails_with("not both"));
}

TEST(Navigation, StandingUnderAGoalOnHisOwnFloorIsNoStall) {
  const House house;
  Walkers walkers{
      {.find_route = by_east_ramp}, house, 1, downstairs, downstairs + Vec3{0, 0, 0.8F}};
  walkers.crowd.provide(stock::clear_walk, [](Vec3, Vec3) { return true; });
  for (int tick = 0; tick < 100; ++tick) {
    walkers.run(1);
    walkers.bodies[0].position.z = 0;
    ASSERT_EQ(walkers.crowd.inspect({1})->latest(stock::stalled), nullptr) << "at tick " << tick;
  }
  EXPECT_EQ(walkers.crowd.commands().size(), 1U);
}

TEST(RouteGraph, RevisionTellsWhichArcsAreClosedAndNotHowThatCameAbout) {
  const House house;
  stock::Waypoints one{house.waypoints()};
  stock::Waypoints other{house.waypoints()};
  one.set_open(0, 1, false);
  one.set_open(2, 3, false);
  other.set_open(4, 5, false);
  other.set_open(2, 3, false);
  EXPECT_NE(one.graph().revision(), other.graph().revision());
  other.set_open(0, 1, false);
  other.set_open(4, 5, true);
  EXPECT_EQ(one.graph().revision(), other.graph().revision());
  EXPECT_NE(one.graph().revision(), 0U);
}

TEST(GridRoutes, RestoreExactlyWhateverTheDoorsHaveBeenThrough) {
  const House unused;
  constexpr Vec3 goal{0.5F, 2.5F, 0};
  int slams = 0;
  expect_exact_restores(
      [&] {
        const auto grid = std::make_shared<stock::Grid>(
            stock::GridDef{.width = 5,
                           .height = 3,
                           .cells = {0, 0, 0, 0, 0, 2, 1, 1, 1, 2, 0, 0, 0, 0, 0},
                           .grounds = {{}, {.walkable = false}, {.door = true}}});
        for (int slam = ++slams; slam > 0; --slam) {
          grid->set_open(4, 1, false);
          grid->set_open(4, 1, true);
        }
        grid->set_open(0, 1, false);
        return Walkers{{.terrain = grid}, unused, 3, {0.5F, 0.5F, 0}, goal};
      },
      goal);
}

TEST(Waypoints, NameWhatIsWrongWithTheirDefinition) {
  const auto open = [](Vec3, Vec3) { return true; };
  EXPECT_THAT([] { stock::Waypoints{{.places = places}}; }, fails_with("clear_walk"));
  EXPECT_THAT(
      [&] {
        (stock::Waypoints{{.places = {{NAN, 0, 0}}, .clear_walk = open}});
      },
      fails_with("place 0"));
  EXPECT_THAT([&] { (stock::Waypoints{{.clear_walk = open, .link_range = 0}}); },
              fails_with("link_range"));
}

TEST(Waypoints, LeadToTheFloorAboveByTheNearerRamp) {
  const House house;
  Walkers walkers{{.terrain = std::make_shared<stock::Waypoints>(house.waypoints())}, house};
  walkers.run(200);
  EXPECT_TRUE(walkers.are_at(upstairs));
  EXPECT_GT(walkers.east, 23);
}

TEST(Waypoints, SendHimTheOtherWayWhenAnArcCloses) {
  House house;
  const auto terrain = std::make_shared<stock::Waypoints>(house.waypoints());
  Walkers walkers{{.terrain = terrain}, house};
  walkers.run(20);
  house.east_open = false;
  terrain->set_open(2, east_ramp, false);
  walkers.run(400);
  EXPECT_TRUE(walkers.are_at(upstairs));
  EXPECT_LT(walkers.east, 20);
  EXPECT_LT(walkers.west, -3);
}

TEST(Waypoints, GiveNoRouteToASpotWhereNobodyCanStand) {
  const House house;
  const auto terrain = std::make_shared<stock::Waypoints>(house.waypoints());
  Walkers walkers{{.terrain = terrain}, house, 1, downstairs, {10, 9, 9}};
  walkers.run(20);
  EXPECT_TRUE(walkers.has_no_route());
}

TEST(Waypoints, LinkToTheNearestOfManyPlacesInSmallSlices) {
  int calls = 0;
  stock::WaypointsDef def{.clear_walk = [&](Vec3, Vec3) { return ++calls > 0; }};
  for (int place = -500; place < 500; ++place)
    def.places.push_back({0.01F * static_cast<float>(place), 0, 0});
  const stock::Waypoints terrain{def};
  stock::Linking linking;
  std::vector<stock::Edge> links;
  for (auto progress = stock::Progress::unfinished; progress == stock::Progress::unfinished;) {
    int steps = 128;
    calls = 0;
    progress = terrain.link(linking, steps, links);
    ASSERT_LE(calls, 8);
  }
  ASSERT_EQ(links.size(), 16U);
  for (const stock::Edge& link : links) EXPECT_LT(link.cost, 0.085F);
}

TEST(Waypoints, RestoreExactly) {
  const House house;
  const auto terrain = std::make_shared<stock::Waypoints>(house.waypoints());
  expect_exact_restores(
      [&] {
        return Walkers{{.terrain = terrain, .searches = 2}, house, 3};
      },
      upstairs);
}

TEST(HostRoutes, NeedTheClearWalkQuery) {
  cr::Crowd crowd{{}, stock::navigation({.find_route = by_east_ramp})};
  EXPECT_THAT([&] { crowd.add({.entity = {1}}); }, fails_with("clear_walk"));
}

TEST(HostRoutes, AreFollowedAndReported) {
  const House house;
  std::vector<Vec3> reported;
  const auto note = [&](const stock::RouteReport& report) {
    if (reported.empty()) reported.assign(report.waypoints.begin(), report.waypoints.end());
  };
  Walkers walkers{{.on_route = note, .find_route = by_east_ramp}, house};
  walkers.run(200);
  EXPECT_TRUE(walkers.are_at(upstairs));
  EXPECT_GT(walkers.east, 23);
  EXPECT_THAT(reported,
              testing::ElementsAre(testing::_, places[2], places[3], places[4], upstairs));
}

TEST(HostRoutes, AreAskedForAgainEveryTickUntilTheyAreReady) {
  const House house;
  std::vector<RouteRequest> asked;
  const auto slowly = [&](const RouteRequest& request, std::vector<Vec3>& waypoints) {
    asked.push_back(request);
    return asked.size() < 30 ? Answer{} : by_east_ramp(request, waypoints);
  };
  Walkers walkers{{.find_route = slowly}, house};
  for (int tick = 0; tick < 20 && asked.empty(); ++tick) walkers.run(1);
  walkers.run(29);
  ASSERT_EQ(asked.size(), 30U);
  EXPECT_EQ(asked.back().from, asked.front().from);
  walkers.run(200);
  EXPECT_TRUE(walkers.are_at(upstairs));
}

TEST(HostRoutes, KeepToTheCapAndStarveNobody) {
  const House house;
  int calls = 0;
  const auto never_for_some = [&](const RouteRequest& request, std::vector<Vec3>& waypoints) {
    ++calls;
    return request.agent.id <= 4 ? Answer{} : by_east_ramp(request, waypoints);
  };
  Walkers walkers{{.find_route = never_for_some, .routes_per_tick = 2}, house, 12};
  for (int tick = 0; tick < 250; ++tick) {
    calls = 0;
    walkers.run(1);
    ASSERT_LE(calls, 2);
  }
  walkers.bodies.erase(walkers.bodies.begin(), walkers.bodies.begin() + 4);
  EXPECT_TRUE(walkers.are_at(upstairs));
}

TEST(HostRoutes, ThatFailOrMakeNoSenseEndTheMove) {
  const House house;
  const std::vector<std::pair<RouteStatus, std::vector<Vec3>>> answers{
      {RouteStatus::unreachable, {}},
      {RouteStatus::blocked, {upstairs}},
      {RouteStatus::found, {}},
      {RouteStatus::found, {{NAN, 0, 0}, upstairs}}};
  for (const auto& answer : answers) {
    const auto give = [&](const RouteRequest&, std::vector<Vec3>& waypoints) {
      waypoints = answer.second;
      return answer.first;
    };
    Walkers walkers{{.find_route = give}, house};
    walkers.run(20);
    EXPECT_TRUE(walkers.has_no_route());
    EXPECT_TRUE(walkers.crowd.commands().empty());
  }
}

TEST(HostRoutes, RestoreExactlyWhileSomeAreQueuedOrPutOff) {
  const House house;
  // The host's own state, which it restores itself: here, the tick.
  std::uint32_t tick = 0;
  const auto slowly = [&](const RouteRequest& request, std::vector<Vec3>& waypoints) {
    return tick < 20 ? Answer{} : by_east_ramp(request, waypoints);
  };
  const auto make = [&] { return Walkers{{.find_route = slowly, .routes_per_tick = 2}, house, 5}; };
  const auto run_to = [&](Walkers& walkers, std::uint32_t end) {
    for (tick = walkers.crowd.ticks(); tick < end; ++tick) walkers.run(1);
  };
  Walkers whole = make();
  run_to(whole, 250);
  ASSERT_TRUE(whole.are_at(upstairs));
  Walkers first = make();
  for (std::uint32_t saved = 0; saved < 40; ++saved) {
    run_to(first, saved);
    Walkers second = make();
    ASSERT_TRUE(second.crowd.restore(first.crowd.save()));
    second.bodies = first.bodies;
    run_to(second, 250);
    ASSERT_EQ(second.crowd.hash(), whole.crowd.hash()) << "saved at tick " << saved;
  }
}

}  // namespace
}  // namespace house
