#pragma once

#include <map>
#include <string>

#include "coderack/observer.hpp"
#include "domain/run/simulation.hpp"

namespace sim {

/// Counts how far each of a scenario's behaviours gets, and passes all on to another observer.
class BehaviourCounter final : public cr::Observer {
 public:
  /// `next` may be null.
  BehaviourCounter(const Scenario& scenario, cr::Observer* next);

  void observe(const cr::Crowd& crowd, const cr::Event& event) override;
  void after_tick(const cr::Crowd& crowd, const cr::Mind& mind) override;

  /// In the scenario's order.
  [[nodiscard]] const std::vector<BehaviourCounts>& counts() const { return counts_; }

 private:
  cr::Observer* next_;
  std::vector<BehaviourCounts> counts_;
  /// Each behaviour's place, by the id of its scout, its evaluator, its motive and its last word.
  std::map<std::uint32_t, std::size_t> places_;
};

}  // namespace sim
