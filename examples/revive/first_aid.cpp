// The world's side: who is seen to be down, and what kneeling by him does.
#include <coderack/hasher.hpp>
#include <map>

#include "revive.hpp"

namespace medicine {
namespace {

using cr::Status;
using cr::plugin::Fate;
using cr::plugin::Fighter;
using cr::plugin::World;

constexpr float seconds_to_bleed_out = 30;
constexpr float seconds_to_revive = 2;
constexpr float health_on_rising = 0.4F;

bool can_save(const Fighter& medic, const Fighter& other) {
  return other.fate == Fate::dead && other.team == medic.team &&
         other.seconds_out < seconds_to_bleed_out;
}

class FirstAid final : public cr::plugin::Rules {
 public:
  void sense(const World& world, const Fighter& self, std::vector<cr::Percept>& percepts) override {
    for (const Fighter& other : world.seen_by(self.id, Fate::dead)) {
      if (can_save(self, other))
        percepts.push_back({.fact = downed, .subject = other.id, .position = other.body.position});
    }
    if (const auto work = work_.find(self.id); work != work_.end() && work->second.risen) {
      percepts.push_back({.fact = saved, .subject = work->second.risen});
      work_.erase(work);
    }
  }

  std::optional<Status> carry_out(World& world, const cr::Command& command) override {
    if (command.action != revive) return std::nullopt;
    const std::optional<Fighter> medic = world.fighter(command.agent);
    const std::optional<Fighter> patient = world.fighter(command.aim.target);
    if (!medic || !patient || !can_save(*medic, *patient)) return Status::refused;
    if (distance(medic->body.position, patient->body.position) > arms_length) return Status::failed;

    Work& work = work_[command.agent];
    // Once interrupted, he starts again.
    if (work.command != command.id) work = {command.id};
    work.seconds += world.tick_seconds();
    if (work.seconds < seconds_to_revive) return Status::running;
    if (!world.revive(patient->id, health_on_rising)) return Status::failed;
    work.risen = patient->id;
    return Status::done;
  }

  [[nodiscard]] std::uint64_t hash() const override {
    cr::Hasher hasher;
    for (const auto& [medic, work] : work_)
      hasher.add(medic, work.command, work.seconds, work.risen);
    return hasher.value();
  }

 private:
  struct Work {
    std::uint32_t command = 0;
    float seconds = 0;
    cr::Entity risen;
  };
  std::map<cr::Entity, Work> work_;  ///< by medic
};

}  // namespace

std::unique_ptr<cr::plugin::Rules> first_aid() { return std::make_unique<FirstAid>(); }

}  // namespace medicine
