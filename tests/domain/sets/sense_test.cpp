#include <gmock/gmock.h>

#include <map>

#include "codelets/tactics.hpp"
#include "tests/domain/scene.hpp"

// What any player would call stupid, kind by kind.
namespace sense {
namespace {

namespace stock = cr::stock;
using scene::open_field;
using scene::Scene;
using scene::written;

const std::string straw =
    "\nkind.straw = { health = 100000, speed = 0, damage = 0 }\nkind.weakling = { health = 30, "
    "damage = 2 }";

double share_decided(const sim::Scenario& scenario, int seeds, float seconds) {
  return sim::mean_over(scenario, seeds, [&](Scene& scene) {
    scene.run(seconds);
    return scene.fight.world().is_decided();
  });
}

TEST(Sense, APatrolOrAGuardGoesForAnEnemyWhomItCanBeat) {
  for (const std::string order :
       {R"(order = "patrol", to = [26, 1], formation = "column")", R"(facing = [13, 6])"}) {
    EXPECT_EQ(
        share_decided(
            written(
                open_field(28, 9),
                R"([{ name = "a", squad = [{ count = 3, at = [4, 1], )" + order +
                    R"( }] }, { name = "b", brain = "script", squad = [{ kind = "weakling", at = [13, 6] }] }])" +
                    straw),
            5, 20),
        1)
        << order;
  }
}

TEST(Sense, APatrolResumesItsRoundAfterwards) {
  Scene scene{written(
      open_field(28, 9),
      R"([{ name = "a", squad = [{ count = 3, at = [2, 1], order = "patrol", to = [26, 1] }] },
      { name = "b", brain = "script", squad = [{ kind = "weakling", at = [10, 6] }, { name = "late", at = [1, 8], after = 999 }] }])" +
          straw)};
  ASSERT_TRUE(scene.run_until([&] { return !scene.man(4).is_present(); }, 20));
  EXPECT_TRUE(scene.run_until([&] { return scene.man(1).position.x > 23; }, 20));
  EXPECT_TRUE(scene.run_until([&] { return scene.man(1).position.x < 5; }, 20));
}

TEST(Sense, TwoSidesDoNotWatchEachOtherForEver) {
  for (const std::string sets : {"[]", R"(["command"])", R"(["command", "cover", "judgement"])"}) {
    for (const std::string holding_back :
         {"", "\ncommand = { wary_charge = 0.05, bold_charge = 0.5, beaten_at = 0.65 }"}) {
      EXPECT_EQ(
          share_decided(
              written(open_field(22, 9),
                      R"([{ name = "a", with = )" + sets +
                          R"(, squad = [{ count = 3, at = [5, 4], facing = [15, 4] }] },
          { name = "b", with = )" +
                          sets + R"(, squad = [{ count = 6, at = [15, 4], facing = [5, 4] }] }])" +
                          holding_back),
              4, 120),
          1)
          << sets << holding_back;
    }
  }
}

TEST(SenseStatistics, ThoseHeldUpAtOneGateGoRoundToAnother) {
  std::string rows;
  for (int y = 0; y < 25; ++y)
    rows += std::string(16, '.') + (y == 12 || y == 2 ? "." : "#") + std::string(12, '.') + "\n";
  const sim::Scenario scenario = written(
      rows,
      R"([{ name = "a", squad = [{ count = 16, at = [4, 12], order = "assault", to = [24, 12] }] },
      { name = "b", capacity = 0, squad = [{ kind = "straw", at = [16, 12], facing = [4, 12] }] }])" +
          straw);
  EXPECT_GE(sim::mean_over(scenario, 20,
                           [](Scene& scene) {
                             std::set<std::uint32_t> through;
                             scene.run_until(
                                 [&] {
                                   for (const sim::Fighter& man : scene.men()) {
                                     if (man.position.x > 17.5F) through.insert(man.id.id);
                                   }
                                   return false;
                                 },
                                 30);
                             return static_cast<double>(through.size());
                           }),
            10);
}

