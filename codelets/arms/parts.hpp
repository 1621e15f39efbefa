#pragma once

#include "codelets/toolkit.hpp"

namespace cr::stock::arming {

/// Whether a comrade stands between it and that spot.
bool is_ally_in_the_way(const Mind& m, Vec3 target);

void add_weapons(Set& set);
void add_abilities(Set& set);
void add_supplies(Set& set);

}  // namespace cr::stock::arming
