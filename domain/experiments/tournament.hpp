#pragma once

#include <functional>
#include <string>
#include <vector>

#include "domain/experiments/statistics.hpp"
#include "domain/run/simulation.hpp"

namespace sim {

/// No brain was tuned on these seeds, or on the maps that come of them.
inline constexpr std::uint64_t first_untuned_seed = 1'000'001;

struct Entrant {
  std::string name;
  std::string setting;  ///< what sets it apart from others of its name
  TeamSpec team;        ///< less its name and squads
};

struct Match {
  std::string group;
  Entrant first;
  Entrant second;
};

struct MatchResult {
  /// The first's share of the points: one for a win and a half for a timeout.
  double score = 0;
  Interval interval;
  double timeouts = 0;
  std::array<double, 2> microseconds{};  ///< per agent per tick, of each
};

const std::vector<Match>& tournament_matches();

/// Three swordsmen and an archer a side, on a map that is the same from either end.
Scenario mirrored_scenario(std::uint64_t seed);

/// Each pair is one map and one seed, played from both ends.
MatchResult play(const Match& match, std::uint64_t first_seed, std::uint64_t pairs,
                 unsigned threads, const std::function<void()>& on_pair = {});

}  // namespace sim
