#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "bench/claims/battle.hpp"
#include "domain/scenario/reading/writer.hpp"
#include "tests/domain/scene.hpp"
#include "tests/support/generated.hpp"

// scripts/soak runs the disabled ones.
namespace sim {
namespace {

bool is_in_a_wall(const Map& map, Vec3 centre) {
  constexpr float reach = body_radius - 0.01F;
  for (const Vec3 side : {Vec3{}, {reach}, {-reach}, {0, reach}, {0, -reach}}) {
    if (!traits(map.at(centre + side)).walkable) return true;
  }
  return false;
}

void check_men(scene::Scene& scene, const std::map<std::uint32_t, int>& codelets) {
  for (const Fighter& man : scene.men()) {
    ASSERT_TRUE(is_finite(man.position + man.velocity + man.facing) &&
                std::isfinite(man.hit_points))
        << man.id.id;
    ASSERT_FALSE(man.is_present() && is_in_a_wall(scene.fight.world().map, man.position))
        << man.id.id;
    const TeamSpec& team = scene.scenario.teams[man.team];
    if (team.brain == BrainKind::coderack && man.kind->role == Role::fighter &&
        codelets.contains(man.id.id)) {
      ASSERT_LE(codelets.at(man.id.id), team.capacity) << man.id.id;
    }
  }
  for (const Missile& arrow : scene.feature<sim::Weapons>().missiles())
    ASSERT_TRUE(is_finite(arrow.position));
}

struct Totals {
  int fallen = 0;
  std::int64_t codelets = 0;
};

/// It is read from its text, so that it is one that a user could have written.
void soak(const std::string& text, std::uint64_t seed, Totals& totals) {
  scene::Scene scene{parse_scenario(text, "generated.toml").scenario, seed};
  std::map<std::uint32_t, int> codelets;
  scene.on_event = [&](const cr::Crowd&, const cr::Event& event) {
    using What = cr::CodeletEvent::What;
    if (const auto* codelet = std::get_if<cr::CodeletEvent>(&event.detail))
      codelets[event.agent.id] +=
          codelet->what == What::ran || codelet->what == What::fizzled ? 1 : 0;
    if (const auto* contest = std::get_if<cr::ContestEvent>(&event.detail)) {
      ASSERT_TRUE(std::isfinite(contest->challenger.strength));
    }
  };
  // In some, the first team shares a budget as well.
  const int budget = static_cast<int>(seed % 20);
  const bool is_rationed = seed % 3 == 0 && scene.scenario.teams[0].brain == BrainKind::coderack &&
                           scene.fight.brain(0).crowd() != nullptr;
  if (is_rationed) const_cast<cr::Crowd*>(scene.fight.brain(0).crowd())->set_budget(budget);
  while (!scene.fight.end()) {
    codelets.clear();
    scene.fight.tick();
    ASSERT_NO_FATAL_FAILURE(check_men(scene, codelets)) << "at tick " << scene.fight.world().tick;
    int spent = 0;
    for (const auto& [id, count] : codelets) {
      spent += scene.man(id).team == 0 && scene.man(id).kind->role == Role::fighter ? count : 0;
      totals.codelets += count;
    }
    ASSERT_TRUE(!is_rationed || spent <= budget) << spent;
  }
  for (const TeamResult& team : scene.fight.result().teams) totals.fallen += team.dead;
}

void soak_all(int first, int count) {
  Totals totals;
  for (int seed = first; seed < first + count; ++seed) {
    const std::string text = to_toml(generated_scenario(seed));
    EXPECT_NO_THROW(soak(text, seed, totals));
    ASSERT_FALSE(testing::Test::HasFailure()) << "with seed " << seed << " of\n" << text;
  }
  EXPECT_GT(totals.fallen, count);
  EXPECT_GT(totals.codelets, 1000 * count);
}

void fight_in_flat_memory(std::uint32_t ticks) {
  const Scenario endless = scene::built_in("flags", {"seconds=86400", "score=0"});
  Fight fight{endless, Land{endless.map}, deploy(endless), {}};
  std::array<std::size_t, 10> peaks{};
  std::array<int, 10> deaths{};
  for (std::uint32_t tick = 0; tick < ticks; ++tick) {
    fight.tick();
    const std::size_t tenth = tick / (ticks / 10);
    if (tick % 50 == 0) peaks[tenth] = std::max(peaks[tenth], claims::heap_bytes());
    deaths[tenth] += std::ranges::count(fight.world().happenings, happened::died, &Happening::type);
  }
  if (peaks[0] == 0) GTEST_SKIP() << "this allocator does not tell";
  // Less than one mind, which one more man on the field would take.
  EXPECT_LT(peaks.back(), peaks[0] + 8192);
  EXPECT_GT(deaths.back(), deaths[0] / 3);
}

TEST(Soak, GeneratedScenariosKeepTheRules) { soak_all(1, 30); }
TEST(SoakStatistics, GeneratedScenariosKeepTheRules) { soak_all(31, 300); }
TEST(SoakStatistics, ALongFightRunsInFlatMemory) { fight_in_flat_memory(50'000); }
TEST(DISABLED_Soak, TenThousandGeneratedScenariosKeepTheRules) { soak_all(1, 10'000); }
TEST(DISABLED_Soak, AMillionTicksRunInFlatMemory) { fight_in_flat_memory(1'000'000); }

// Not the goal, which docs/measurements.md gives, but what has been reached.
TEST(MemoryStatistics, AnAgentWithEveryStockSetGrowsNoLarger) {
  const std::size_t bytes = claims::bytes_per_agent();
  if (bytes == 0) GTEST_SKIP() << "this allocator does not tell";
  EXPECT_LE(bytes, 12U * 1024);
  const std::size_t calm = claims::bytes_per_calm_agent();
  std::cout << bytes << " bytes, and " << calm << " when calm\n";
  EXPECT_LE(calm, bytes * 2 / 3);
}

}  // namespace
}  // namespace sim
