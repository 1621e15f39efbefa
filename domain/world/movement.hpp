#pragma once

#include "domain/world/world.hpp"

namespace sim {

void turn(World& world, Fighter& fighter);
void walk(World& world, Fighter& fighter);

}  // namespace sim
