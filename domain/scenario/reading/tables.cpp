#include "domain/scenario/reading/tables.hpp"

#include "domain/features/features.hpp"

#include "domain/scenario/reading/design_tables.hpp"
#include "domain/scenario/reading/mission_tables.hpp"

namespace sim {
namespace {

ScenarioTable adopt(const Table<Parts>& table) {
  return {table.name,
          table.keys,
          [&](const Scenario& scenario) { return table.count(scenario.parts); },
          [&](const Scenario& scenario, std::size_t index, std::size_t key) {
            return table.write(scenario.parts, index, key);
          },
          [&](const Node& node, Scenario& scenario, const Setting& setting) {
            table.add(node, scenario.parts, setting);
          },
          table.can_be_drawn};
}

std::vector<ScenarioTable> gather_tables() {
  std::vector<ScenarioTable> all;
  for (const FeatureDef& feature : all_features()) {
    for (const Table<Parts>& table : feature.tables) all.push_back(adopt(table));
  }

  // `show` keeps what is timed together.
  all.insert(std::ranges::find(all, "noise", &ScenarioTable::name) + 1, event_table())
      ->is_read_last = true;
  all.insert(all.end(), {goal_table(), need_table(), link_table(), behaviour_table()});
  return all;
}

}  // namespace

const std::vector<ScenarioTable>& scenario_tables() {
  static const std::vector all = gather_tables();
  return all;
}

}  // namespace sim
