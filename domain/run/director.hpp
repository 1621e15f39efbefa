#pragma once

#include <memory>
#include <span>
#include <vector>

#include "domain/brains/brain.hpp"
#include "domain/world/world.hpp"

namespace sim {

/// Brings about what a scenario has set for later: doors, noises, events, reinforcements and
/// respawns.
class Director {
 public:
  /// All must outlive it.
  Director(const Scenario& scenario, const Land& land, World& world,
           const std::vector<std::unique_ptr<Brain>>& brains);

  /// Before the tick's senses.
  void cue();
  /// After its step. What it does is among the step's happenings.
  void follow_up();

 private:
  struct Fortunes {
    int starters = 0;
    int on_field = 0;
    int lost = 0;
    bool is_alarmed = false;
  };
  struct Reserve {
    Fighter* fighter;
    float due = cr::forever;
  };

  [[nodiscard]] float now() const { return static_cast<float>(world_.tick) * world_.tick_seconds; }
  [[nodiscard]] bool has_come(float seconds) const { return seconds <= now() + 1e-4F; }
  void move_doors();
  void bring_about(const EventSpec& event);
  void take_note(const Happening& happening);
  void send_reserves();
  bool bring_on(Fighter& man);

  const Scenario& scenario_;
  const Land& land_;
  World& world_;
  const std::vector<std::unique_ptr<Brain>>& brains_;
  // Still to come, earliest first.
  std::vector<DoorSpec> doors_;
  std::vector<NoiseSpec> noises_;
  std::vector<EventSpec> events_;
  std::vector<Reserve> reserves_;
  std::vector<cr::Body> starts_;    ///< by fighter
  std::vector<Fortunes> fortunes_;  ///< by team
};

}  // namespace sim
