#pragma once

#include <array>

#include "bench/claims/scene.hpp"

/// Measurements of the game modes.
namespace sim::claims {

inline constexpr std::array modes{"deathmatch", "retrieve", "hunters", "rabbit", "soccer"};

/// The same game with other obstacles, the same from either end. Seed 0 leaves the map as it is.
Scenario on_generated_map(Scenario scenario, std::uint64_t seed);

enum class Rival : std::uint8_t {
  equal,
  without_sets,  ///< the same agents without the mode's sets
  assaulting,    ///< those, with orders to assault the middle
  script,
  half_skill,
};

struct Series {
  double wins = 0;   ///< a draw is a half
  double score = 0;  ///< in a mean match
  double rivals_score = 0;
  double scoreless = 0;  ///< share of matches
  double own_goals = 0;  ///< share of goals
};
/// Matches are played in pairs with the ends changed; one pair in five on the built-in map.
Series play_series(const std::string& mode, Rival rival, int pairs, std::uint64_t first_seed,
                   const Overrides& overrides = {});

/// Findings of `audit` in 100 agent-minutes, with every optional set on for every team.
double stupid_moments(const std::string& scenario, int runs, std::uint64_t first_seed);

}  // namespace sim::claims
