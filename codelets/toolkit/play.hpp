#pragma once

#include "codelets/modes.hpp"
#include "codelets/toolkit.hpp"

/// What the sets of modes.hpp share.
namespace cr::stock {

/// A lapse of an unskilled agent, in which it forgets its part, its timing and its lead.
inline constexpr Fact muddled{"muddled",
                              {.urgency = urgency::at_once, .memory = 2, .yields = true}};
/// Has it be `muddled` for a share of the time that grows as its skill falls.
void add_muddling(Set& set);
/// Two aims that each lapse as it follows the other would have it run to and fro. With this, one
/// that has turned about twice keeps its course for a while.
void add_resolve(Set& set);

/// Whether that key is free, its own, or held by a comrade who is clearly less keen.
inline bool is_open_to(const Mind& m, const Role& role, std::uint32_t key, float keenness) {
  constexpr float clearly_keener = 1.25F;
  const Claim* holder = m.claim_on(role, key);
  return holder == nullptr || holder->holder == m.self() ||
         holder->strength * clearly_keener < keenness;
}

/// Claims one of that many keys, its own if it can. Returns whether it tried.
bool takes_seat(Mind& m, const Role& role, std::uint32_t seats, float keenness);

inline void give_up(Mind& m, const Role& role) {
  if (m.own_key(role)) m.release(role);
}

/// 1 on the spot, and less with distance.
inline float nearness(float range) {
  constexpr float halved_at = 8;
  return halved_at / (halved_at + range);
}

inline float seconds_to_walk(const Mind& m, float range) {
  constexpr float least_speed = 0.01F;
  return range / std::max(m.body().speed, least_speed);
}

inline bool can_hit(const Mind& m, const Belief& foe) {
  return m.age(foe) < seconds_in_view && range_to(m, foe.position) < reach_of(m) &&
         !is_down(m, foe) && !is_fleeing(m) && m.ask(line_of_sight, m.position(), foe.position);
}

/// `from + offset`, or as much of that as can be walked.
Vec3 as_far_as_clear(const Mind& m, Vec3 from, Vec3 offset);

}  // namespace cr::stock
