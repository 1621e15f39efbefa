#pragma once

#include <vector>

#include "domain/scenario/scenario.hpp"
#include "domain/world/fighter.hpp"

namespace sim {

/// Everyone at his starting place, team by team and squad by squad. They point into `scenario`.
/// Throws std::invalid_argument if a squad has no room.
std::vector<Fighter> deploy(const Scenario& scenario);

}  // namespace sim
