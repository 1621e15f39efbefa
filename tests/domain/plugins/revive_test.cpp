#include <gmock/gmock.h>

#include "codelets/vocabulary.hpp"
#include "domain/brains/plugins/world_view.hpp"
#include "domain/cli/plugin_loader.hpp"
#include "tests/domain/plugins/built.hpp"
#include "tests/domain/scene.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

constexpr int seeds = 20;
constexpr std::uint32_t victim = 1;

/// The victim stands beside the way of a marching line. Their one enemy is far off.
Scenario march(const Overrides& overrides = {}) {
  return scene::written(scene::open_field(90, 12), R"([
    {name = "blue", squad = [{name = "victim", count = 1, at = [16, 2]},
                             {name = "line", count = 4, at = [2, 6], order = "move", to = [55, 6]}]},
    {name = "red", squad = [{count = 1, at = [88, 6]}]}])",
                        overrides);
}

std::uint32_t whoever_intends(Scene& scene, std::string_view motive) {
  for (std::uint32_t id = 2; id <= 5; ++id) {
    if (scene.motive(id, stock::move) == motive) return id;
  }
  return 0;
}

void fell_victim(Scene& scene) {
  scene.run(2);
  scene.kill(victim);
}

bool rises(Scene& scene, float seconds) {
  return scene.run_until([&] { return scene.man(victim).is_present(); }, seconds);
}

bool is_saved(Scene& scene) {
  fell_victim(scene);
  return rises(scene, 12);
}

struct Revive : testing::Test {
  Plugins plugins{load_plugins({fixtures::built("revive")})};
};

TEST_F(Revive, SavesADownedAllyUnlessLeftOutOrOutOfDressings) {
  EXPECT_GE(mean_over(march(), seeds, is_saved), 0.9);
  EXPECT_EQ(mean_over(march({"blue.without=revive"}), seeds, is_saved), 0);
  EXPECT_EQ(mean_over(march({"revive.dressings=0"}), seeds, is_saved), 0);
}

TEST_F(Revive, BeatsKeepingFormation) {
  const auto leaves_his_slot = [](Scene& scene) {
    // With the leader gone ahead, only a follower can be the one.
    scene.run(2);
    for (std::uint32_t id = 2; id <= 5; ++id) {
      if (scene.mind(id)->own_key(stock::leader)) scene.man(id).position = {19, 10};
    }
    scene.kill(victim);
    std::array<std::string_view, 6> before;
    std::uint32_t medic = 0;
    scene.run_until(
        [&] {
          medic = whoever_intends(scene, "reach_patient");
          for (std::uint32_t id = 2; medic == 0 && id <= 5; ++id)
            before[id] = scene.motive(id, stock::move);
          return medic != 0;
        },
        8);
    return before[medic] == "keep_slot";
  };
  EXPECT_GE(mean_over(march(), seeds, leaves_his_slot), 0.9);
  EXPECT_EQ(mean_over(march({"revive.devotion=0.3"}), seeds, leaves_his_slot), 0);
}

TEST_F(Revive, LosesToSelfDefence) {
  const auto drops_it_to_fight = [](bool is_attacked) {
    return [=](Scene& scene) {
      fell_victim(scene);
      std::uint32_t id = 0;
      if (!scene.run_until([&] { return (id = whoever_intends(scene, "save_ally")) != 0; }, 10))
        return false;
      Fighter& medic = scene.man(id);
      if (is_attacked) {
        scene.man(6).position = medic.position + medic.facing * 0.9F;
        scene.man(6).facing = -medic.facing;
      }
      const bool fights = scene.run_until(
          [&] { return medic.attacking || scene.fencing(medic.id.id).parrying; }, 1.5F);
      return fights && !rises(scene, 1);
    };
  };
  EXPECT_GE(mean_over(march(), seeds, drops_it_to_fight(true)), 0.9);
  EXPECT_EQ(mean_over(march(), seeds, drops_it_to_fight(false)), 0);
}

TEST_F(Revive, ARevivedManThinksAgainAndCountsAsAlive) {
  Scene scene{march()};
  ASSERT_TRUE(is_saved(scene));
  EXPECT_FLOAT_EQ(scene.man(victim).body().health, 0.4F);
  scene.run(2);
  EXPECT_NE(scene.motive(victim, stock::move), "");
  EXPECT_EQ(scene.fight.result().teams[0].alive, 5);
  EXPECT_EQ(scene.fight.result().teams[0].dead, 0);
}

TEST_F(Revive, KeepsItsStateInASnapshot) {
  Scene scene{march()};
  ASSERT_TRUE(is_saved(scene));
  const std::vector<std::byte> bytes = scene.fight.brain(0).crowd()->save();
  EXPECT_THAT(std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size()),
              testing::HasSubstr("dressings_used"));
}

TEST(PluginWorld, RefusesAnActionThatNobodyCarriesOut) {
  static constexpr cr::Action juggle{"juggle", stock::weapon};
  cr::Set set{"circus"};
  const cr::Motive amuse = set.motive(cr::Motive{"amuse"}, juggle, 60);
  set.scout("start", cr::when().every(1), [=](cr::Mind& m) { m.propose(amuse, {}, 0.9F); });
  int failures = 0;
  set.scout("drop", cr::when(cr::failed(juggle)), [&](cr::Mind&) { ++failures; });
  Scene{march(), 1, {set}}.run(3);
  EXPECT_GT(failures, 0);
}

TEST(PluginWorld, HealsTheLivingAndRevivesTheDeadWhereThereIsRoom) {
  Scene scene{march({"blue.victim.health=0.5"})};
  WorldView world{scene.fight.world(), {2}};
  EXPECT_TRUE(world.heal({victim}, 0.25F));
  EXPECT_FLOAT_EQ(scene.man(victim).body().health, 0.75F);
  EXPECT_TRUE(world.heal({victim}, 1));
  EXPECT_FLOAT_EQ(scene.man(victim).body().health, 1);
  EXPECT_THROW(world.heal({victim}, -1), std::invalid_argument);
  EXPECT_FALSE(world.revive({victim}, 1));
  EXPECT_FALSE(world.revive({99}, 1));

  scene.kill(victim);
  EXPECT_FALSE(world.heal({victim}, 1));
  scene.man(2).position = scene.man(victim).position;
  EXPECT_TRUE(world.revive({victim}, 1));
  EXPECT_GE(distance(scene.man(2).position, scene.man(victim).position), 2 * body_radius);
}

TEST(PluginWorld, NamesThePluginWhoseRulesThrow) {
  const auto make_rules = []() -> std::unique_ptr<cr::plugin::Rules> {
    throw std::logic_error("no rules");
  };
  const Plugins plugins{{{"odd.so", cr::Set{"odd"}, make_rules}}};
  EXPECT_THAT([] { Scene{march()}.run(1); },
              testing::ThrowsMessage<std::runtime_error>("the plug-in odd.so failed: no rules"));
}

}  // namespace
}  // namespace sim
