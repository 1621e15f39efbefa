#pragma once

#include "codelets/toolkit.hpp"

namespace cr::stock::judging {

inline constexpr Tunable tower_reach{"tower_reach", 7, "distance that he expects a tower to shoot"};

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
/// The way from `threat` that has most room. Null if all are shut.
std::optional<Vec3> open_way_from(const Mind& m, Vec3 threat, float stride);
bool is_withdrawing(const Mind& m);

void add_danger(Set& set);
void add_withdrawal(Set& set);
void add_kiting(Set& set);
void add_diving(Set& set);
void add_flourishes(Set& set);

}  // namespace cr::stock::judging
