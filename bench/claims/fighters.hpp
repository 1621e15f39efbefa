#pragma once

#include <string>
#include <vector>

#include "bench/claims/scene.hpp"

/// The measurements of the single fighter in docs/measurements.md.
namespace sim::claims {

/// The first team's score in each of seeds 1 to `seeds`: 1 for a win, a half for a timeout.
std::vector<double> scores_of(const Scenario& scenario, int seeds);
double mean_of(const std::vector<double>& values);

struct Tactic {
  std::string name;
  std::string scenario;
  Overrides both;  ///< for the runs with it and without
  Overrides off;   ///< the first team's settings that switch it off
};
const std::vector<Tactic>& tactics();

struct Difference {
  double on;
  double off;
  double error;  ///< half of the 95% interval of their difference, over paired seeds
};
Difference worth_of(const Tactic& tactic, int seeds);

struct Marksmanship {
  double hits;      ///< share of shots
  double mean_lag;  ///< seconds, as its commands have it when each arrow leaves
  double least_lag;
  double most_lag;
  double correlation;  ///< of each shot's lag with the next's
};
/// Of fighter 1.
Marksmanship marksmanship(const Scenario& scenario, int seeds);

struct Game {
  double both_roles_filled;  ///< share of the time, for a team
  double captures;           ///< a match
  /// Shares of its time on the field that an agent of each profile spends as a defender.
  double defender_defends;
  double attacker_defends;
};
Game match_of(const Scenario& scenario, int seeds);

}  // namespace sim::claims