TEST(SenseStatistics, ASwordsmanBetweenTwoStillEnemiesHitsOneOfThem) {
  for (const char* start : {"[2, 4]", "[8, 1]", "[9, 8]", "[16, 4]"}) {
    const sim::Scenario scenario =
        written(open_field(18, 9), R"([{ name = "a", squad = [{ at = )" + std::string(start) +
                                       R"(, order = "assault", to = [9, 4] }] },
        { name = "b", capacity = 0, squad = [{ kind = "straw", at = [8, 4] }, { name = "other", kind = "straw", at = [10, 4] }] }]
        combat.breaking_point = 2)" + straw);
    EXPECT_EQ(sim::mean_over(scenario, 10,
                             [](Scene& scene) {
                               const auto left = [&] {
                                 return scene.man(2).hit_points + scene.man(3).hit_points;
                               };
                               scene.run(10);
                               const float before = left();
                               scene.run(5);
                               return before - left() >= 60;
                             }),
              1)
        << start;
  }
}

TEST(SenseStatistics, AMoveAtAnEnemyFollowsThatEnemy) {
  EXPECT_EQ(
      sim::mean_over(scene::built_in("mirror"), 30,
                     [](Scene& scene) {
                       std::map<std::uint32_t, int> stale_ticks;
                       return scene.run_until(
                           [&] {
                             for (const sim::Fighter& man : scene.men()) {
                               bool is_stale = false;
                               if (scene.motive(man.id.id, stock::move) == "engage") {
                                 const cr::Inspection mind = scene.mind(man.id.id);
                                 const cr::Aim aim = mind->intention(stock::move)->aim;
                                 const cr::Belief* foe = mind->belief(stock::enemy, aim.target);
                                 is_stale =
                                     foe != nullptr && distance(foe->position, aim.position) > 2.5F;
                               }
                               stale_ticks[man.id.id] = is_stale ? stale_ticks[man.id.id] + 1 : 0;
                               if (stale_ticks[man.id.id] > 30) return true;
                             }
                             return false;
                           },
                           60);
                     }),
      0);
}

TEST(Sense, NobodyWalksFarBackwards) {
  Scene scene{written(
      open_field(40, 7),
      R"([{ name = "a", squad = [{ at = [8, 3], facing = [1, 3], order = "move", to = [38, 3] }] },
      { name = "b", capacity = 0, squad = [{ kind = "straw", at = [1, 3] }] }])" +
          straw)};
  float backwards = 0;
  scene.run_until(
      [&] {
        backwards += std::max(0.0F, -dot(scene.man(1).velocity, scene.man(1).facing)) *
                     scene.fight.world().tick_seconds;
        return false;
      },
      15);
  EXPECT_GT(scene.man(1).position.x, 37);
  EXPECT_LT(backwards, 2);
}

TEST(Sense, AnArcherLeavesAnEnemyWithNoHealthAlone) {
  Scene scene{
      written(open_field(14, 5),
              R"([{ name = "a", squad = [{ kind = "archer", at = [1, 2], facing = [8, 2] }] },
      { name = "b", capacity = 0, squad = [{ kind = "straw", at = [8, 2] }] }]
      kind.archer.accuracy = 0)" +
                  straw)};
  const auto shoots = [&] { return scene.motive(1, stock::weapon) == "strike"; };
  ASSERT_TRUE(scene.run_until(shoots, 2));
  scene.run(1);
  scene.man(2).hit_points = 0;
  scene.run(2);
  EXPECT_FALSE(scene.run_until(shoots, 5));
}

/// Who says what, by tick.
std::multimap<std::uint32_t, std::pair<cr::Word, cr::Entity>> speech_in(Scene& scene,
                                                                        float seconds) {
  std::multimap<std::uint32_t, std::pair<cr::Word, cr::Entity>> all;
  scene.run_until(
      [&] {
        for (const sim::Happening& said : scene.fight.world().happenings) {
          if (said.type == sim::happened::said)
            all.insert({scene.fight.world().tick, {said.word, said.actor}});
        }
        return false;
      },
      seconds);
  return all;
}

TEST(Sense, ASquadDoesNotShoutOneLineInChorus) {
  for (const char* name : {"mirror", "intruder"}) {
    Scene scene{scene::built_in(name)};
    const auto speech = speech_in(scene, 40);
    EXPECT_GT(speech.size(), 3U);
    for (const auto& [tick, line] : speech) {
      const auto is_echo = [&, line = line](const auto& other) {
        return other.second.first == line.first &&
               scene.man(other.second.second.id).team == scene.man(line.second.id).team;
      };
      EXPECT_EQ(std::count_if(speech.lower_bound(tick), speech.lower_bound(tick + 8), is_echo), 1)
          << name << " " << tick;
    }
  }
}

