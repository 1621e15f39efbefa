#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "codelets/facts.hpp"
#include "codelets/host/level.hpp"
#include "codelets/host/senses.hpp"
#include "codelets/host/steering.hpp"
#include "codelets/sets.hpp"
#include "coderack/crowd.hpp"

/// The host kit: the glue that every game needs, made from a ray cast and a list of bodies. Kit
/// puts together the parts in codelets/host/, each of which also works alone.
namespace cr::host {

/// A body: an agent's, the player's or anyone else's. Derive your own type from it.
struct Actor {
  Entity entity;
  int side = 0;  ///< those of another side are enemies
  Body body;     ///< with no health, it is seen to fall, and the kit removes it from the crowd
  stock::Armed weapon;
  std::optional<stock::Magazine> magazine;
  float sight_strides = 16;
  float view_degrees = 140;
  Entity attacking;        ///< the kit sets these two from its commands
  std::uint32_t tags = 0;  ///< stock::tag::fleeing, and any of yours
  // The kit's own.
  Vec3 bound;  ///< the way that it is trying to walk
  bool is_keeping_low = false;
  float fell_at = -1;  ///< in Crowd::seconds()
  /// Clear it for some calls of sense() to spare its rays. What it last saw then only ages.
  bool is_looking = true;
};

struct KitDef {
  float earshot_strides = 18;  ///< of speech
  /// Where a step ends, for a host with a navmesh or collisions of its own. Without it, bodies
  /// slide along what the level's rays hit, and keep their height.
  std::function<Vec3(Vec3 from, Vec3 step)> slide;
  /// May change what an agent is about to perceive, as stock::veil_enemies does.
  std::function<void(Entity, std::span<Percept>)> sift;
};

/// Senses for a crowd's agents, and moves, turns and speaks for them. It keeps nothing that needs
/// saving, but for what was told since the last sense().
class Kit {
 public:
  /// Answers the crowd's queries. The crowd must outlive the kit.
  Kit(Crowd& crowd, Level level, KitDef def = {});

  /// Tells each agent what it sees and has heard. `actors` is any range of Actor, or of a type
  /// derived from it. They must stay where they are in memory until the next sense().
  template <class Actors>
  void sense(Actors& actors) {
    actors_.clear();
    for (Actor& actor : actors) actors_.push_back(&actor);
    sense_all();
  }
  /// Carries out the crowd's moves, looks and speech for that long, and refuses attacks on whoever
  /// is gone. Returns the commands that are left for the host, such as `attack` and `reload`.
  std::span<const Command> act(float seconds);

  /// Adds to what it perceives at the next sense(): an event, or a state of the host's own.
  void tell(Entity listener, const Percept& percept);
  /// A sound that carries `range`, for all but those of `side`.
  void make_noise(Vec3 where, float range, std::optional<int> side = {});
  /// Takes that share of its health, and lets it know from where.
  void hurt(Actor& victim, const Actor& attacker, float share);
  /// Whether it is alive, in reach and in sight.
  [[nodiscard]] bool can_hit(const Actor& attacker, const Actor& target) const;
  /// Null if it was not in the last sense().
  [[nodiscard]] Actor* find(Entity entity) const;

  // What act() is made of, for a host that goes through the commands itself.

  /// The velocity that follows a move, or null for none, round and apart from other bodies.
  Vec3 steer(Actor& actor, const Command* move, float seconds);
  /// Steers, and moves the body.
  void walk(Actor& actor, const Command* move, float seconds);
  /// Gives a `say` to comrades in earshot and a noise to enemies, and reports it done.
  void relay(const Command& say);

 private:
  struct Message {
    Entity listener;
    Percept percept;
  };

  void sense_all();
  void look_for(const Actor& viewer);
  void obey(Actor& actor, std::span<const Command> commands, float seconds);
  [[nodiscard]] bool is_in_sight(Vec3 from, const Actor& other) const;
  [[nodiscard]] Vec3 slide(Vec3 from, Vec3 step) const;

  Crowd* crowd_;
  Level level_;
  KitDef def_;
  std::vector<Actor*> actors_;  ///< in order of entity
  Neighbours neighbours_;
  std::vector<Message> messages_;
  std::vector<Percept> percepts_;
  std::vector<Walker> nearby_;
  std::vector<Command> left_over_;
};

}  // namespace cr::host
