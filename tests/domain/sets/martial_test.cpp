#include <gtest/gtest.h>

#include <functional>

#include "codelets/stealth.hpp"
#include "domain/features/noises/noises.hpp"
#include "tests/domain/steady_run.hpp"
#include "tests/support/throws.hpp"

namespace sim {
namespace {

/// Agent 1 has the behaviours, and faces east from (2, 7). Nobody else thinks.
Scenario drill(const std::string& behaviours, const std::string& foes,
               const std::string& friends = "", const Overrides& overrides = {}) {
  return scene::written(
      scene::open_field(30, 15),
      "[{name = 'us', without = ['combat', 'communication'], squad = [{name = 'one', at = [2, 7], "
      "facing = [20, 7], order = 'none'}]}," +
          (friends.empty()
               ? ""
               : "{name = 'kin', ally = 'us', brain = 'script', squad = [" + friends + "]},") +
          "{name = 'them', capacity = 0, squad = [" + foes + "]}]\nbehaviour = [" + behaviours +
          "]",
      overrides);
}

const std::string pair_of_foes =
    "{name = 'near', at = [6, 6]}, {name = 'bow', kind = 'archer', at = [10, 9]}, {name = 'weak', "
    "at = [11, 5], health = 0.5}";

std::uint32_t first_hit(Scenario scenario) {
  Scene scene{std::move(scenario)};
  std::uint32_t victim = 0;
  scene.run_until(
      [&] {
        for (const Happening& one : scene.fight.world().happenings)
          victim = one.type == happened::hit && one.other.id == 1 ? one.actor.id : victim;
        return victim != 0;
      },
      10);
  return victim;
}

TEST(MartialSteps, ATargetIsChosenByItsRule) {
  for (const auto& [step, victim] : {std::pair{"attack", 2U},
                                     {"attack archer", 3U},
                                     {"attack weakest enemy", 4U},
                                     {"attack bow_1", 3U}})
    EXPECT_EQ(
        first_hit(drill("{name = 'go', when = 'enemies >= 3', do = '" + std::string(step) + "'}",
                        pair_of_foes)),
        victim)
        << step;
}

TEST(MartialSteps, ItGoesForWhoeverAttacksItsWard) {
  for (const char* step : {"attack attacker_of ward", "guard ward"}) {
    EXPECT_EQ(
        first_hit(drill(
            "{name = 'go', when = 'ward.health < 0.9', do = '" + std::string(step) + "'}",
            "{at = [4, 2]}, {at = [13, 7]}", "{name = 'ward', at = [12, 7], facing = [13, 7]}",
            {"them.brain=script", "kind.warrior.health=300"})),
        4U)
        << step;
  }
}

TEST(MartialSteps, ItHoldsFireUntilItOpensIt) {
  const auto with_steps = [](const std::string& steps) {
    return drill("{name = 'go', strength = 1, cooldown = 99, do = [" + steps + "]}",
                 "{at = [9, 7]}", "", {"us.without=communication"});
  };
  EXPECT_EQ(first_hit(with_steps("'hold_fire'")), 0U);
  EXPECT_EQ(first_hit(with_steps("'hold_fire', 'wait 2', 'open_fire'")), 2U);
}

TEST(MartialSteps, ItKeepsItsRangeFollowsAndFlees) {
  const auto range_after = [](const std::string& step, const std::string& other) {
    Scene scene{
        drill("{name = 'go', when = 'pal', do = '" + step + "'}", "{at = [29, 14]}", other)};
    scene.run(step == "flee pal" ? 5 : 10);
    return distance(scene.man(1).position, scene.man(2).position);
  };
  EXPECT_NEAR(range_after("keep_range pal 6", "{name = 'pal', at = [14, 7]}"), 6, 1);
  EXPECT_LT(range_after("follow pal", "{name = 'pal', at = [5, 7], order = 'move', to = [20, 2]}"),
            4.5F);
  EXPECT_GT(range_after("flee pal", "{name = 'pal', at = [4, 7]}"), 6);
}

TEST(MartialSteps, ItUsesAbilitiesWithoutTheArmsSet) {
  const Overrides able{"kind.warrior.power=30", "kind.warrior.heal=30"};
  EXPECT_EQ(first_hit(drill("{name = 'go', when = ['can_cast', 'weak'], do = 'cast weak'}",
                            "{at = [6, 4]}, {name = 'weak', at = [15, 7]}", "", able)),
            3U);
  Scene scene{drill("{name = 'go', when = ['can_heal', 'ally.health < 0.5'], do = 'heal'}",
                    "{at = [29, 14]}", "{at = [10, 7], health = 0.2}", able)};
  scene.run(6);
  EXPECT_EQ(scene.man(2).hit_points, 50);
}

TEST(MartialSteps, PhasesComeInTurnAndChangeItsFigures) {
  Scene scene{
      drill("{name = 'second', when = ['phase start', 'health < 0.6'], do = ['phase angry', 'scale "
            "speed 2']},"
            "{name = 'third', when = ['phase angry', 'health < 0.3'], do = ['phase last', 'scale "
            "toughness 3']}",
            "{at = [29, 14]}")};
  for (const auto& [health, speed, toughness] : {std::tuple{100, 3, 1}, {50, 6, 1}, {20, 6, 3}}) {
    scene.man(1).hit_points = static_cast<float>(health);
    scene.run(3);
    EXPECT_EQ(scene.man(1).top_speed(), speed);
    EXPECT_EQ(scene.man(1).factor_of(Figure::toughness), toughness);
  }
}

TEST(MartialSteps, OnlyWhatItBelievesMeetsACondition) {
  const auto holds = [](const std::string& condition) {
    Scene scene{drill("{name = 'go', when = '" + condition + "', do = 'wait 9'}",
                      pair_of_foes + ", {name = 'unseen', at = [28, 7], health = 0.1}")};
    scene.run(1.5F);
    return scene.motive(1, cr::stock::move) == "go";
  };
  for (const char* condition :
       {"hurt or enemy", "noise or weak.health <= 0.5", "enemies within 6 >= 1",
        "warrior.count >= 2", "not unseen", "unseen.distance > 99"})
    EXPECT_TRUE(holds(condition)) << condition;
  for (const char* condition : {"hurt or noise", "enemies within 6 >= 2", "unseen",
                                "unseen.health < 0.5", "unseen.health > 0", "near.fallen"})
    EXPECT_FALSE(holds(condition)) << condition;
}

TEST(MartialSteps, ASlipIsNamed) {
  for (const auto& [keys, message] :
       {std::pair{"do = 'attack archr'", "did you mean \"archer\""},
        {"do = 'attack weekest enemy'", "did you mean \"weakest\""},
        {"do = 'keep_range enemy'", "WHO DISTANCE"},
        {"do = 'scale sped 2'", "did you mean \"speed\""},
        {"do = 'follow me'", "only for"},
        {"when = 'phase two', do = 'wait'", "unknown phase"},
        {"when = 'bow.helth < 1', do = 'wait'", "did you mean \"health\""},
        {"when = 'health within 3 < 1', do = 'wait'", "is for a count"}}) {
    const auto read = [](const std::string& text) {
      drill("{name = 'go', " + text + "}", pair_of_foes);
    };
    EXPECT_THAT(std::bind_front(read, keys), fails_with(message));
  }
}

/// Agent 1 is a guard at (2, 7), facing east.
Scenario night_watch(const std::string& intruders, const Overrides& overrides = {},
                     const std::string& more = "") {
  return scene::written(scene::open_field(30, 15),
                        "[{name = 'guards', with = 'stealth', squad = [{name = 'one', at = [2, 7], "
                        "facing = [20, 7]}" +
                            more +
                            "]},"
                            "{name = 'them', capacity = 0, squad = [" +
                            intruders + "]}]",
                        overrides);
}

bool is_alerted(Scene& scene) { return scene.mind(1)->belief(cr::stock::alerted) != nullptr; }

double seconds_until_alerted(const Scenario& scenario) {
  return mean_over(scenario, 8, [](Scene& scene) {
    scene.run_until([&] { return is_alerted(scene); }, 30);
    return scene.seconds();
  });
}

TEST(Stealth, AGuardGlancesThenInvestigatesThenIsAlerted) {
  Scene scene{night_watch("{at = [12, 7]}")};
  for (const char* motive : {"stop_to_look", "investigate"}) {
    ASSERT_TRUE(scene.run_until([&] { return scene.motive(1, cr::stock::move) == motive; }, 10))
        << motive;
    EXPECT_EQ(scene.mind(1)->latest(cr::stock::enemy), nullptr);
  }
  EXPECT_TRUE(
      scene.run_until([&] { return scene.mind(1)->latest(cr::stock::enemy) != nullptr; }, 10));
  EXPECT_TRUE(is_alerted(scene));
}

TEST(Stealth, DistanceDarknessStillnessAndANarrowConeEachDelayIt) {
  const double plain = seconds_until_alerted(night_watch("{at = [8, 7]}"));
  EXPECT_GT(seconds_until_alerted(night_watch("{at = [14, 7]}")), 1.3 * plain);
  EXPECT_GT(seconds_until_alerted(
                night_watch("{at = [8, 7]}", {"weather=dark", "kind.warrior.night_sight=14"})),
            2 * plain);
  EXPECT_LT(seconds_until_alerted(night_watch("{at = [8, 7], order = 'patrol', to = [10, 7]}",
                                              {"them.brain=script"})),
            0.7 * plain);
  EXPECT_GT(seconds_until_alerted(night_watch("{at = [5, 12]}", {"kind.warrior.cone=20"})),
            2 * seconds_until_alerted(night_watch("{at = [5, 12]}")));
}

TEST(Stealth, ANoiseIsLookedIntoAndForgottenButIsNeverProof) {
  Scenario scenario = night_watch("{at = [29, 0]}");
  for (const float seconds : {1.0F, 2.0F, 3.0F, 4.0F})
    scenario.parts.all<NoiseSpec>().push_back({{8, 7}, seconds});
  Scene scene{scenario};
  EXPECT_TRUE(scene.run_until([&] { return scene.man(1).position.x > 6.5F; }, 10));
  EXPECT_FALSE(scene.run_until([&] { return is_alerted(scene); }, 25));
  EXPECT_LT(scene.man(1).position.x, 3.5F);
}

TEST(Stealth, ABodyStartsASearchByAllWhoHearAndTheyStandDown) {
  Scene scene{night_watch("{at = [29, 0]}", {"corpse_seconds=99", "kind.warrior.sight=8"},
                          ", {at = [8, 7]}, {at = [1, 1], facing = [0, 1]}")};
  scene.kill(2);
  EXPECT_TRUE(scene.run_until(
      [&] { return scene.motive(3, cr::stock::move) == "search_for_intruder"; }, 3));
  EXPECT_TRUE(scene.run_until([&] { return !is_alerted(scene); }, 30));
  EXPECT_NEAR(scene.seconds(), 21, 2);
  EXPECT_FALSE(scene.run_until([&] { return is_alerted(scene); }, 10)) << "it knows of that body";
}

}  // namespace
}  // namespace sim
