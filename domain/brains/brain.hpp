#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "coderack/crowd.hpp"
#include "domain/brains/brain_time.hpp"
#include "domain/scenario/scenario.hpp"
#include "domain/world/fighter.hpp"
#include "domain/world/happening.hpp"
#include "domain/world/land.hpp"

namespace sim {

/// Decides for one team. Of the world it gets its own agents' percepts and the map, nothing else.
class Brain {
 public:
  virtual ~Brain() = default;

  /// `squad` indexes its team's squads.
  virtual void enlist(cr::Entity fighter, int squad) = 0;
  virtual void remove(cr::Entity fighter) = 0;
  /// May be called for different agents at once.
  virtual void sense(cr::Entity fighter, const cr::Body& body,
                     std::span<const cr::Percept> percepts) = 0;
  /// Whether it goes on by what it last sensed, in a tick in which it is told nothing.
  [[nodiscard]] virtual bool remembers() const { return false; }
  /// For one that remembers: only what is near or new.
  virtual void sense_part(cr::Entity /*fighter*/, const cr::Body& /*body*/,
                          std::span<const cr::Percept> /*percepts*/) {}
  /// The commands last until the next call.
  virtual std::span<const cr::Command> think() = 0;
  virtual void report(const Report& report) = 0;
  /// An event's `go`, `hold_fire` or `open_fire`, for one of its squads.
  virtual void direct(int squad, const EventSpec& event) = 0;

  [[nodiscard]] virtual std::uint64_t hash() const = 0;
  /// Its crowd, if it thinks with one.
  [[nodiscard]] virtual const cr::Crowd* crowd() const = 0;
  /// The same, for a team whose squads do not all share one.
  [[nodiscard]] virtual const cr::Crowd* crowd_of(cr::Entity /*fighter*/) const { return crowd(); }
  /// All of them, but for the one that minions and buildings follow.
  [[nodiscard]] virtual std::vector<const cr::Crowd*> crowds() const {
    return crowd() != nullptr ? std::vector{crowd()} : std::vector<const cr::Crowd*>{};
  }
};

struct BrainDef {
  const Scenario& scenario;
  const TeamSpec& team;
  const Land& land;
  std::uint64_t seed;
  cr::ParallelFor parallel_for;
  cr::Observer* observer;
  std::span<const cr::Set> extra_sets;
};

/// Or the utility brain.
std::unique_ptr<Brain> make_coderack_brain(const BrainDef& def);
std::unique_ptr<Brain> make_script_brain(const BrainDef& def);
std::unique_ptr<Brain> make_fsm_brain(const BrainDef& def);
/// The same brain, with its work added to `time`.
std::unique_ptr<Brain> timed(std::unique_ptr<Brain> brain, BrainTime& time);
/// The one that the team asks for, with a script beside it for any minions and buildings.
std::unique_ptr<Brain> make_team_brain(const BrainDef& def);

}  // namespace sim
