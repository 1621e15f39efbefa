#pragma once

#include "domain/scenario/reading/tables.hpp"

namespace sim {

ScenarioTable event_table();
ScenarioTable goal_table();

/// Fails if a squad waits for an event, and none spawns it.
void check_spawns(const Node& document, const Scenario& scenario);

}  // namespace sim
