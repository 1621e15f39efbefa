#pragma once

#include "domain/scenario/reading/tables.hpp"

// The tables that teach agents something new.

namespace sim {

ScenarioTable need_table();
ScenarioTable link_table();
ScenarioTable behaviour_table();

/// Of what can be told only once all those tables are read. Throws InputError.
void check_design(const Node& document, const Scenario& scenario);

}  // namespace sim
