#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "coderack/workspace.hpp"
#include "domain/scenario/features.hpp"
#include "domain/world/fighter_kind.hpp"
#include "domain/world/weather.hpp"

namespace sim {

using cr::Vec3;

inline constexpr Vec3 up{0, 0, 1};
inline constexpr float body_radius = 0.35F;
inline constexpr float club_reach = 1.2F;
/// Of the angle from straight ahead to the edge of his view: about 65 degrees.
inline constexpr float sight_cone_cosine = 0.42F;
/// The most events that one fighter is told of in a tick.
inline constexpr std::size_t max_events = 12;

enum class Fate : std::uint8_t { fighting, dead, fled, awaited };

/// What his brain wants of his body in this tick, by channel.
struct Controls {
  const cr::Command* move = nullptr;
  const cr::Command* weapon = nullptr;
  const cr::Command* look = nullptr;
  const cr::Command* voice = nullptr;
  const cr::Command* ability = nullptr;
  const cr::Command* use = nullptr;
};

/// The state of his abilities. Times are seconds left.
struct Gifts {
  float dash_wait = 0;
  float power_wait = 0;
  float heal_wait = 0;
  float dashing = 0;
  Vec3 dash_to;
  float shield_energy = 1;
  float shielding = 0;  ///< 1 while it is up
  float buff = 0;
};

struct Fighter {
  [[nodiscard]] bool is_present() const { return fate == Fate::fighting; }
  [[nodiscard]] bool shoots() const { return weapon().arrow_speed > 0 && !is_out_of_arrows(); }
  /// He then uses his bow as a club.
  [[nodiscard]] bool is_out_of_arrows() const {
    return weapon().arrow_speed > 0 && kind->ammunition > 0 && arrows == 0;
  }
  [[nodiscard]] float reach() const { return is_out_of_arrows() ? club_reach : weapon().reach; }
  /// The kind whose weapon he has in hand.
  [[nodiscard]] const FighterKind& weapon() const {
    return in_hand == 0 ? *kind : *other_weapons[in_hand - 1];
  }
  [[nodiscard]] bool is_building() const {
    return kind->role == Role::tower || kind->role == Role::base;
  }
  /// Ends whatever he was doing when he left the field.
  void come_to_rest() {
    velocity = bound = {};
    attacking = parrying = {};
    windup = recovery = speaking = fleeing_for = 0;
    keeping_low = false;
    last_said = last_used = 0;
    gifts = {};
    events.clear();
  }
  [[nodiscard]] cr::Body body() const {
    return {position, velocity, facing, hit_points / kind->health, kind->speed};
  }
  void notify(const cr::Percept& event) {
    if (events.size() < max_events) events.push_back(event);
  }

  cr::Entity id;
  int team = 0;
  int squad = 0;  ///< within his team
  const FighterKind* kind = nullptr;
  std::array<const FighterKind*, 3> other_weapons{};
  std::uint32_t in_hand = 0;  ///< 0 for his kind's own
  bool comes_back = false;    ///< after he falls or flees
  float skill = 1;
  Vec3 position;
  Vec3 facing;
  Vec3 velocity;
  float hit_points = 0;
  int arrows = 0;
  Gifts gifts;
  Light light = Light::none;
  float torch_exposed = 0;  ///< seconds
  bool is_lit = false;
  Fate fate = Fate::fighting;
  std::uint32_t left_at = 0;  ///< the tick in which he died or got away

  // What others can see him doing.
  Vec3 bound;  ///< the way that he is trying to walk, or zero
  cr::Entity attacking;
  cr::Entity parrying;
  bool keeping_low = false;
  float fleeing_for = 0;  ///< seconds

  // Seconds left of what his body has begun.
  float windup = 0;
  float recovery = 0;
  float speaking = 0;
  std::uint32_t last_said = 0;  ///< command id
  std::uint32_t last_used = 0;

  bool shoved = false;  ///< in this tick
  Controls controls;
  std::vector<cr::Percept> events;  ///< heard or felt since he last sensed
};

struct Arrow {
  Vec3 position;
  Vec3 velocity;
  Vec3 origin;
  float range_left;
  cr::Entity archer;
  bool high;                  ///< shot from or at a roof, so that it clears roof edges
  const FighterKind* weapon;  ///< null for a power
  float damage;
};

/// Taken by whoever steps on it and has need of it.
struct Pack {
  Vec3 position;
  Supply gives;
  float amount;        ///< a share of his full health or load
  float respawn;       ///< seconds; 0 for never
  float gone_for = 0;  ///< seconds until it is back
};

struct TeamFlag {
  int team;
  Vec3 stand;
  Vec3 position;
  cr::Entity carrier;
  float lying_for = 0;  ///< seconds

  [[nodiscard]] bool is_away() const { return carrier || position != stand; }
};

/// Somewhere that behaviours know by name.
struct Place {
  cr::Word name;
  cr::Word seen_as;  ///< a fact; null if nobody watches for it
  Vec3 position;
  float rings;
};

/// A place to hold.
struct Point {
  Vec3 position;
  float radius;
  int owner = -1;
  int taker = -1;
  float progress = 0;  ///< seconds toward its taking, or its next score
};

/// Something that a spectator would remark on.
struct Happening {
  enum class Type : std::uint8_t {
    said,
    hit,
    parried,
    died,
    broke,
    fled,
    revived,
    arrived,
    healed,
    rearmed,
    ran_out,
    buffed,
    took_flag,
    returned_flag,
    captured_flag,
    took_point,
    used
  };

  Type type;
  cr::Entity actor;
  cr::Entity other;         ///< who hit, parried, killed or revived him, or to whom he spoke
  cr::Word word;            ///< the fact that he said
  std::uint32_t place = 0;  ///< that he used
};

struct Report {
  cr::Entity agent;
  std::uint32_t command;
  cr::Status status;
};

}  // namespace sim
