#include "bench/claims/claims.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "tests/support/allocations.hpp"

namespace sim::claims {
namespace {

const std::string sixteenfold = "home.capacity=64";

TEST(AttentionStatistics, ACallIsAnsweredWhenFreeOrAmplyMindedButSeldomWhenPressed) {
  EXPECT_GE(answers_call({hero_free}, 300), 0.9);
  EXPECT_LE(answers_call({}, 300), 0.3);
  EXPECT_GE(answers_call({sixteenfold}, 300), 0.8);
}

TEST(AttentionStatistics, APressedManIsSlowToSpotTheArcher) {
  const double pressed = seconds_to_spot_archer({}, 200);
  EXPECT_GE(pressed, 2 * seconds_to_spot_archer({hero_free}, 200));
  EXPECT_GE(pressed, 2 * seconds_to_spot_archer({sixteenfold}, 200));
}

TEST(AttentionStatistics, APressedManBacksIntoADeadEnd) {
  const double pressed = backs_into_dead_end({}, 300);
  EXPECT_GT(pressed, 0.05);
  EXPECT_GE(pressed, 2 * backs_into_dead_end({sixteenfold}, 300));
}

TEST(AttentionStatistics, OnceHisEnemiesAreDownHeLooksAboutCalmsAndReturnsToHisPost) {
  EXPECT_GE(recovers(true, 100), 0.9);
  EXPECT_LE(recovers(false, 100), 0.1);
}

void expect_even(const Split& split) {
  EXPECT_NEAR(split.first, 0.5, 0.15);
  EXPECT_NEAR(split.second, 0.5, 0.15);
  EXPECT_LT(split.neither, 0.005);
}

TEST(ChoiceStatistics, AClearLeaderIsTakenAndEvenOptionsAreSplit) {
  // At 65% health, running leads by about a fifth of the scale; at 30%, by over a third.
  EXPECT_GE(fight_or_flee(0.3F, 1000).second, 0.99);
  EXPECT_GE(fight_or_flee(0.65F, 1000).second, 0.99);
  expect_even(fight_or_flee(0.83F, 1000));
  expect_even(left_or_right(0, 1000));
}

TEST(ChoiceStatistics, TheSplitMovesSmoothlyWithTheTilt) {
  const auto expect_steady_rise = [](const auto& share_at) {
    for (int step = -3; step < 3; ++step) {
      EXPECT_THAT(share_at(static_cast<float>(step + 1)) - share_at(static_cast<float>(step)),
                  testing::AllOf(testing::Gt(0.02), testing::Lt(0.3)));
    }
  };
  expect_steady_rise([](float step) { return left_or_right(step, 500).second; });
  expect_steady_rise([](float step) { return fight_or_flee(0.83F - 0.025F * step, 500).second; });
}

TEST(ChoiceStatistics, HeHoldsToAChoiceUntilTheSceneChanges) {
  EXPECT_LT(reversals("choice", 200), 1);
  EXPECT_LT(reversals("nerve", 200), 1);
  EXPECT_GT(reversals("choice", 50, true), 1);
  EXPECT_GE(switches(0.1F, 300), 0.9);
  EXPECT_LE(switches(1, 300), 0.05);
}

TEST(NeedsStatistics, RainMattersToAnIdleManButNotInAFightByDay) {
  EXPECT_GE(shelters(built_in("rain", {"weather=rain", "foes.at=[18,1]"}), 300), 0.9);
  EXPECT_LT(shelters(built_in("rain", {"weather=[]", "foes.at=[18,1]"}), 100), 0.05);
  EXPECT_LT(heads_for_shelter(built_in("rain", {"weather=rain"}), 300), 0.05);
}

TEST(NeedsStatistics, RainMattersInAFightWhoseOnlyLightItThreatens) {
  EXPECT_GE(shelters(built_in("rain"), 300), 0.8);
  EXPECT_LT(heads_for_shelter(with_brazier(built_in("rain")), 300), 0.05);
  EXPECT_LT(heads_for_shelter(built_in("rain", {"home.light=lantern"}), 300), 0.05);
}

TEST(NeedsStatistics, OneLinkInTheScenarioMakesWindADangerToTorches) {
  Scenario windy = built_in("rain", {"weather=wind,dark"});
  EXPECT_LT(shelters(windy, 300), 0.05);
  windy.links = parse_scenario(
                    "map.rows='.'\nteam=[{name='a', squad=[{at=[0,0]}]}]\n"
                    "[[link]]\nfrom='wind'\neffect='destroys'\nto='torch'",
                    "links.toml")
                    .scenario.links;
  EXPECT_GE(shelters(windy, 300), 0.8);
}

struct RuleCosts {
  int ticks_to_react = 0;
  int slowest_to_fire = 0;
  std::size_t bytes_per_agent = 0;
};

RuleCosts costs_of(const RuleLoad& load) {
  RuleCosts costs;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    RuleCrowd crowd{load, seed};
    const std::size_t before = allocated_bytes();
    crowd.add_agents(1);
    for (int tick = 0; tick < 40; ++tick) crowd.tick();
    costs.bytes_per_agent = allocated_bytes() - before;
    costs.slowest_to_fire = std::max(costs.slowest_to_fire, crowd.ticks_to_fire());
    costs.ticks_to_react += crowd.ticks_to_react();
  }
  return costs;
}

TEST(RuleStatistics, AHundredTimesTheRulesCostNothingIfTheyAreIndexed) {
  const RuleCosts few = costs_of({100});
  const RuleCosts many = costs_of({10'000});
  EXPECT_LE(many.ticks_to_react, 1.25 * few.ticks_to_react);
  EXPECT_EQ(many.bytes_per_agent, few.bytes_per_agent);
  EXPECT_LE(many.slowest_to_fire, 20);
  EXPECT_GT(costs_of({10'000, false}).slowest_to_fire, 20);
}

TEST(CapacityStatistics, EachStepUpInCapacityWinsAMirrorMatch) {
  EXPECT_NEAR(mirror_match(4, 4, 200).wins, 0.5, 0.1);
  for (const auto& [more, less] : {std::pair{2, 1}, {4, 2}, {16, 4}})
    EXPECT_GT(mirror_match(more, less, 300).wins, 0.65) << more;
}

TEST(CapacityStatistics, AtOneCodeletATickSquadsStillMeetAndFightItOut) {
  const auto is_fought_out = [](Scene& scene) {
    scene.run(scene.scenario.seconds);
    const RunResult result = scene.fight.result();
    return result.end == End::victory && result.teams[0].dead + result.teams[1].dead >= 3;
  };
  EXPECT_GE(
      mean_over(built_in("mirror", {"west.capacity=1", "east.capacity=1"}), 100, is_fought_out),
      0.9);
  EXPECT_EQ(mean_over(built_in("mirror", {"west.capacity=0", "east.capacity=0"}), 2, is_fought_out),
            0);
}

TEST(BadRuleStatistics, NoRunawayCodeletDeafensAMind) {
  for (const Runaway how : {Runaway::alone, Runaway::in_a_pair, Runaway::with_new_payloads})
    EXPECT_GE(answers_call({hero_free}, 300, {runaway(how)}), 0.9) << static_cast<int>(how);
}

TEST(BadRuleStatistics, AFloodOfUrgentRulesBlindsAGreedyMindButNotAWeightedOne) {
  EXPECT_GE(notices_under_a_flood(cr::Policy::weighted, 50, 200), 0.9);
  EXPECT_LE(notices_under_a_flood(cr::Policy::greedy, 50, 200), 0.1);
  EXPECT_GE(notices_under_a_flood(cr::Policy::greedy, 90, 200), 0.9);
}

TEST(SharpnessStatistics, AnIdleAgentActsOnAnEnemyWithinTwoTicks) {
  EXPECT_LE(ticks_to_first_command(100), 2);
}

TEST(SharpnessStatistics, OnlyItsOwnTemperatureLeavesADeadEndAndKeepsToAnOpenWay) {
  EXPECT_GE(strikes_in_time(true, {}, 100), 0.9);
  EXPECT_GE(strikes_in_time(false, {}, 100), 0.9);
  EXPECT_LE(strikes_in_time(true, {"home.fixed_temperature=0"}, 100), 0.5);
  EXPECT_LE(strikes_in_time(true, {"home.fixed_temperature=50"}, 100), 0.5);
  EXPECT_LE(strikes_in_time(false, {"home.fixed_temperature=100"}, 100), 0.5);
}

TEST(LanchesterStatistics, AimedFireFollowsTheSquareLaw) {
  struct Case {
    int men;
    int opponents;
    double published;
  };
  for (const auto& [men, opponents, published] :
       {Case{2, 1, 0.833}, {5, 4, 0.715}, {6, 4, 0.861}, {8, 4, 0.978}}) {
    constexpr int seeds = 1000;
    EXPECT_NEAR(square_law(men, opponents), published, 0.001);
    // Three standard errors. The linear law would give 0.75, 0.64, 0.75 and 0.89.
    EXPECT_NEAR(lanchester_wins(men, opponents, seeds), published,
                3 * std::sqrt(published * (1 - published) / seeds));
  }
}

}  // namespace
}  // namespace sim::claims
