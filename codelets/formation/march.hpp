#pragma once

#include <array>
#include <cstdint>

#include "codelets/toolkit.hpp"

namespace cr::stock::ranks {

inline constexpr Tunable spacing{"spacing", 1.2F, "distance between neighbours in the ranks", 0.1F};

inline constexpr Tunable sneak_pace{
    "sneak_pace", 0.62F, "share of top speed that nobody exceeds when sneaking", 0.05F, 1};

/// Within the life of its `station`.
inline constexpr float seconds_to_keep_station = 9;

/// Keys start at 1: the leader stands at 0 without a claim.
inline constexpr Role slot{"slot"};
/// A note of how far the hindmost agent is from its slot, in `value`.
inline constexpr Fact lagging{"lagging", {.memory = 0.5F}};
/// A note that there is someone to follow, orders or none.
inline constexpr Fact led{"led", {.memory = 4}};

/// What the leader tells the squad of where it is and has been. Slots are laid out along its
/// trail, so the shape bends round corners.
struct March {
  [[nodiscard]] bool holds_together() const { return trail_length <= trail.size(); }

  Entity leader;
  Vec3 anchor;
  Vec3 heading;  ///< zero until a leader has written it
  float speed = 0;
  std::array<Vec3, 16> trail{};  ///< newest first
  std::uint32_t trail_length = 0;
  float file_for =
      0;              ///< how much further the leader must walk before the tail is out of a narrows
  float set_out = 0;  ///< when the squad last started off or turned back
  float squeeze = 1;  ///< the share of its usual width that the squad takes up at a halt
  float keep_right_until = 0;  ///< set while someone is in the leader's way
  bool halted = false;
  float written = 0;  ///< when
};
BOOST_DESCRIBE_STRUCT(March, (),
                      (leader, anchor, heading, speed, trail, trail_length, file_for, set_out,
                       squeeze, keep_right_until, halted, written))
inline constexpr SquadState<March> march{"march"};

/// A slot's place relative to the leader, in spacings.
struct Offset {
  float back = 0;
  float side = 0;
};

struct Bearing {
  Vec3 position;
  Vec3 heading;
};

/// Whether the leader has left the march for something else, so that it leads nowhere.
inline bool is_abandoned(const Mind& m) {
  constexpr float seconds_of_silence = 2.5F;
  const March& plan = m[march];
  return plan.written > 0 && !plan.halted && m.now() - plan.written > seconds_of_silence;
}

inline bool has_ranks_to_keep(const Mind& m) {
  return (m.holds(objective) || m.holds(led)) && !m.holds(taken_over) && !m.holds(detached) &&
         !is_abandoned(m);
}

inline float top_pace(const Mind& m) { return stance_of(m) == Stance::sneak ? m[sneak_pace] : 1; }

inline constexpr std::uint32_t slots_considered = 10;

/// Calls `visit` on a few keys other than the leader's: all of them in a small squad.
template <class Visit>
void sample_keys(Mind& m, Visit visit) {
  const std::uint32_t others = m.squad_size() - 1;
  const auto first = static_cast<std::uint32_t>(m.random() * static_cast<float>(others));
  for (std::uint32_t step = 0; step < std::min(others, slots_considered); ++step) {
    visit(1 + (first + step) % others);
  }
}

/// Standing in the ranks matters little while there is no sign of an enemy, or nobody beside it.
inline float strength_of_ranks(const Mind& m) {
  const bool at_ease = m[march].halted && !m.holds(danger) && !m.holds(enemy);
  if (at_ease) return strength::idle + 0.05F;
  return m.squad_size() > 1 ? strength::teamwork : strength::duty;
}

Formation shape_of(const Mind& m);
Offset offset_of(Formation shape, std::uint32_t key, std::uint32_t squad_size);
/// The spot `back` along the trail. Beyond either end it goes straight on.
Bearing along_trail(const March& plan, float back);
/// Where a slot would be on open ground.
Vec3 ideal_place(const Mind& m, std::uint32_t key);
/// Whether the ground at a halt has room for that slot.
bool has_room(const Mind& m, std::uint32_t key);
/// Where a slot will be in `seconds`, squeezed to fit the terrain.
Bearing place_of(const Mind& m, std::uint32_t key, float seconds);

void add_leading(Set& set);
void add_slots(Set& set);
void add_keeping(Set& set);

}  // namespace cr::stock::ranks
