#pragma once

#include <initializer_list>
#include <list>
#include <memory>
#include <span>
#include <stdexcept>
#include <vector>

#include "codelets/host/neighbours.hpp"
#include "coderack/rack/random.hpp"
#include "domain/world/feature.hpp"
#include "domain/world/land.hpp"
#include "domain/world/presence.hpp"

namespace sim {

/// Each fighter's command in this tick, among a feature's actions; null if it has none.
using Commands = PerFighter<const cr::Command*>;

/// Bodies and what physically happens to them. It decides nothing: percepts go out, and commands
/// come in. All but moving, seeing and speaking is left to its features.
struct World {
  /// Fighter i must have the id i + 1.
  World(Land ground, std::vector<Fighter> starters, std::size_t teams, int tick_rate,
        std::uint64_t seed);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  [[nodiscard]] Fighter& fighter(cr::Entity id) { return fighters[id.id - 1]; }
  [[nodiscard]] const Fighter& fighter(cr::Entity id) const { return fighters[id.id - 1]; }
  /// Null unless it is alive and on the field.
  [[nodiscard]] Fighter* present(cr::Entity id) {
    return id && id.id <= fighters.size() && fighter(id).is_present() ? &fighter(id) : nullptr;
  }
  [[nodiscard]] float seconds() const { return static_cast<float>(tick) * tick_seconds; }
  [[nodiscard]] bool has_come(float moment) const { return moment <= seconds() + rounding; }

  /// Before a tick's senses.
  void cue();
  /// Takes commands for the next step; they must last until it ends.
  void obey(std::span<const cr::Command> commands);
  /// Stops short if it decides the fight, so that a victory always has a winner.
  void step();

  void take_out(Fighter& fighter, Fate fate, cr::Entity by = {});
  /// Undoes a death, between steps. There must be room for it where it is.
  void bring_back(Fighter& fighter, cr::Entity by);
  /// Brings a reinforcement on, between steps, unless a body or a shut door is in its place.
  bool bring_on(Fighter& fighter);
  void add_score(int side, int points = 1);
  /// Ends the fight in that side's favour.
  void declare_winner(int side);
  /// Keeps the factor within what the world can stand.
  void scale(Fighter& fighter, Figure figure, float factor);
  /// By how much that side is ahead of the best of the others that have not lost or left.
  [[nodiscard]] int lead_of(int side) const;

  /// Whether a winner is declared, or only one of several sides is left and it has no more to do.
  [[nodiscard]] bool is_decided() const;
  [[nodiscard]] std::uint64_t hash() const;

  // For features.

  /// Claims actions that exclude each other. The result lasts as long as the world.
  const Commands& listen_for(std::initializer_list<cr::Word> actions);
  /// Says that a body may move this fast, in cells a second.
  void allow_speed(float speed);
  /// Only in a fight whose map can change. A door does not shut on anyone; returns whether it
  /// moved.
  bool move_door(CellAt door, bool open);
  /// An empty spatial index, for things that are looked for as far as anyone sees.
  [[nodiscard]] cr::host::Neighbours index_for_sight() const {
    return cr::host::Neighbours{6, up, static_cast<std::uint32_t>(map.height / 6 + 8)};
  }
  /// An id for a flag, a point or the like, which no other has.
  std::uint32_t new_objective() { return ++objectives_; }

  template <class Sort>
  [[nodiscard]] Sort& feature() const {
    for (const auto& one : features) {
      if (one->sort == &sort_tag<Sort>) return static_cast<Sort&>(*one);
    }
    throw std::logic_error("the scenario does not use that feature");
  }

  /// Acting first is an advantage, so the order is reversed every other tick.
  template <class Act>
  void each_present(Act act) {
    for (std::size_t count = 0; count < fighters.size(); ++count) {
      Fighter& one = fighters[tick % 2 == 0 ? count : fighters.size() - 1 - count];
      if (one.is_present() && !is_decided()) act(one);
    }
  }

  /// During a step, visits each fighter within `range`. Minions, buildings and neutrals take no
  /// part.
  template <class Visit>
  void each_player_near(Vec3 centre, float range, Visit visit) {
    bodies.around(centre, range + longest_stride, [&](std::uint32_t index) {
      Fighter& one = fighters[index];
      if (one.is_present() && one.kind->role == Role::fighter && !one.is_neutral &&
          distance(one.position, centre) < range)
        visit(one);
    });
  }

  const Land land;
  const Map& map = *land.map;
  float tick_seconds;
  float longest_stride = 0;  ///< the furthest that anyone can get in a tick, shoves included
  std::uint32_t tick = 0;
  float longest_sight;
  cr::Random random;
  std::vector<Fighter> fighters;
  /// By fighter. Apart, since only sensing reads it, each fighter its own.
  mutable std::vector<LastLook> last_looks;
  std::vector<std::unique_ptr<Feature>> features;
  std::vector<int> standing;  ///< on the field or still to come, by side; 0 once it has lost
  std::vector<int> scores;    ///< by side
  int winning_score = 0;      ///< 0 for none
  int contenders = 0;         ///< sides that stood at the start
  bool has_neutrals = false;
  bool has_verdict = false;        ///< a score or a goal has ended the fight
  bool has_goals_to_meet = false;  ///< of a side that stands, so being the last is not enough
  float corpse_seconds = 0;        ///< that a body can be seen
  cr::host::Neighbours bodies{2, up,
                              static_cast<std::uint32_t>(map.height / 2 + 8)};  ///< the living
  cr::host::Neighbours in_sight = index_for_sight();  ///< the living and the lately dead
  Presence presence;                                  ///< of the same

  // Of the last tick.
  std::vector<Happening> happenings;
  std::vector<Report> reports;
  std::vector<CellAt> changed_cells;
  std::vector<cr::Command> unknown_commands;  ///< left for the caller to answer and clear

 private:
  static constexpr float rounding = 1e-4F;

  void come_to_rest(Fighter& fighter);
  void index_fighters();

  std::list<Commands> commands_;
  std::vector<std::pair<cr::Word, Commands*>> listeners_;  ///< by action
  std::uint32_t objectives_ = 0;
};

}  // namespace sim
