#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "domain/simulation.hpp"

namespace sim {

struct Interval {
  double low = 0;
  double high = 1;
};

/// Wilson's 95% score interval for a proportion, without continuity correction.
Interval wilson_interval(std::uint64_t successes, std::uint64_t trials);

/// How the runs of a batch ended.
struct BatchSummary {
  struct Team {
    std::string name;
    std::uint64_t wins = 0;
  };

  explicit BatchSummary(const Scenario& scenario);
  void add(const RunResult& result);
  /// As a share of all runs, timeouts included.
  [[nodiscard]] double rate(std::uint64_t count) const;

  std::uint64_t runs = 0;
  std::uint64_t timeouts = 0;
  std::uint64_t done = 0;
  std::vector<Team> teams;
  std::vector<BehaviourCounts> behaviours;
};

}  // namespace sim
