#pragma once

#include <memory>
#include <string>
#include <vector>

#include "domain/run/simulation.hpp"

namespace sim {

using Settings = std::vector<std::pair<std::string, std::string>>;

struct Variant {
  [[nodiscard]] const Scenario& scenario() const { return simulation->scenario(); }

  Settings settings;  ///< the keys and values that set it apart
  std::unique_ptr<const Simulation> simulation;
  std::uint64_t seed_offset = 0;
  bool has_balance = false;  ///< its results give each squad's Ledger
};

/// Variants of a scenario, each run on a series of seeds. Jobs go seed by seed, so that at any
/// point every variant has had as many runs, and more runs only add to the end.
struct Experiment {
  [[nodiscard]] const Variant& variant_of(std::uint64_t job) const {
    return variants[job % variants.size()];
  }
  [[nodiscard]] std::uint64_t seed_of(std::uint64_t job) const {
    return first_seed + job / variants.size() + variant_of(job).seed_offset;
  }
  [[nodiscard]] RunResult run(std::uint64_t job) const {
    return variant_of(job).simulation->run({.seed = seed_of(job)});
  }
  /// Its seed and settings, for messages.
  [[nodiscard]] std::string name_of(std::uint64_t job) const;

  std::vector<Variant> variants;
  std::uint64_t first_seed = 1;
  std::uint64_t fingerprint = 0;  ///< of all that the results depend on
};

/// "KEY=VALUE KEY=VALUE"
inline std::string label_of(const Variant& variant) {
  std::string label;
  for (const auto& [key, value] : variant.settings)
    label.append(label.empty() ? "" : " ").append(key).append("=").append(value);
  return label;
}

inline std::string Experiment::name_of(std::uint64_t job) const {
  const std::string label = label_of(variant_of(job));
  return "seed " + std::to_string(seed_of(job)) + (label.empty() ? "" : " with " + label);
}

}  // namespace sim
