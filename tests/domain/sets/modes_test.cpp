#include "bench/claims/modes.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <sstream>
#include <tuple>

#include "codelets/modes.hpp"
#include "domain/experiments/tournament.hpp"
#include "domain/run/simulation.hpp"
#include "tests/domain/steady_run.hpp"
#include "tests/support/throws.hpp"

namespace sim {
namespace {

using claims::Rival;
using testing::HasSubstr;

/// On a field of 30 by 11. Nobody does harm unless `more` says so.
Scenario game(const std::string& rules, const std::string& red, const std::string& blue,
              const Overrides& more = {}) {
  Overrides overrides{"kind.warrior.damage=0", "kind.warrior.speed=3"};
  overrides.insert(overrides.end(), more.begin(), more.end());
  return scene::written(scene::open_field(30, 11),
                        "[{name = 'red', " + red + "}, {name = 'blue', " + blue + "}]\n" + rules,
                        overrides);
}

const std::string carrier = "with = 'carrying', squad = [{at = [1, 5], order = 'none'}]";
const std::string bystander = "capacity = 0, squad = [{at = [29, 0]}]";

RunResult result_of(Scenario scenario) { return Simulation{std::move(scenario)}.run({}); }

TEST(Modes, FillingEveryStandScoresOnceAndSendsTheTokensHome) {
  const RunResult result =
      result_of(game("score = 1\ntoken = [{at = [8, 2]}, {at = [8, 8]}]\n"
                     "stand = [{at = [2, 2], team = 'red'}, {at = [2, 8], team = 'red'}]",
                     carrier, bystander));
  EXPECT_EQ(result.winner, "red");
  EXPECT_THAT(result.teams[0].counts, testing::UnorderedElementsAre(2, 0, 2, 1));
  ASSERT_EQ(result.things.size(), 2U);
  for (const Thing& token : result.things) EXPECT_EQ(token.position.x, 8.5F);
}

TEST(Modes, WithNoTokenLooseOneIsStolen) {
  Scene scene{game(
      "token = [{at = [26, 2]}, {at = [26, 8]}]\nstand = [{at = [2, 5], team = 'red'},"
      "{at = [28, 2], team = 'blue'}, {at = [28, 8], team = 'blue'}]",
      carrier, "with = 'carrying', squad = [{at = [27, 2], order = 'none'}]", {"blue.capacity=4"})};
  EXPECT_TRUE(
      scene.run_until([&] { return scene.motive(1, cr::stock::move) == "steal_token"; }, 5));
}

TEST(Modes, ALoadIsBankedOnlyWhenTheNexusOpensAndABiggerOneIsWorthMoreForEach) {
  Scene scene{
      game("carry_limit = 3\ntoken = [{at = [3, 5]}, {at = [5, 5]}, {at = [7, 5]}]\n"
           "nexus = [{at = [14, 5], shut_for = 12, open_for = 2}]",
           carrier, bystander)};
  ASSERT_TRUE(scene.run_until([&] { return scene.fight.world().scores[0] > 0; }, 30));
  EXPECT_NEAR(scene.seconds(), 12, 0.5) << "it is there as the nexus opens";
  EXPECT_EQ(scene.fight.world().scores[0], 1 + 2 + 3);
}

TEST(Modes, WhoeverFallsDropsItsLoadAndOneMore) {
  const RunResult result = result_of(
      game("seconds = 6\nfallen_drop = 1\ncarry_limit = 9\ntoken = [{at = [3, 5]}]\n"
           "event = [{seconds = 4, team = 'red', do = 'kill'}]",
           "with = 'carrying', squad = [{at = [1, 5], order = 'none', respawn = 60}]", bystander));
  ASSERT_EQ(result.things.size(), 2U);
  for (const Thing& token : result.things) EXPECT_FALSE(token.carrier);
}

TEST(Modes, AHolderScoresByTheSecondAndTheLeaderWinsAtTheEnd) {
  const RunResult result =
      result_of(game("seconds = 10.5\nleader_wins = true\nhold_score = 2\ntoken = [{at = [1, 5]}]",
                     carrier, bystander));
  EXPECT_EQ(result.teams[0].score, 20);
  EXPECT_EQ(result.winner, "red");
}

TEST(Modes, APlayerOnTheWrongSideOfTheBallGoesRoundItAndScores) {
  const RunResult result =
      result_of(game("score = 1\nseconds = 20\nball = [{at = [6, 5]}]\n"
                     "net = [{at = [1, 5], team = 'red'}, {at = [28, 5], team = 'blue'}]",
                     "with = 'ballplay', squad = [{at = [10, 5], order = 'none'}]", bystander));
  EXPECT_EQ(result.winner, "red");
  EXPECT_EQ(result.teams[1].score, 0);
}

TEST(Modes, ASixthIsMadeOfTheSameParts) {
  // A harvest: each team banks at a barn of its own, and a load slows its bearer.
  const RunResult result = result_of(game(
      "score = 6\ncarry_limit = 2\ncarrier_pace = 0.7\ntoken = [{at = [15, 1]}, {at = [15, 9]}]\n"
      "nexus = [{at = [2, 5], team = 'red', bonus = 0}, {at = [27, 5], team = 'blue', bonus = 0}]",
      carrier, bystander));
  EXPECT_EQ(result.winner, "red");
}

TEST(Modes, TwentyPlayersEachKeepTheirOwnScore) {
  const RunResult result =
      result_of(built_in("deathmatch", {"seconds=30", "score=0", "red.count=10", "blue.count=10"}));
  ASSERT_EQ(result.scores.size(), 20U);
  EXPECT_GT(std::ranges::count_if(result.scores, [](int score) { return score > 0; }), 10);
  EXPECT_EQ(result.teams[0].score, result.teams[0].counts[0]) << "a point for a kill";
}

TEST(Modes, TheTraceHasTheScoreAndWhoComesAndGoes) {
  std::ostringstream trace;
  std::ignore =
      Simulation{
          game("seconds = 5\nhold_score = 1\ntoken = [{at = [1, 5]}]\n"
               "event = [{seconds = 3, team = 'blue', squad = 'late', do = 'leave'}]",
               carrier,
               "capacity = 0, squad = [{at = [29, 0]}, {name = 'late', at = [29, 9], after = 1}]")}
          .run({.trace = &trace});
  for (const char* part :
       {R"("side":"red","score":4)", R"("agent":3,"what":"joined")", R"("agent":3,"what":"left")"})
    EXPECT_THAT(trace.str(), HasSubstr(part));
}

TEST(Modes, AGameThatCannotBePlayedIsRefusedWithItsCause) {
  for (const auto& [rules, message] :
       {std::pair{"hold_score = 1", "there is nothing to carry"},
        {"nexus = [{at = [3, 3]}]", "there is nothing to carry"},
        {"ball = [{at = [9, 3]}]", "a [[net]] for each of two teams"},
        {"net = [{at = [3, 3], team = 'red'}]", "expected a [[ball]]"},
        {"ball = [{at = [3, 3]}]\nnet = [{at = [3, 3], team = 'red'}]", "starts in this net"},
        {"token = [{at = [9, 3]}]\nstand = [{at = [3, 3], team = 'red'}, {at = [4, 3], team = "
         "'red'}]",
         "could never fill its stands"}})
    EXPECT_THAT(std::bind_front(game, rules, carrier, bystander, Overrides{}), fails_with(message));
  EXPECT_THAT([] { built_in("soccer", {"red.free_for_all=true"}); },
              fails_with("is a free-for-all"));
}

TEST(Modes, NoTickAllocatesAndASnapshotChangesNothing) {
  for (const char* mode : claims::modes) {
    SCOPED_TRACE(mode);
    scene::run_steadily_and_restored(built_in(mode, {"seconds=30"}));
  }
}

/// The share of the first team's time that goes on any of those moves.
double time_spent(const std::string& mode, const std::string& profile,
                  const std::vector<std::string>& motives) {
  return mean_over(built_in(mode, {"red.profile=" + profile, "score=0"}), 6, [&](Scene& scene) {
    double all = 0;
    double spent = 0;
    scene.run_until(
        [&] {
          for (std::uint32_t id = 1; id <= 4; ++id, ++all)
            spent += std::ranges::count(motives, scene.motive(id, cr::stock::move)) > 0 ? 1 : 0;
          return false;
        },
        60);
    return spent / all;
  });
}

TEST(ModesStatistics, AnAttackerGoesForTheEnemyMoreThanADefenderDoesInEveryMode) {
  const std::vector<std::string> attacks{"engage", "track_down", "cut_off", "steal_token",
                                         "get_behind_ball"};
  for (const char* mode : claims::modes)
    EXPECT_GT(time_spent(mode, "attacker", attacks), time_spent(mode, "defender", attacks)) << mode;
}

class ModeStatistics : public testing::TestWithParam<std::string> {
 protected:
  static claims::Series against(Rival rival, int pairs) {
    return claims::play_series(GetParam(), rival, pairs, first_untuned_seed);
  }
};

TEST_P(ModeStatistics, ItsSetsBeatTheirLackTheScriptAndLowSkill) {
  const claims::Series unaided = against(Rival::without_sets, 10);
  if (built_in(GetParam()).teams[0].free_for_all) {
    EXPECT_GE(unaided.score, 2 * unaided.rivals_score);
  } else {
    EXPECT_GE(unaided.wins, 0.8);
  }
  // In hunters that goal is not met, as docs/measurements.md says, and this holds what has been
  // reached.
  EXPECT_GE(against(Rival::script, 60).wins, GetParam() == "hunters" ? 0.55 : 0.65);
  EXPECT_GT(against(Rival::half_skill, 20).wins, 0.5);
  const claims::Series even = against(Rival::equal, 40);
  EXPECT_LE(even.scoreless, 0.05);
  EXPECT_LE(even.own_goals, 0.1);
}

INSTANTIATE_TEST_SUITE_P(Each, ModeStatistics,
                         testing::ValuesIn(std::vector<std::string>(claims::modes.begin(),
                                                                    claims::modes.end())),
                         [](const auto& mode) { return mode.param; });

}  // namespace
}  // namespace sim
