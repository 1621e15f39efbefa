#include <algorithm>

#include "coderack/hasher.hpp"
#include "domain/brains/brain.hpp"

namespace sim {
namespace {

std::unique_ptr<Brain> make_own_brain(const BrainDef& def) {
  return def.team.brain == BrainKind::fsm ? make_fsm_brain(def) : make_coderack_brain(def);
}

class DividedBrain final : public Brain {
 public:
  DividedBrain(const BrainDef& def, std::vector<bool> is_scripted)
      : own_(make_own_brain(def)),
        script_(make_script_brain(def)),
        is_scripted_(std::move(is_scripted)) {
    constexpr int channels = 8;
    commands_.reserve(static_cast<std::size_t>(def.team.headcount()) * channels);
  }

  void enlist(cr::Entity fighter, int squad) override { of(squad).enlist(fighter, squad); }
  void direct(int squad, const EventSpec& event) override { of(squad).direct(squad, event); }
  // Each passes over a man who is not its own.
  void remove(cr::Entity fighter) override {
    own_->remove(fighter);
    script_->remove(fighter);
  }
  void sense(cr::Entity fighter, const cr::Body& body,
             std::span<const cr::Percept> percepts) override {
    own_->sense(fighter, body, percepts);
    script_->sense(fighter, body, percepts);
  }
  void report(const Report& report) override {
    own_->report(report);
    script_->report(report);
  }
  std::span<const cr::Command> think() override {
    commands_.clear();
    for (Brain* brain : {own_.get(), script_.get()}) {
      const std::span more = brain->think();
      commands_.insert(commands_.end(), more.begin(), more.end());
    }
    return commands_;
  }

  [[nodiscard]] std::uint64_t hash() const override {
    cr::Hasher hasher;
    hasher.add(own_->hash(), script_->hash());
    return hasher.value();
  }
  [[nodiscard]] const cr::Crowd* crowd() const override { return own_->crowd(); }

 private:
  Brain& of(int squad) { return is_scripted_[squad] ? *script_ : *own_; }

  std::unique_ptr<Brain> own_;
  std::unique_ptr<Brain> script_;
  std::vector<bool> is_scripted_;  ///< by squad
  std::vector<cr::Command> commands_;
};

}  // namespace

std::unique_ptr<Brain> make_team_brain(const BrainDef& def) {
  if (def.team.brain == BrainKind::script) return make_script_brain(def);
  std::vector<bool> is_scripted;
  for (const SquadSpec& squad : def.team.squads)
    is_scripted.push_back(def.scenario.kind_of(squad).role != Role::fighter);
  if (std::count(is_scripted.begin(), is_scripted.end(), true) == 0) return make_own_brain(def);
  return std::make_unique<DividedBrain>(def, std::move(is_scripted));
}

}  // namespace sim
