#include "domain/world/world.hpp"

#include <gmock/gmock.h>

#include "codelets/vocabulary.hpp"
#include "domain/features/features.hpp"
#include "domain/features/loadout/loadout.hpp"
#include "domain/features/weapons/weapons.hpp"
#include "domain/formats/readers/map_reader.hpp"
#include "domain/scenario/scenario.hpp"
#include "domain/world/sight.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

const std::vector<FighterKind> kinds = built_in_kinds();
const Parts no_parts;

/// Two men of different teams who face each other, moved by the test and not by a brain.
struct Duel {
  Duel(std::string_view rows, CellAt first, CellAt second, int first_kind = 0,
       std::uint64_t seed = 1)
      : map(parse_map_rows(rows, {})),
        world(Land{map}, {make(1, first, second, first_kind), make(2, second, first, 0)}, 2, 20,
              seed) {
    add_features(world, {no_parts, map, kinds});
  }

  static Fighter make(std::uint32_t id, CellAt at, CellAt toward, int kind) {
    return {.id = {id},
            .team = static_cast<int>(id - 1),
            .kind = &kinds[kind],
            .squad_parts = &no_parts,
            .position = at.centre(),
            .facing = unit(toward.centre() - at.centre()),
            .hit_points = kinds[kind].health};
  }

  void run(int ticks, const std::vector<cr::Command>& commands) {
    for (int tick = 0; tick < ticks; ++tick) {
      world.obey(commands);
      world.step();
    }
  }

  bool perceives(std::uint32_t id, cr::Word fact) {
    std::vector<cr::Percept> percepts;
    sense(world, man(id), percepts);
    return std::ranges::count(percepts, fact, &cr::Percept::fact) > 0;
  }

  Fighter& man(std::uint32_t id) { return world.fighters[id - 1]; }

  Map map;
  World world;
};

cr::Command walk_to(std::uint32_t id, Vec3 spot, float pace = 1) {
  return {.agent = {id},
          .id = 1,
          .action = stock::move_to,
          .aim = {.position = spot, .amount = pace},
          .via = spot};
}

cr::Command wield(std::uint32_t id, cr::Word action) {
  return {.agent = {id}, .id = 2, .action = action, .aim = {.target = {3 - id}}};
}

TEST(World, WallsTreesAndBuildingsBlockSightButWaterDoesNot) {
  EXPECT_TRUE((Duel{".......", {0, 0}, {6, 0}}.perceives(1, stock::enemy)));
  EXPECT_TRUE((Duel{"...~...", {0, 0}, {6, 0}}.perceives(1, stock::enemy)));
  for (const char* rows : {"...#...", "...T...", "..+R+.."}) {
    EXPECT_FALSE((Duel{rows, {0, 0}, {6, 0}}.perceives(1, stock::enemy))) << rows;
  }
}

TEST(World, AManOnARoofSeesAndIsSeenOverItsEdge) {
  Duel duel{"RR+....", {0, 0}, {6, 0}};
  EXPECT_TRUE(duel.perceives(1, stock::enemy));
  EXPECT_TRUE(duel.perceives(2, stock::enemy));
}

TEST(World, NobodySeesBehindHimOrBeyondHisRange) {
  Duel near{".......", {0, 0}, {6, 0}};
  near.man(1).facing = {-1, 0, 0};
  EXPECT_FALSE(near.perceives(1, stock::enemy));
  EXPECT_FALSE((Duel{std::string(20, '.'), {0, 0}, {19, 0}}.perceives(1, stock::enemy)));
}

TEST(World, BrushHidesAStillManExceptAtArmsLength) {
  Duel far{"......%", {0, 0}, {6, 0}};
  EXPECT_FALSE(far.perceives(1, stock::enemy));
  EXPECT_TRUE(far.perceives(2, stock::enemy));
  EXPECT_TRUE((Duel{"......%", {5, 0}, {6, 0}}.perceives(1, stock::enemy)));
}

TEST(World, RunningIsHeardAndCreepingIsNot) {
  for (const float pace : {1.0F, 0.5F}) {
    Duel duel{".......", {0, 0}, {4, 0}};
    duel.run(10, {walk_to(1, {3, 0.5F, 0}, pace)});
    EXPECT_EQ(duel.perceives(2, stock::noise), pace == 1);
  }
}

TEST(World, ABodyStopsAtAWallAndAtAnEnemy) {
  Duel walled{"..#..", {0, 0}, {4, 0}};
  walled.run(40, {walk_to(1, {4, 0.5F, 0})});
  EXPECT_NEAR(walled.man(1).position.x, 2 - body_radius, 0.02F);

  Duel barred{".....", {0, 0}, {2, 0}};
  barred.run(40, {walk_to(1, {4.5F, 0.5F, 0})});
  EXPECT_LT(barred.man(1).position.x, 2);
  EXPECT_EQ(barred.man(2).position.x, 2.5F);
}

TEST(World, BlowsKillAndHurtMoreFromBehind) {
  Duel front{"..", {0, 0}, {1, 0}};
  Duel back{"..", {0, 0}, {1, 0}};
  back.man(2).facing = {1, 0, 0};
  for (Duel* duel : {&front, &back}) duel->run(11, {wield(1, stock::attack)});
  EXPECT_EQ(front.man(2).hit_points, 100 - kinds[0].parts.get<WeaponSpec>().damage);
  EXPECT_LT(back.man(2).hit_points, front.man(2).hit_points);
  EXPECT_TRUE(front.perceives(2, stock::swing));
  EXPECT_FALSE(back.perceives(2, stock::swing));
  front.run(200, {wield(1, stock::attack)});
  EXPECT_EQ(front.man(2).fate, Fate::dead);
}

TEST(World, AParryStopsBlowsAsOftenAsItsKindSays) {
  int stopped = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    Duel duel{"..", {0, 0}, {1, 0}, 0, seed};
    duel.run(11, {wield(1, stock::attack), wield(2, stock::parry)});
    stopped += duel.man(2).hit_points == 100 ? 1 : 0;
  }
  EXPECT_NEAR(stopped, 1000 * kinds[0].parts.get<WeaponSpec>().parry, 50);
}

TEST(World, AnArrowTakesTimeToFlyAndCanBeSteppedAwayFrom) {
  for (const bool dodges : {false, true}) {
    Duel duel{".......\n.......\n.......", {0, 0}, {5, 0}, 1};
    while (duel.world.feature<Weapons>().missiles().empty()) duel.run(1, {wield(1, stock::attack)});
    EXPECT_EQ(duel.man(2).hit_points, 100);
    if (dodges) duel.man(2).position.y += 2;
    duel.run(20, {});
    EXPECT_EQ(duel.man(2).hit_points < 100, !dodges);
    EXPECT_TRUE(duel.world.feature<Weapons>().missiles().empty());
  }
}

}  // namespace
}  // namespace sim
