#include <gmock/gmock.h>

#include "codelets/vocabulary.hpp"
#include "coderack/rack/random.hpp"
#include "domain/features/doors/doors.hpp"
#include "tests/domain/scene.hpp"

namespace scene {
namespace {

namespace stock = cr::stock;

/// Pillars at random, which make a search long.
std::string thicket() {
  cr::Random random{5};
  std::string rows = open_field(150, 60);
  for (std::size_t cell = 0; cell < rows.size(); ++cell) {
    const std::size_t x = cell % 151;
    if (x > 8 && x < 140 && random.unit() < 0.2F) rows[cell] = '#';
  }
  return rows;
}

sim::Scenario crossing(const Overrides& overrides = {}) {
  return written(thicket(), "[{name='a', squad=[{at=[3,5], order='move', to=[145,55]}]}]",
                 overrides);
}

bool finishes(Scene& scene) {
  while (!scene.fight.end()) scene.fight.tick();
  return scene.fight.end() == sim::End::done;
}

/// Calls back with the kind of each codelet to which that happens.
void watch(Scene& scene, cr::CodeletEvent::What what,
           const std::function<void(std::string_view)>& call) {
  scene.on_event = [=](const cr::Crowd&, const cr::Event& event) {
    const auto* codelet = std::get_if<cr::CodeletEvent>(&event.detail);
    if (codelet != nullptr && codelet->what == what) call(codelet->kind);
  };
}

TEST(Navigation, HeSetsOutBeforeALongSearchHasEnded) {
  Scene scene{crossing()};
  bool ended = false;
  watch(scene, cr::CodeletEvent::What::ran,
        [&](std::string_view kind) { ended |= kind == "straighten_route"; });
  const cr::Vec3 start = scene.man(1).position;
  ASSERT_TRUE(scene.run_until([&] { return ended; }, 30));
  EXPECT_GT(distance(scene.man(1).position, start), 2);
  EXPECT_TRUE(finishes(scene));
}

TEST(Navigation, LosingSearchCodeletsLosesNoRoute) {
  Scene scene{crossing({"a.rack_size=3", "a.capacity=2", "seconds=300"})};
  int lost = 0;
  watch(scene, cr::CodeletEvent::What::evicted,
        [&](std::string_view kind) { lost += kind == "extend_route"; });
  EXPECT_TRUE(finishes(scene));
  EXPECT_GT(lost, 0);
}

TEST(Navigation, ManySearchersShareASmallPoolAndEachOthersRoutes) {
  Scene scene{crossing({"a.count=30", "a.without=formation"})};
  int searching = 0;
  watch(scene, cr::CodeletEvent::What::ran,
        [&](std::string_view kind) { searching += kind == "extend_route"; });
  scene.run(150);
  for (const sim::Fighter& man : scene.men()) EXPECT_GT(man.position.x, 135);

  Scene alone{crossing()};
  int searching_alone = 0;
  watch(alone, cr::CodeletEvent::What::ran,
        [&](std::string_view kind) { searching_alone += kind == "extend_route"; });
  alone.run(100);
  EXPECT_LT(searching, 20 * searching_alone);
}

const std::string two_ways = R"(
..........#..........
........../..........
..........#..........
..........#..........
..........#..........
..........#..........
..........D..........
)";

TEST(Navigation, HePlansAgainWhenADoorShutsAndAnotherOpens) {
  sim::Scenario scenario =
      written(two_ways, "[{name='a', squad=[{at=[0,4], order='move', to=[20,1]}]}]");
  scenario.parts.all<sim::DoorSpec>() = {{{10, 1}, 2, sim::DoorSpec::Move::shut},
                                         {{10, 6}, 2, sim::DoorSpec::Move::open}};
  Scene scene{scenario};
  scene.run(2);
  EXPECT_LT(scene.man(1).position.y, 3.5F);
  ASSERT_TRUE(scene.run_until([&] { return scene.man(1).position.x > 10.5F; }, 4));
  EXPECT_GT(scene.man(1).position.y, 6);
}

TEST(Navigation, HeSaysWhenThereIsNoWayAndTriesAgainLater) {
  sim::Scenario scenario =
      written(two_ways, "[{name='a', squad=[{at=[0,4], order='move', to=[20,1]}]}]");
  scenario.parts.all<sim::DoorSpec>() = {{{10, 1}, 0, sim::DoorSpec::Move::shut},
                                         {{10, 6}, 10, sim::DoorSpec::Move::open}};
  const sim::RunResult result = sim::Simulation{scenario}.run({.timeline = true});
  EXPECT_THAT(result.timeline.back().text, testing::HasSubstr("finds no route to (20, 1)"));
  EXPECT_LT(result.timeline.back().seconds, 1);
  EXPECT_EQ(result.end, sim::End::done);
}

TEST(Navigation, HeFollowsAQuarryWhoMovesRoundACorner) {
  Scene scene{written("....................\n################....\n....................\n",
                      "[{name='a', squad=[{at=[6,0], order='assault', to=[12,0]}]},"
                      " {name='b', without='combat', squad=[{at=[11,0], order='move', to=[2,2]}]}]",
                      {"kind.archer.speed=2", "kind.archer.health=200", "b.kind=archer"})};
  EXPECT_TRUE(scene.run_until([&] { return !scene.man(2).is_present(); }, 30));
  EXPECT_GT(scene.man(1).position.y, 2);
}

TEST(Navigation, BodiesAreSlowInMudAndCannotClimbADrop) {
  const auto reach = [](const char* rows) {
    Scene scene{written(
        rows, "[{name='a', without='navigation', squad=[{at=[0,0], order='move', to=[9,0]}]}]")};
    scene.run(2.5F);
    return scene.man(1).position.x;
  };
  EXPECT_GT(reach(".........."), 6);
  EXPECT_LT(reach(",,,,,,,,,,"), 3.5F);
  EXPECT_LE(reach("....<....."), 4);
}

}  // namespace
}  // namespace scene
