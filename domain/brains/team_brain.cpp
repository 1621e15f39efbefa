#include <algorithm>
#include <deque>
#include <map>

#include "coderack/hasher.hpp"
#include "domain/brains/brain.hpp"
#include "domain/formats/spelling.hpp"

namespace sim {
namespace {

std::unique_ptr<Brain> make_own_brain(const BrainDef& def) {
  return def.team.brain == BrainKind::fsm ? make_fsm_brain(def) : make_coderack_brain(def);
}

bool is_scripted(const BrainDef& def, const SquadSpec& squad) {
  return def.scenario.kind_of(squad).role != Role::fighter;
}

/// A crowd has one list of sets and one tuning, so squads that differ in those have a crowd each.
class DividedBrain final : public Brain {
 public:
  explicit DividedBrain(const BrainDef& def) {
    constexpr int channels = 8;
    std::map<std::tuple<Names, Names, Tuning>, Brain*> by_sets;
    for (const SquadSpec& squad : def.team.squads) {
      if (is_scripted(def, squad)) {
        if (script_ == nullptr) script_ = make_script_brain(def);
        by_squad_.push_back(script_.get());
        continue;
      }
      Brain*& brain = by_sets[{squad.with, squad.without, squad.tuning}];
      if (brain == nullptr) {
        const TeamSpec& team = teams_.emplace_back(as_it_applies_to(squad, def.team));
        brain = thinkers_
                    .emplace_back(make_own_brain({def.scenario, team, def.land, def.seed,
                                                  def.parallel_for, def.observer, def.extra_sets}))
                    .get();
      }
      by_squad_.push_back(brain);
    }
    for (const auto& brain : thinkers_) all_.push_back(brain.get());
    if (script_ != nullptr) all_.push_back(script_.get());
    commands_.reserve(static_cast<std::size_t>(def.team.headcount()) * channels);
  }

  void enlist(cr::Entity fighter, int squad) override {
    (by_fighter_[fighter] = by_squad_[squad])->enlist(fighter, squad);
  }
  void direct(int squad, const EventSpec& event) override {
    by_squad_[squad]->direct(squad, event);
  }
  void remove(cr::Entity fighter) override { by_fighter_.at(fighter)->remove(fighter); }
  void sense(cr::Entity fighter, const cr::Body& body,
             std::span<const cr::Percept> percepts) override {
    by_fighter_.at(fighter)->sense(fighter, body, percepts);
  }
  void report(const Report& report) override { by_fighter_.at(report.agent)->report(report); }
  std::span<const cr::Command> think() override {
    commands_.clear();
    for (Brain* brain : all_) std::ranges::copy(brain->think(), std::back_inserter(commands_));
    return commands_;
  }

  [[nodiscard]] std::uint64_t hash() const override {
    cr::Hasher hasher;
    for (const Brain* brain : all_) hasher.add(brain->hash());
    return hasher.value();
  }
  [[nodiscard]] const cr::Crowd* crowd() const override {
    return thinkers_.empty() ? nullptr : thinkers_[0]->crowd();
  }
  [[nodiscard]] const cr::Crowd* crowd_of(cr::Entity fighter) const override {
    const auto found = by_fighter_.find(fighter);
    return found == by_fighter_.end() || found->second == script_.get() ? nullptr
                                                                        : found->second->crowd();
  }
  [[nodiscard]] std::vector<const cr::Crowd*> crowds() const override {
    std::vector<const cr::Crowd*> all;
    for (const auto& brain : thinkers_) std::ranges::copy(brain->crowds(), std::back_inserter(all));
    return all;
  }

 private:
  std::deque<TeamSpec> teams_;  ///< which the thinkers refer to
  std::vector<std::unique_ptr<Brain>> thinkers_;
  std::unique_ptr<Brain> script_;
  std::vector<Brain*> all_;
  std::vector<Brain*> by_squad_;
  std::map<cr::Entity, Brain*> by_fighter_;
  std::vector<cr::Command> commands_;
};

}  // namespace

std::unique_ptr<Brain> make_team_brain(const BrainDef& def) {
  if (def.team.brain == BrainKind::script) return make_script_brain(def);
  const bool is_divided = std::ranges::any_of(def.team.squads, [&](const SquadSpec& squad) {
    return is_scripted(def, squad) || squad.has_own_sets();
  });
  return is_divided ? std::make_unique<DividedBrain>(def) : make_own_brain(def);
}

}  // namespace sim
