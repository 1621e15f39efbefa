#pragma once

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
};

struct Fighter {
  [[nodiscard]] bool is_present() const { return fate == Fate::fighting; }
  [[nodiscard]] bool shoots() const { return kind->arrow_speed > 0 && !is_out_of_arrows(); }
  /// He then uses his bow as a club.
  [[nodiscard]] bool is_out_of_arrows() const {
    return kind->arrow_speed > 0 && kind->ammunition > 0 && arrows == 0;
  }
  [[nodiscard]] float reach() const { return is_out_of_arrows() ? club_reach : kind->reach; }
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
  float skill = 1;
  Vec3 position;
  Vec3 facing;
  Vec3 velocity;
  float hit_points = 0;
  int arrows = 0;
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
  bool high;  ///< shot from or at a roof, so that it clears roof edges
};

/// Taken by whoever steps on it and has need of it.
struct Pack {
  Vec3 position;
  Supply gives;
  float amount;        ///< a share of his full health or load
  float respawn;       ///< seconds; 0 for never
  float gone_for = 0;  ///< seconds until it is back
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
    ran_out
  };

  Type type;
  cr::Entity actor;
  cr::Entity other;  ///< who hit, parried, killed or revived him, or to whom he spoke
  cr::Word word;     ///< the fact that he said
};

struct Report {
  cr::Entity agent;
  std::uint32_t command;
  cr::Status status;
};

}  // namespace sim
