#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <algorithm>
#include <array>
#include "coderack/workspace.hpp"
#include "domain/world/fighter_kind.hpp"

namespace sim {

using cr::Vec3;

inline constexpr Vec3 up{0, 0, 1};
inline constexpr float body_radius = 0.35F;

/// The most events that one fighter is told of in a tick.
inline constexpr std::size_t max_events = 12;

enum class Fate : std::uint8_t { fighting, dead, fled, awaited };

struct Leap {
  Vec3 to;
  float speed;  ///< cells a second
};

/// What moves its body in this tick.
struct Controls {
  // From its brain.
  const cr::Command* move = nullptr;
  const cr::Command* look = nullptr;
  const cr::Command* voice = nullptr;

  // From features, in Feature::prepare().
  const cr::Command* face_target = nullptr;  ///< overrules `look`
  const cr::Command* face_spot = nullptr;    ///< overrules both
  std::optional<Leap> leap;                  ///< overrules `move`
  float pace_limit = 1;                      ///< share of its top speed
};

/// What it took in when it last sensed.
struct LastLook {
  std::uint32_t next_due = 0;    ///< tick, however quiet things are
  std::uint32_t survey_due = 0;  ///< tick in which it looks again for who is in view
  Vec3 position;
  float hit_points = 0;
  bool was_quiet = false;
  std::uint8_t enemy_count = 0;
  std::uint8_t count = 0;
  std::array<std::uint32_t, 16> in_view{};  ///< indices, enemies first
};

struct Fighter {
  [[nodiscard]] bool is_present() const { return fate == Fate::fighting; }
  [[nodiscard]] bool is_building() const {
    return kind->role == Role::tower || kind->role == Role::base;
  }
  [[nodiscard]] cr::Body body() const {
    return {position, velocity, facing, hit_points / kind->health, top_speed()};
  }
  [[nodiscard]] float top_speed() const { return kind->speed * haste * factor_of(Figure::speed); }
  [[nodiscard]] float factor_of(Figure figure) const {
    return factors[static_cast<std::size_t>(figure)];
  }
  [[nodiscard]] bool shows(std::uint32_t tag) const { return (tags & tag) != 0; }

  void show(std::uint32_t tag, bool is_so) { tags = is_so ? tags | tag : tags & ~tag; }
  void notify(const cr::Percept& event) {
    if (events.size() < max_events) events.push_back(event);
  }

  cr::Entity id;
  int team = 0;
  int side =
      team;  ///< whom it does not fight: its team or that one's ally, or in a free-for-all, itself
  int squad = 0;  ///< within its team
  const FighterKind* kind = nullptr;
  const Parts* squad_parts = nullptr;
  bool comes_back = false;  ///< after it falls or flees
  bool is_neutral = false;  ///< it is nobody's enemy
  float skill = 1;
  std::array<float, 4> factors{1, 1, 1, 1};  ///< by Figure
  float haste = 1;  ///< multiplies its top speed, for as long as a feature says

  Vec3 position;
  Vec3 facing;
  Vec3 velocity;
  float hit_points = 0;
  Fate fate = Fate::fighting;
  std::uint32_t left_at = 0;                     ///< the tick in which it died or got away
  std::optional<std::uint32_t> first_saw_enemy;  ///< tick

  // What others can see of it.
  Vec3 bound;  ///< the way that it is trying to walk, or zero
  cr::Entity attacking;
  std::uint32_t tags = 0;  ///< of cr::stock::tag
  bool keeping_low = false;
  bool is_lit = true;

  float speaking = 0;           ///< seconds left
  std::uint32_t last_said = 0;  ///< command id
  bool shoved = false;          ///< in this tick
  Controls controls;

  std::vector<cr::Percept> events;  ///< heard or felt since it last sensed
};

/// A feature's own state for each fighter.
template <class State>
class PerFighter {
 public:
  explicit PerFighter(const std::vector<Fighter>& fighters) : states_(fighters.size()) {}

  State& operator[](const Fighter& fighter) { return states_[fighter.id.id - 1]; }
  const State& operator[](const Fighter& fighter) const { return states_[fighter.id.id - 1]; }
  void reset() { std::ranges::fill(states_, State{}); }

 private:
  std::vector<State> states_;
};

}  // namespace sim
