#pragma once

#include "codelets/needs.hpp"
#include "domain/scenario/scenario.hpp"

// What a scenario teaches its agents, as the sets take it.

namespace sim {

/// The facts that this world adds to the stock ones: weather, lights, and places in sight.
std::vector<std::string> facts_reported(const Scenario& scenario);
/// Whether any need, link or condition asks for places of that name to be noticed.
bool is_watched_for(const Scenario& scenario, const std::string& place);

cr::stock::BehavioursDef behaviours_of(const Scenario& scenario);
cr::stock::NeedsDef needs_of(const Scenario& scenario);

}  // namespace sim
