#pragma once

#include "domain/features/definition.hpp"
#include "domain/scenario/reading/keys.hpp"

namespace sim {

using ScenarioTable = Table<Scenario>;

/// Every sort of `[[NAME]]` table but teams, in the order of reading, which comes after the map,
/// kinds and teams.
const std::vector<ScenarioTable>& scenario_tables();

template <class Spec>
ScenarioTable table_of(const char* name, std::vector<Spec> Scenario::*list, const Keys<Spec>& keys,
                       void (*check)(const Node&, Spec&, const Scenario&)) {
  return table_in<Scenario>(
      name, [=](auto& scenario) -> auto& { return scenario.*list; }, keys,
      [=](const Node& node, Spec& spec, const Scenario& scenario, const Setting& /*setting*/) {
        check(node, spec, scenario);
      });
}

}  // namespace sim
