#pragma once

#include "domain/formats/spelling.hpp"
#include "domain/scenario/scenario.hpp"
#include "domain/world/fighter.hpp"

namespace sim {

/// A warning for each squad's goal, team's goal, event and place that there is no way to. A door
/// counts as open if anything ever opens it, and a drop as passable both ways.
Names unreachable_in(const Scenario& scenario, const std::vector<Fighter>& fighters);

}  // namespace sim
