#include "domain/experiments/tournament.hpp"

#include <cmath>
#include <numeric>
#include <tuple>

#include "domain/experiments/batch.hpp"

namespace sim {
namespace {

Entrant coderack(int capacity = 4) {
  return {"coderack", "capacity " + std::to_string(capacity), {.capacity = capacity}};
}
Entrant utility(int every) {
  return {
      "utility", "every " + std::to_string(every), {.brain = BrainKind::utility, .every = every}};
}

std::vector<Match> make_matches() {
  const Entrant fsm{"fsm", "", {.brain = BrainKind::fsm}};
  const Entrant script{"script", "", {.brain = BrainKind::script}};
  std::vector<Match> all;
  for (const Entrant& entrant : {fsm, utility(1), coderack()})
    all.push_back({"script", entrant, script, std::span{fight_kinds}.first(1)});
  for (const int capacity : {2, 4, 8, 16}) all.push_back({"fsm", coderack(capacity), fsm});
  for (const int every : {8, 4, 2, 1}) all.push_back({"fsm", utility(every), fsm});
  for (const int every : {8, 6, 5, 4, 1}) all.push_back({"utility", coderack(), utility(every)});
  for (const auto& [name, policy] : {std::pair{"greedy", cr::Policy::greedy},
                                     {"ageing", cr::Policy::ageing},
                                     {"uniform", cr::Policy::uniform}})
    all.push_back({"policy", {"coderack", "weighted"}, {"coderack", name, {.policy = policy}}});
  for (const int fixed : {0, 50, 100})
    all.push_back({"temperature",
                   {"coderack", "own temperature"},
                   {"coderack",
                    "fixed at " + std::to_string(fixed),
                    {.fixed_temperature = static_cast<float>(fixed)}}});
  return all;
}

Score score_of(const std::vector<double>& by_pair) {
  const std::uint64_t pairs = by_pair.size();
  const auto count = static_cast<double>(pairs);
  Score found{std::accumulate(by_pair.begin(), by_pair.end(), 0.0) / count};
  if (pairs == 1) return found;
  // A pair's games are alike, so the spread is taken between pairs. That is nothing if one side
  // always wins, and so the interval is never narrower than that of independent games.
  double squares = 0;
  for (const double score : by_pair) squares += (score - found.score) * (score - found.score);
  const Interval between = mean_interval(found.score, std::sqrt(squares) / count, pairs);
  const Interval least = wilson_interval(std::llround(2 * count * found.score), 2 * pairs);
  found.interval = {std::min(between.low, least.low), std::max(between.high, least.high)};
  return found;
}

Scenario with_entrants(Scenario scenario, const Entrant& west, const Entrant& east) {
  for (std::size_t side = 0; side < 2; ++side) {
    TeamSpec team = (side == 0 ? west : east).team;
    team.name = scenario.teams[side].name;
    team.squads = scenario.teams[side].squads;
    scenario.teams[side] = team;
  }
  return scenario;
}

}  // namespace

const std::vector<Match>& tournament_matches() {
  static const std::vector<Match> all = make_matches();
  return all;
}

MatchResult play(const Match& match, std::uint64_t first_seed, std::uint64_t pairs,
                 unsigned threads, const std::function<void()>& on_pair) {
  MatchResult found;
  std::array<BrainTime, 2> times{};
  std::vector<double> by_pair(pairs);
  run_batch(
      {0, 2 * pairs, threads},
      [&](std::uint64_t job) {
        const std::uint64_t seed = first_seed + job / 2;
        const auto [west, east] = job % 2 == 0 ? std::tie(match.first, match.second)
                                               : std::tie(match.second, match.first);
        return Simulation{
            with_entrants(mirrored_scenario(match.fights[job / 2 % match.fights.size()], seed),
                          west, east)}
            .run({.seed = seed, .details = true});
      },
      [&](std::uint64_t job, const RunResult& result) {
        const std::size_t side = job % 2;
        by_pair[job / 2] +=
            !result.winner ? 0.25 : (result.winner == result.teams[side].name ? 0.5 : 0);
        found.timeouts += result.winner ? 0 : 1;
        for (std::size_t entrant = 0; entrant < 2; ++entrant) {
          times[entrant].seconds += result.details[side ^ entrant].time.seconds;
          times[entrant].agent_ticks += result.details[side ^ entrant].time.agent_ticks;
        }
        if (side == 1 && on_pair) on_pair();
      });

  for (std::size_t kind = 0; kind < match.fights.size() && kind < pairs; ++kind) {
    std::vector<double> own;
    for (std::size_t pair = kind; pair < pairs; pair += match.fights.size())
      own.push_back(by_pair[pair]);
    found.by_fight.push_back(score_of(own));
  }
  const auto count = static_cast<double>(pairs);
  static_cast<Score&>(found) = score_of(by_pair);
  found.timeouts /= 2 * count;
  for (std::size_t entrant = 0; entrant < 2; ++entrant)
    found.microseconds[entrant] =
        1e6 * times[entrant].seconds / static_cast<double>(times[entrant].agent_ticks);
  return found;
}

}  // namespace sim
