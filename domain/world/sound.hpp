#pragma once

#include "domain/world/world.hpp"

namespace sim {

/// Its enemies within `range` hear a noise.
void make_noise(World& world, const Fighter& source, float range);
/// Everyone within `range` does.
void make_noise(World& world, Vec3 where, float range);
/// Its comrades within `range` get the words, and its enemies a noise.
void tell_comrades(World& world, const Fighter& source, const cr::Percept& words, float range);
void speak(World& world, Fighter& fighter);

}  // namespace sim
