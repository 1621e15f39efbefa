#include <gmock/gmock.h>

#include <sstream>

#include "bench/claims/claims.hpp"
#include "domain/inspect/audit/audit.hpp"
#include "tests/domain/scene.hpp"

namespace together {
namespace {

const std::vector<std::string> five{"command", "cover", "judgement", "arms", "personality"};

TEST(TogetherStatistics, NoSetNorPairOfSetsMakesATeamWorse) {
  for (std::size_t first = 0; first < five.size(); ++first) {
    for (std::size_t second = first; second < five.size(); ++second) {
      const std::vector<std::string> sets =
          first == second ? std::vector{five[first]} : std::vector{five[first], five[second]};
      sim::MatchResult result = sim::claims::against_none(sets, 100);
      // So few pairs are good to 7 points, which settles only a clear case.
      if (result.score < 0.48) result = sim::claims::against_none(sets, 700);
      EXPECT_GE(result.score, 0.45) << five[first] << " and " << five[second];
      EXPECT_LE(result.timeouts, 0.05) << five[first] << " and " << five[second];
    }
  }
}

TEST(TogetherStatistics, FiveSetsWinThreeFightsInFive) {
  EXPECT_GE(sim::claims::against_none(five, 100).score, 0.6);
}

struct Shares {
  double wins = 0;
  double timeouts = 0;
};

Shares shares_of(const sim::Scenario& scenario, int seeds) {
  const sim::Simulation simulation{scenario};
  Shares sum;
  for (int seed = 1; seed <= seeds; ++seed) {
    const sim::RunResult result = simulation.run({.seed = static_cast<std::uint64_t>(seed)});
    sum.wins += result.winner == scenario.teams[0].name ? 1 : 0;
    sum.timeouts += result.end == sim::End::timeout ? 1 : 0;
  }
  return {sum.wins / seeds, sum.timeouts / seeds};
}

TEST(TogetherStatistics, TheAmbushIsStillWonWithAllSix) {
  const Shares all = shares_of(
      sim::built_in("ambush", {"raiders.with=command,cover,judgement,arms,aim,personality"}), 150);
  EXPECT_GE(all.wins, shares_of(sim::built_in("ambush"), 150).wins - 0.1);
  EXPECT_LE(all.timeouts, 0.05);
}

TEST(TogetherStatistics, TheBuiltInFightsAreDecided) {
  for (const auto& [name, seeds] :
       {std::pair{"intruder", 40}, {"flags", 40}, {"arena", 150}, {"outpost", 40}})
    EXPECT_LE(shares_of(sim::built_in(name), seeds).timeouts, 0.05) << name;
}

TEST(TogetherStatistics, WithAnySetsAgentsSeldomFreezeStickOrFleeBadly) {
  sim::Audit sum;
  int standing = 0;
  for (std::uint64_t seed = sim::first_untuned_seed; seed < sim::first_untuned_seed + 100; ++seed) {
    sim::Scenario scenario =
        sim::mirrored_scenario(sim::fight_kinds[seed % sim::fight_kinds.size()], seed);
    const std::uint64_t choice = seed * 0x9e3779b97f4a7c15U >> 40U;
    for (std::size_t bit = 0; bit < 2 * five.size(); ++bit) {
      if ((choice >> bit & 1U) != 0)
        scenario.teams[bit / five.size()].with.push_back(five[bit % five.size()]);
    }
    std::stringstream trace;
    std::ignore = sim::Simulation{scenario}.run(
        {.seed = seed, .trace = &trace, .traced = {cr::Detail::decisions}});
    const sim::Audit audit = sim::audit_trace(trace, "trace");
    for (const sim::Lapse& lapse : audit.lapses)
      standing += lapse.kind == sim::Fault::frozen || lapse.kind == sim::Fault::stuck ? 1 : 0;
    sum.agent_seconds += audit.agent_seconds;
    sum.flights += audit.flights;
    sum.flights_reversed += audit.flights_reversed;
    sum.seconds_fleeing += audit.seconds_fleeing;
    sum.seconds_closing += audit.seconds_closing;
  }
  std::cout << standing << " in " << sum.agent_seconds / 60 << " agent-minutes; "
            << sum.flights_reversed << " of " << sum.flights << " flights reversed; closing "
            << sum.seconds_closing / sum.seconds_fleeing << "\n";
  EXPECT_LT(standing, sum.agent_seconds / 60 / 100);
  EXPECT_GT(sum.flights, 30);
  EXPECT_LE(sum.flights_reversed, 0.03 * sum.flights);
  EXPECT_LE(sum.seconds_closing, 0.03 * sum.seconds_fleeing);
}

}  // namespace
}  // namespace together
