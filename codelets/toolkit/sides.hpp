#pragma once

#include "codelets/objectives.hpp"
#include "codelets/toolkit.hpp"

namespace cr::stock {

/// Has the squad keep itself divided into attackers and defenders while `cue` holds. `caution`
/// scales the share that defends; at 0 that agent must be an attacker for now.
void add_sides(Set& set, const Fact& cue, float (*caution)(const Mind&));

inline bool is_defender(const Mind& m) { return m.own_key(defender).has_value(); }

/// Where it stands of several about `centre`, the same each time.
inline Vec3 post_about(const Mind& m, Vec3 centre, float radius) {
  constexpr float golden_turn = 0.382F;
  const Vec3 spot = centre + turned(any_heading(m.up()), m.up(),
                                    golden_turn * static_cast<float>(m.self().index() % 64)) *
                                 radius;
  return m.ask(clear_walk, centre, spot) ? spot : centre;
}

}  // namespace cr::stock
