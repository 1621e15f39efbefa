#pragma once

#include "codelets/toolkit.hpp"

namespace cr::stock::judging {

inline constexpr Tunable tower_reach{"tower_reach", 7, "distance that it expects a tower to shoot"};

/// Active while the danger is high enough to think of withdrawing.
inline constexpr Concept in_peril{"in_peril"};
inline constexpr Tunable return_at{"return_at", 0.52F, "danger (0-1) at which it turns back", 0, 1};
inline constexpr Tunable withdraw_at{"withdraw_at", 0.68F,
                                     "danger (0-1) at which it withdraws; above 1, never", 0, 2};
/// Active while it knows of an enemy tower.
inline constexpr Concept tower_about{"tower_about"};

inline float danger_of(const Mind& m) { return last_known<DangerLevel>(m).level; }

/// An enemy tower that could shoot at that spot, or null.
inline const Belief* tower_over(const Mind& m, Vec3 spot) {
  constexpr float margin = 0.5F;
  return nearest_that(m, enemy, [&](const Belief& foe) {
    return has_tag(foe, tag::tower) && distance(foe.position, spot) < m[tower_reach] + margin;
  });
}

/// What its danger would be, were it not for the enemy's towers.
float danger_but_for_towers(const Mind& m);

bool is_withdrawing(const Mind& m);
inline bool calls_for_withdrawal(const Mind& m, float danger_level) {
  return danger_level >= m[is_withdrawing(m) ? return_at : withdraw_at];
}

void add_danger(Set& set);
void add_withdrawal(Set& set);
void add_kiting(Set& set);
void add_diving(Set& set);
void add_flourishes(Set& set);

}  // namespace cr::stock::judging
