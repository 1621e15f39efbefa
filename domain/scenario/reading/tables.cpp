#include "domain/scenario/reading/tables.hpp"

#include "domain/features/features.hpp"
#include "domain/formats/text.hpp"
#include "domain/scenario/reading/design_tables.hpp"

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

void check_event(const Node& table, EventSpec& event, const Scenario& scenario) {
  using Deed = EventSpec::Deed;
  check_name(table, "team", event.team, names_of(scenario.teams));
  const TeamSpec& team = *std::ranges::find(scenario.teams, event.team, &TeamSpec::name);
  check_name(table, "squad", event.squad, names_of(team.squads));
  const Node& deed = *table.find("do");
  if ((event.deed == Deed::go) != event.to.has_value())
    deed.fail(event.to ? "only \"go\" takes a `to`; remove it" : "expected `to` with \"go\"");
  if (event.to) check_walkable(*table.find("to"), *event.to, scenario.map);
  if ((event.deed == Deed::hold_fire || event.deed == Deed::open_fire) &&
      team.brain != BrainKind::script) {
    deed.fail(in_quotes(deed.text) + " is for a team whose brain is \"script\"");
  }
  if (event.deed == Deed::set_health && event.amount > 1)
    table.find("amount")->reject("a share, up to 1");
  if (event.deed >= Deed::kill && table.find("amount") != nullptr)
    whole_number(1, max_agents).read(*table.find("amount"));
}

ScenarioTable event_table() {
  using E = EventSpec;
  return table_of<E>(
      "event", &Scenario::events,
      {required(key("seconds", &E::seconds, duration(), "when")),
       required(key("team", &E::team, name_text(), "whom it concerns")),
       key("squad", &E::squad, optional_name(), "one squad of that team"),
       required(key("do", &E::deed, one_of<E::Deed>("deed"), "what happens")),
       key("to", &E::to, optional_cell(), "for go"),
       key("amount", &E::amount, number(0.01F, max_agents), "for set_health, kill and leave")},
      check_event);
}

std::vector<ScenarioTable> gather_tables() {
  std::vector<ScenarioTable> all;
  for (const FeatureDef& feature : all_features()) {
    for (const Table<Parts>& table : feature.tables) all.push_back(adopt(table));
  }
  // `show` keeps what is timed together.
  all.insert(std::ranges::find(all, "noise", &ScenarioTable::name) + 1, event_table());
  all.insert(all.end(), {need_table(), link_table(), behaviour_table()});
  return all;
}

}  // namespace

const std::vector<ScenarioTable>& scenario_tables() {
  static const std::vector all = gather_tables();
  return all;
}

}  // namespace sim
