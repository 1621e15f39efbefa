#include "bench/claims/modes.hpp"

#include <sstream>
#include <thread>

#include "domain/experiments/batch.hpp"
#include "domain/features/features.hpp"
#include "domain/features/hunters/hunters.hpp"
#include "domain/features/packs/packs.hpp"
#include "domain/features/retrieve/retrieve.hpp"
#include "domain/features/soccer/soccer.hpp"
#include "domain/features/tokens/tokens.hpp"
#include "domain/inspect/audit/audit.hpp"

namespace sim::claims {
namespace {

std::vector<CellAt> cells_in_use(const Scenario& scenario) {
  std::vector<CellAt> cells;
  const auto add = [&](const auto& specs) {
    for (const auto& spec : specs) cells.push_back(spec.at);
  };
  const Parts& parts = scenario.parts;
  add(parts.all<TokenSpec>());
  add(parts.all<StandSpec>());
  add(parts.all<NexusSpec>());
  add(parts.all<BallSpec>());
  add(parts.all<NetSpec>());
  add(parts.all<PackSpec>());
  for (const TeamSpec& team : scenario.teams) {
    add(team.squads);
    for (const SquadSpec& squad : team.squads)
      std::ranges::copy(squad.spawns, std::back_inserter(cells));
  }
  return cells;
}

/// A block, or if it is large, a nook that is open on one side. It keeps clear of all else.
void try_obstacle(Map& map, const std::vector<CellAt>& in_use, int largest, cr::Random& random) {
  const auto within = [&](int low, int high) {
    return low + static_cast<int>(random.below(high - low + 1));
  };
  const CellAt size{within(1, largest), within(1, largest)};
  const CellAt at{within(3, map.width / 2 - 1 - size.x), within(3, map.height - 3 - size.y)};
  const Cell with = std::array{Cell::wall, Cell::tree, Cell::brush, Cell::water}[random.below(4)];
  const int open_column = at.x + within(0, 1) * (size.x - 1);
  for (int y = at.y - 2; y < at.y + size.y + 2; ++y) {
    for (int x = at.x - 2; x < at.x + size.x + 2; ++x) {
      if (map.at(x, y) != Cell::open || std::ranges::count(in_use, CellAt{x, y}) > 0 ||
          std::ranges::count(in_use, CellAt{map.width - 1 - x, y}) > 0)
        return;
    }
  }
  for (int y = at.y; y < at.y + size.y; ++y) {
    for (int x = at.x; x < at.x + size.x; ++x) {
      const bool is_hollow =
          size.y > 3 && y > at.y && y < at.y + size.y - 1 && std::abs(x - open_column) < size.x - 1;
      if (!is_hollow)
        map.cells[y * map.width + x] = map.cells[y * map.width + map.width - 1 - x] = with;
    }
  }
}

void handicap(TeamSpec& team, Rival rival, const Map& map) {
  if (rival == Rival::script) team.brain = BrainKind::script;
  if (rival == Rival::half_skill) team.skill = 0.5F;
  if (rival == Rival::without_sets || rival == Rival::assaulting)
    team.without = {"seeking", "carrying", "ballplay"};
  for (SquadSpec& squad : rival == Rival::assaulting ? team.squads : std::span<SquadSpec>{}) {
    squad.order = Order::assault;
    squad.to = CellAt{map.width / 2, map.height / 2};
  }
}

std::uint64_t map_seed(std::uint64_t seed) { return seed % 5 == 0 ? 0 : seed; }
unsigned all_cores() { return std::max(std::thread::hardware_concurrency(), 1U); }

int count_of(const Scenario& scenario, const RunResult& result, std::string_view name) {
  const std::vector<cr::Concept> counted = counted_in(scenario.parts);
  const auto place = std::ranges::find(counted, name, &cr::Concept::text);
  int sum = 0;
  for (const TeamResult& team : result.teams)
    sum += place != counted.end() ? team.counts[place - counted.begin()] : 0;
  return sum;
}

}  // namespace

Scenario on_generated_map(Scenario scenario, std::uint64_t seed) {
  if (seed == 0) return scenario;
  Map& map = scenario.map;
  for (int y = 1; y < map.height - 1; ++y)
    std::fill_n(&map.cells[y * map.width + 1], map.width - 2, Cell::open);
  cr::Random random{seed};
  const std::vector<CellAt> in_use = cells_in_use(scenario);
  const bool is_pitch = !scenario.parts.all<BallSpec>().empty();
  for (int tries = is_pitch ? 6 : 60; tries > 0; --tries)
    try_obstacle(map, in_use, is_pitch ? 2 : 5, random);
  return scenario;
}

Series play_series(const std::string& mode, Rival rival, int pairs, std::uint64_t first_seed,
                   const Overrides& overrides) {
  const Scenario usual = built_in(mode, overrides);
  const double matches = 2.0 * pairs;
  Series sum;
  int goals = 0;
  run_batch(
      {0, 2 * static_cast<std::uint64_t>(pairs), all_cores()},
      [&](std::uint64_t job) {
        const std::uint64_t seed = first_seed + job / 2;
        Scenario scenario = on_generated_map(usual, map_seed(seed));
        handicap(scenario.teams[1 - job % 2], rival, scenario.map);
        return Simulation{std::move(scenario)}.run({.seed = seed});
      },
      [&](std::uint64_t job, const RunResult& result) {
        const TeamResult& ours = result.teams[job % 2];
        const TeamResult& theirs = result.teams[1 - job % 2];
        sum.wins += (!result.winner ? 0.5 : (result.winner == ours.name ? 1 : 0)) / matches;
        sum.score += ours.score / matches;
        sum.rivals_score += theirs.score / matches;
        sum.scoreless += ours.score + theirs.score == 0 ? 1 / matches : 0;
        sum.own_goals += count_of(usual, result, "own_goals");
        goals += count_of(usual, result, "own_goals") + count_of(usual, result, "goals");
      });
  sum.own_goals /= std::max(goals, 1);
  return sum;
}

double stupid_moments(const std::string& scenario, int runs, std::uint64_t first_seed) {
  Scenario usual = built_in(scenario);
  for (TeamSpec& team : usual.teams) {
    for (const char* set : {"command", "cover", "judgement", "arms", "aim", "personality"}) {
      if (!contains(team.with, set)) team.with.emplace_back(set);
    }
  }
  const bool is_a_mode = std::ranges::count(modes, scenario) > 0;
  std::vector<Audit> audits(runs);
  run_batch(
      {0, audits.size(), all_cores()},
      [&](std::uint64_t job) {
        const std::uint64_t seed = first_seed + job;
        std::stringstream trace;
        RunResult result = Simulation{on_generated_map(usual, is_a_mode ? map_seed(seed) : 0)}.run(
            {.seed = seed, .trace = &trace, .traced = {cr::Detail::decisions}});
        audits[job] = audit_trace(trace, scenario);
        return result;
      },
      [](std::uint64_t, const RunResult&) {});
  double findings = 0;
  double seconds = 0;
  for (const Audit& audit : audits) {
    findings += static_cast<double>(audit.lapses.size());
    seconds += audit.agent_seconds;
  }
  return findings / (seconds / 60 / 100);
}

}  // namespace sim::claims
