#pragma once

#include "codelets/needs.hpp"
#include "domain/features/definition.hpp"
#include "domain/scenario/scenario.hpp"

// What a scenario teaches its agents, as the sets take it.

namespace sim {

/// The facts that its features add to the stock ones.
std::vector<std::string> facts_reported(const Scenario& scenario);
/// What features may know of it. It must outlive the result.
Setting setting_of(const Scenario& scenario);

cr::stock::BehavioursDef behaviours_of(const Scenario& scenario);
cr::stock::NeedsDef needs_of(const Scenario& scenario);

}  // namespace sim
