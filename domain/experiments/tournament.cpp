#include "domain/experiments/tournament.hpp"

#include <cmath>
#include <numeric>
#include <tuple>

#include "coderack/rack/random.hpp"
#include "domain/experiments/batch.hpp"

namespace sim {
namespace {

constexpr int width = 30;
constexpr int height = 15;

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
    all.push_back({"script", entrant, script});
  for (const int capacity : {2, 4, 8, 16}) all.push_back({"fsm", coderack(capacity), fsm});
  for (const int every : {8, 4, 2, 1}) all.push_back({"fsm", utility(every), fsm});
  for (const int every : {8, 4, 1}) all.push_back({"utility", coderack(), utility(every)});
  for (const auto& [name, policy] : {std::pair{"greedy", cr::Policy::greedy},
                                     {"ageing", cr::Policy::ageing},
                                     {"uniform", cr::Policy::uniform}})
    all.push_back({"policy", {"coderack", "weighted"}, {"coderack", name, {.policy = policy}}});
  for (const int fixed : {0, 50})
    all.push_back({"temperature",
                   {"coderack", "own temperature"},
                   {"coderack",
                    "fixed at " + std::to_string(fixed),
                    {.fixed_temperature = static_cast<float>(fixed)}}});
  return all;
}

/// Blocks keep clear of each other and of the edge, so that no ground is shut off.
Map mirrored_map(cr::Random& random) {
  Map map{width, height, std::vector<Cell>(std::size_t{width} * height)};
  for (int tries = 0; tries < 10; ++tries) {
    const auto within = [&](int low, int high) {
      return low + static_cast<int>(random.below(high - low + 1));
    };
    const CellAt size{within(1, 3), within(1, 3)};
    const CellAt at{within(5, width / 2 - 1 - size.x), within(2, height - 2 - size.y)};
    const Cell with = std::array{Cell::wall, Cell::tree, Cell::brush, Cell::water}[random.below(4)];
    bool has_room = true;
    for (int y = at.y - 2; y < at.y + size.y + 2; ++y) {
      for (int x = at.x - 2; x < at.x + size.x + 2; ++x) has_room &= map.at(x, y) == Cell::open;
    }
    for (int y = at.y; has_room && y < at.y + size.y; ++y) {
      for (int x = at.x; x < at.x + size.x; ++x)
        map.cells[y * width + x] = map.cells[y * width + width - 1 - x] = with;
    }
  }
  return map;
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

Scenario mirrored_scenario(std::uint64_t seed) {
  cr::Random random{seed};
  Scenario scenario{.name = "mirrored", .seconds = 60, .map = mirrored_map(random)};
  const int y = 3 + static_cast<int>(random.below(height - 6));
  for (const bool is_west : {true, false}) {
    const auto from_own_end = [&](int x) { return is_west ? x : width - 1 - x; };
    const SquadSpec blades{.name = "blades",
                           .count = 3,
                           .at = {from_own_end(2), y},
                           .order = Order::assault,
                           .to = CellAt{from_own_end(width / 2), height / 2}};
    SquadSpec bow = blades;
    bow.name = "bow";
    bow.kind = "archer";
    bow.count = 1;
    bow.at.x = from_own_end(0);
    bow.joins = "blades";
    scenario.teams.push_back({.name = is_west ? "west" : "east", .squads = {blades, bow}});
  }
  return scenario;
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
        return Simulation{with_entrants(mirrored_scenario(seed), west, east)}.run(
            {.seed = seed, .details = true});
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

  const auto count = static_cast<double>(pairs);
  found.score = std::accumulate(by_pair.begin(), by_pair.end(), 0.0) / count;
  found.timeouts /= 2 * count;
  for (std::size_t entrant = 0; entrant < 2; ++entrant)
    found.microseconds[entrant] =
        1e6 * times[entrant].seconds / static_cast<double>(times[entrant].agent_ticks);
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

}  // namespace sim
