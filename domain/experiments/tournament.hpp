#pragma once

#include <functional>
#include <string>
#include <vector>

#include <span>
#include "domain/experiments/mirrored_fights.hpp"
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
  std::span<const FightKind> fights = fight_kinds;
};

struct Score {
  /// The first's share of the points: one for a win and a half for a timeout.
  double score = 0;
  Interval interval;
};

struct MatchResult : Score {
  std::vector<Score> by_fight;  ///< in the order of the match's, for those that were played
  double timeouts = 0;
  std::array<double, 2> microseconds{};  ///< per agent per tick, of each
};

const std::vector<Match>& tournament_matches();

/// Each pair is one map and one seed, played from both ends. The kinds of fight take turns.
MatchResult play(const Match& match, std::uint64_t first_seed, std::uint64_t pairs,
                 unsigned threads, const std::function<void()>& on_pair = {});

}  // namespace sim