TEST(Sense, ALoneCaptainNeitherGivesOrdersAloudNorAnswersThem) {
  Scene scene{written(open_field(16, 5),
                      R"([{ name = "a", with = "command", squad = [{ at = [2, 2], shoot = 1 }] },
      { name = "b", brain = "script", squad = [{ at = [14, 0], after = 10, order = "assault", to = [2, 2] }] }]
      noise = [{ at = [11, 2], seconds = 1 }])")};
  const auto speech = speech_in(scene, 20);
  EXPECT_FALSE(speech.empty());
  for (const auto& [tick, line] : speech)
    EXPECT_THAT(line.first, testing::AnyOf(cr::Word{stock::alarm}, cr::Word{stock::help}));
}

TEST(Sense, EachSayStepIsSaidOnce) {
  for (const auto& [steps, lines] : {std::pair{R"("say halt")", 1U},
                                     {R"("wait 1", "say halt", "wait 1")", 1U},
                                     {R"("wait 0.5", "say halt", "say halt")", 2U}}) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      Scene scene{written(open_field(5, 3), R"([{ name = "a", squad = [{ at = [2, 1] }] }]
          behaviour = [{ name = "call", strength = 1, cooldown = 600, do = [)" +
                                                std::string(steps) + R"(] },
                       { name = "hark", when = "halt", do = "wait 1" }])"),
                  seed};
      EXPECT_EQ(speech_in(scene, 8).size(), lines) << steps;
    }
  }
}

TEST(Sense, ASquadOfSixHasFlankers) {
  for (const char* share : {"guards.charge=0.3", "guards.charge=0.5", "guards.charge=1"}) {
    Scene scene{scene::built_in("flank", {"guards.count=6", "guards.flank=0.4", share})};
    scene.run(4);
    EXPECT_GE(scene.mind(2)->claims(role_for(stock::Duty::flank)).size(), 1U) << share;
  }
}

TEST(SenseStatistics, AFlankerFindsAWayRoundThatFirstLeadsAway) {
  // The only other way into the enemy's yard is the passage that starts behind the squad.
  const sim::Scenario scenario =
      written(R"(##################################
#................................#
#.....#########################..#
#.....#########################..#
#.....#########################..#
#.....#########################..#
#.....#########################..#
#................................#
#................................#
#................................#
##################################
)",
              R"([{ name = "b", capacity = 0, squad = [{ kind = "straw", at = [9, 8] }] },
      { name = "a", with = ["command", "cover"], squad = [{ count = 2, at = [20, 8], facing = [9, 8], charge = 1, flank = 0.5 }] }])" +
                  straw);
  EXPECT_GE(
      sim::mean_over(
          scenario, 10,
          [](Scene& scene) {
            return scene.run_until(
                [&] { return std::min(scene.man(2).position.x, scene.man(3).position.x) < 6; }, 30);
          }),
      0.9);
}

TEST(Sense, AllTheSetsShareOneElection) {
  Scene scene{scene::built_in("zones")};
  std::set<std::string> electors;
  scene.on_event = [&](const cr::Crowd&, const cr::Event& event) {
    const auto* codelet = std::get_if<cr::CodeletEvent>(&event.detail);
    if (codelet != nullptr && codelet->kind == "see_to_leadership")
      electors.emplace(codelet->concern);
  };
  scene.run(5);
  EXPECT_EQ(electors.size(), 1U);
}

TEST(Sense, AnArcherShootsPastAComradeWhereMissilesPassFriends) {
  for (const bool pass : {true, false}) {
    Scene scene{written("##########\n..........\n##########\n",
                        R"([{ name = "a", with = "arms", squad = [
        { kind = "archer", at = [0, 1], facing = [9, 1] }, { name = "screen", kind = "straw", at = [4, 1] }] },
        { name = "b", capacity = 0, squad = [{ kind = "straw", at = [9, 1] }] }])" +
                            straw,
                        {pass ? "friendly_fire=0" : "friendly_fire=1"})};
    scene.run(2);
    EXPECT_EQ(scene.run_until([&] { return scene.motive(1, stock::weapon) == "strike"; }, 3), pass);
  }
}

}  // namespace
}  // namespace sense
