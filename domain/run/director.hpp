#pragma once

#include <memory>
#include <span>
#include <vector>

#include "domain/brains/brain.hpp"
#include "domain/run/watch.hpp"
#include "domain/world/world.hpp"

namespace sim {

namespace happened {
/// Its `index` is the event's, and its actor means nothing. Timed orders and deaths tell of
/// themselves.
inline constexpr cr::Concept event{"event"};
}  // namespace happened

/// Brings about what a scenario has set for later: events, reinforcements and respawns.
class Director {
 public:
  /// All must outlive it.
  Director(const Scenario& scenario, World& world,
           const std::vector<std::unique_ptr<Brain>>& brains);

  /// After each step. What it does is among the step's happenings.
  void follow_up();

 private:
  struct Tally {
    [[nodiscard]] bool sets_off(Trigger trigger) const;

    int starters = 0;
    int on_field = 0;
    int lost = 0;
    bool is_alarmed = false;
  };
  struct Reserve {
    Fighter* fighter;
    float due = cr::forever;
  };

  struct Due {
    const EventSpec* event;
    float when;
  };

  /// Returns false if it must wait.
  bool bring_about(const EventSpec& event);
  void befall(const EventSpec& event, Fighter& man, int& to_fall);
  void watch_for_signs();
  void take_note(const Happening& happening);
  void send_reserves();
  Vec3 place_to_start(const Fighter& man);
  bool bring_on(Fighter& man);

  const Scenario& scenario_;

  World& world_;
  const std::vector<std::unique_ptr<Brain>>& brains_;

  std::vector<Due> events_;  ///< still to come, earliest first
  std::vector<std::pair<const EventSpec*, Watch>> awaiting_signs_;
  std::vector<Reserve> reserves_;
  std::vector<cr::Body> starts_;  ///< by fighter
  std::vector<Tally> tallies_;    ///< by team
};

}  // namespace sim
