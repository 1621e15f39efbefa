#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "domain/experiments/statistics.hpp"
#include "domain/run/simulation.hpp"

namespace sim {

/// How the runs of one variant ended. Its size does not grow with their number.
struct BatchSummary {
  struct Team {
    std::string name;
    std::string banner;  ///< the winner's name when its side wins
    std::uint64_t wins = 0;
    std::uint64_t dead = 0;
    std::uint64_t fled = 0;
    std::uint64_t score = 0;
    std::vector<std::uint64_t> counts;
  };
  /// A group's ledgers, added up. Its ticks are sums over the runs that had one.
  struct Balance {
    Group group;
    Ledger sum{.contact_tick = 0, .alarm_tick = 0};
    std::uint64_t contacts = 0;
    std::uint64_t alarms = 0;
  };
  struct Run {
    std::uint64_t seed = 0;
    std::uint32_t ticks = 0;
  };
  /// Runs of one outcome and about one length.
  struct Bin {
    std::uint64_t runs = 0;
    Run first;
  };

  explicit BatchSummary(const Scenario& scenario, bool has_balance = false);
  void add(const RunResult& result, std::uint64_t seed = 0);
  /// As a share of all runs, timeouts included.
  [[nodiscard]] double rate(std::uint64_t count) const;
  /// Whether every team's interval is within `error`.
  [[nodiscard]] bool is_tight(double error) const;
  /// One with the commonest outcome, and about the median length for it.
  [[nodiscard]] Run typical() const;

  std::uint64_t runs = 0;
  std::uint64_t timeouts = 0;
  std::uint64_t done = 0;
  std::uint64_t defeats = 0;
  std::uint64_t ticks = 0;
  std::vector<Team> teams;
  std::vector<BehaviourCounts> behaviours;
  std::vector<std::uint64_t> goals_met;
  std::vector<Balance> balance;
  Run shortest;
  Run longest;
  std::uint32_t ticks_per_bin;
  /// By the winner's name, or "" for none, and then by ticks / ticks_per_bin.
  std::map<std::string, std::map<std::uint32_t, Bin>> lengths;
};

}  // namespace sim
