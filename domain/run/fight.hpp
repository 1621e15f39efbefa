#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "domain/brains/brain.hpp"
#include "domain/brains/plugins/plugin_rules.hpp"
#include "domain/run/director.hpp"
#include "domain/run/mission.hpp"
#include "domain/run/simulation.hpp"
#include "domain/world/world.hpp"

namespace sim {

struct FightDef {
  std::uint64_t seed = 1;
  cr::ParallelFor parallel_for;
  cr::Observer* observer = nullptr;
  std::vector<cr::Set> extra_sets;  ///< for every team, beside the stock ones
  bool keeps_details = false;
};

/// One run of a scenario: the world, and a brain for each team.
class Fight {
 public:
  /// `scenario` must outlive it.
  Fight(const Scenario& scenario, Land land, std::vector<Fighter> fighters, const FightDef& def);

  void tick() {
    sense();
    think();
    move();
  }
  // A tick's phases, for timing them.
  void sense();
  void think();
  void move();

  /// Strikes an agent dead, between ticks.
  void remove(Fighter& fighter);
  /// Null while it goes on.
  [[nodiscard]] std::optional<End> end() const;
  [[nodiscard]] RunResult result() const;

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] World& world() { return world_; }
  [[nodiscard]] const Brain& brain(int team) const { return *brains_[team]; }

 private:
  void sense_some(std::span<Fighter> fighters, std::vector<cr::Percept>& percepts);
  [[nodiscard]] bool is_carried_out(const SquadSpec& spec, std::span<const Fighter> members) const;
  void count(const Happening& happening);
  [[nodiscard]] bool is_out_of_time() const;
  void add_cause(RunResult& result, std::optional<int> winner) const;
  /// The side that has won, if the fight were to end now.
  [[nodiscard]] std::optional<int> winning_side() const;

  const Scenario& scenario_;
  cr::ParallelFor parallel_for_;

  World world_;
  PluginRules plugin_rules_;
  std::vector<TeamDetails> details_;
  std::vector<std::unique_ptr<Brain>> brains_;
  std::vector<std::uint8_t> remembers_;  ///< by team: whether it can be told less than all
  Director director_;
  Mission mission_;
  Bookkeeper bookkeeper_;
  std::vector<cr::Concept> counted_;
  std::vector<std::vector<int>> counts_;  ///< by team
  std::vector<cr::Percept> percepts_;
  std::uint32_t ticks_in_place_ = 0;
};

}  // namespace sim
