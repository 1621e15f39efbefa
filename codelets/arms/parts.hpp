#pragma once

#include "codelets/toolkit.hpp"

namespace cr::stock::arming {

/// The reverse of percept_of().
inline Weapon weapon_from(const Belief& belief) {
  return {belief.subject.id, belief.velocity.x,  belief.velocity.y, belief.velocity.z,
          belief.value,      has_tag(belief, 1), has_tag(belief, 2)};
}

/// Whether a comrade stands between him and that spot.
bool is_ally_in_the_way(const Mind& m, Vec3 target);

void add_weapons(Set& set);
void add_abilities(Set& set);
void add_supplies(Set& set);

}  // namespace cr::stock::arming
