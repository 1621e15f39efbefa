#pragma once

#include <optional>

#include "bindings/godot/native/brain.hpp"

namespace cr::godot {

/// What an agent's node may change at any time. Lengths are in strides.
struct Traits {
  float speed = 0;
  float reach = 0;
  float sight = 0;
  float view_degrees = 0;
  float damage = 0;
  float max_health = 1;
  float parry_chance = 0;
  float windup_seconds = 0;
  float seconds_between_attacks = 0;
  int capacity = 0;
  bool is_ranged = false;
  bool is_in_dark = false;
  bool turns_body = false;
};
BOOST_DESCRIBE_STRUCT(Traits, (),
                      (speed, reach, sight, view_degrees, damage, max_health, parry_chance,
                       windup_seconds, seconds_between_attacks, capacity, is_ranged, is_in_dark,
                       turns_body))

struct PuppetSpec {
  Entity entity;
  Variant body;
  int brain = -1;  ///< none, for a player who leads no squad
  std::uint32_t board = 0;
  int side = 0;
  bool is_player = false;
  float health = 1;
  float feet_below = 0;  ///< its body's origin
  Vec3 facing;
  std::string name;
  std::string team;
  std::string kind;
  std::string squad;
  Traits traits;
};
BOOST_DESCRIBE_STRUCT(PuppetSpec, (),
                      (entity, body, brain, board, side, is_player, health, feet_below, facing,
                       name, team, kind, squad, traits))

/// A command that takes more than walking or turning.
struct Errand {
  Command command;
  float due = forever;      ///< in Stage::now()
  bool is_scripts = false;  ///< a script has to answer it by then
  bool stands = true;
  bool is_answered = false;
};

/// An agent's body in Godot, and what it is in the middle of.
struct Puppet : host::Actor {
  [[nodiscard]] bool is_alive() const { return node != nullptr && body.health > 0; }

  Object node = nullptr;  ///< null once it has left
  Brain* brain = nullptr;
  bool is_player = false;
  bool was_moving = false;
  float feet_below = 0;
  float ready_at = 0;
  int capacity = -1;  ///< that its crowd was last told, which cannot be in the middle of a tick
  Entity parrying;
  Vec3 shown_facing;
  Traits traits;
  std::vector<Errand> errands;
  PuppetSpec spec;
};

inline bool has_mind(const Puppet* puppet) {
  return puppet != nullptr && puppet->brain != nullptr &&
         puppet->brain->crowd.contains(puppet->entity);
}

/// What the nodes are told after a frame. crowd.gd has the same numbers.
struct Notice {
  enum class What : std::uint8_t { began, ended, unanswered, hurt };

  What what;
  Entity agent;
  std::uint32_t command = 0;
  Entity other;
  float amount = 0;
};
BOOST_DESCRIBE_STRUCT(Notice, (), (what, agent, command, other, amount))

}  // namespace cr::godot
