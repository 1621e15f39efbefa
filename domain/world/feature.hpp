#pragma once

#include <vector>

#include "coderack/canvas.hpp"
#include "coderack/hasher.hpp"
#include "domain/world/fighter.hpp"
#include "domain/world/happening.hpp"
#include "domain/world/story.hpp"

namespace sim {

struct World;

/// Its address stands for a class of feature, since a host may build without RTTI.
template <class Sort>
inline char sort_tag = 0;

/// Something that a game is played with, as results list it.
struct Thing {
  std::string_view sort;
  Vec3 position;
  cr::Entity carrier;
  int count = 1;
};

/// One rule of the game, such as weapons or flags, in one fight. The world calls each hook on every
/// feature in turn. A feature overrides those that it needs.
class Feature {
 public:
  explicit Feature(World& of_world) : world(of_world) {}
  Feature(const Feature&) = delete;
  Feature& operator=(const Feature&) = delete;
  virtual ~Feature() = default;

  /// Once all of them exist, so that it can find another.
  virtual void start() {}

  // A tick, in order.
  virtual void cue() {}
  /// Appends what that fighter perceives. It may be called for several fighters at once.
  virtual void sense(const Fighter& /*fighter*/, std::vector<cr::Percept>& /*percepts*/) const {}
  /// How long a fighter at rest, with no enemy near, can go without what sense() gives it.
  [[nodiscard]] virtual float seconds_between_reports(const Fighter& /*fighter*/) const {
    return cr::forever;
  }
  /// Commands have come, and nobody has moved yet.
  virtual void prepare() {}
  /// All have turned, walked and spoken.
  virtual void act() {}
  virtual void strike() {}
  /// The tick's dead have fallen.
  virtual void score() {}
  virtual void finish() {}
  /// For each of the tick's happenings, with those that events and plug-ins brought about.
  virtual void take_note(const Happening& /*happening*/) {}

  /// It is back on the field: ends whatever it was doing when it left.
  virtual void come_to_rest(Fighter& /*fighter*/) {}
  /// It comes on as a reinforcement or respawns: gives it what it started with.
  virtual void equip(Fighter& /*fighter*/) {}

  // The state that a run's hash covers.
  virtual void hash_fighter(const Fighter& /*fighter*/, cr::Hasher& /*hasher*/) const {}
  virtual void hash(cr::Hasher& /*hasher*/) const {}

  // The timeline and the replay.
  virtual void introduce(Story& /*story*/) const {}
  /// After each tick, for each fighter that has a mind.
  virtual void watch(const Fighter& /*fighter*/, Story& /*story*/) const {}
  virtual void narrate(const Happening& /*happening*/, Story& /*story*/) const {}
  virtual void draw(cr::Canvas& /*canvas*/) const {}
  virtual void list(std::vector<Thing>& /*things*/) const {}

  const char* sort = nullptr;  ///< its sort_tag

 protected:
  World& world;
};

}  // namespace sim
