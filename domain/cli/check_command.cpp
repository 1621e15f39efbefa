#include <algorithm>
#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <ostream>

#include "domain/cli/columns.hpp"
#include "domain/cli/command.hpp"
#include "domain/cli/plugin_input.hpp"
#include "domain/cli/scenario_input.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/formats/readers/map_reader.hpp"
#include "domain/formats/text.hpp"
#include "domain/run/deployment.hpp"
#include "domain/run/reachability.hpp"
#include "domain/scenario/reading/tables.hpp"

namespace sim {
namespace {

namespace json = boost::json;

/// The same findings for people and for programs.
struct Report {
  Rows rows;
  json::object object{{"format", result_format}};
};

void add_map(Report& report, const Map& map) {
  const auto blocked = std::count_if(map.cells.begin(), map.cells.end(),
                                     [](Cell cell) { return !traits(cell).walkable; });
  report.object["map"] = {{"width", map.width}, {"height", map.height}, {"blocked", blocked}};
  report.rows.push_back({"map", std::to_string(map.width) + " x " + std::to_string(map.height) +
                                    " cells, " + std::to_string(blocked) + " blocked"});
}

void add_layers(Report& report, const Level& level) {
  if (level.layers.empty()) return;
  json::object& map = report.object["map"].as_object();
  map["collision"] = json::array(level.collision.begin(), level.collision.end());
  map["origin"] = json::array{level.origin.x, level.origin.y};
  report.rows.push_back({"collision", level.collision.empty() ? "none" : joined(level.collision)});
  json::array layers;
  for (const LayerCounts& layer : level.layers) {
    layers.push_back({{"name", layer.name},
                      {"kind", layer.kind},
                      {"non_empty", layer.non_empty},
                      {"flipped", layer.flipped},
                      {"gid_sum", layer.gid_sum},
                      {"objects", layer.objects}});
    if (layer.kind == "tile" || layer.kind == "objects") {
      report.rows.push_back({"layer " + in_quotes(layer.name),
                             layer.kind == "tile" ? counted(layer.non_empty, "tile")
                                                  : counted(layer.objects, "object")});
    }
  }
  map["layers"] = std::move(layers);
}

void add_scenario(Report& report, const Scenario& scenario) {
  report.object["scenario"] = scenario.name;
  add_map(report, scenario.map);
  json::object teams;
  for (const TeamSpec& team : scenario.teams) {
    int agents = 0;
    for (const SquadSpec& squad : team.squads) agents += squad.count;
    teams[team.name] = {{"squads", team.squads.size()}, {"agents", agents}};
    report.rows.push_back(
        {team.name, counted(agents, "agent") + " in " + counted(team.squads.size(), "squad")});
  }
  report.object["teams"] = teams;
  for (const ScenarioTable& sort : scenario_tables()) {
    if (sort.count(scenario) > 0)
      report.rows.push_back({"[[" + sort.name + "]]", std::to_string(sort.count(scenario))});
  }
}

void check(const Arguments& arguments, const Console& console) {
  const std::string file = arguments.operand().value_or("");
  const bool is_map = is_map_file(file);
  Report report;
  if (is_map) {
    const Level level = level_from(arguments, console);
    add_map(report, level.map);
    add_layers(report, level);
  } else {
    const LoadedScenario loaded = scenario_from(arguments, console);
    add_scenario(report, simulation_of(loaded)->scenario());
    add_layers(report, loaded.level);
    for (const std::string& warning : unreachable_in(loaded.scenario, deploy(loaded.scenario)))
      console.err << loaded.source << ": warning: " << warning << "\n";
  }
  if (arguments.has("json")) {
    console.out << json::serialize(report.object) << "\n";
  } else {
    console.out << file << " is a valid " << (is_map ? "map" : "scenario") << ".\n\n"
                << in_columns(report.rows);
  }
}

}  // namespace

Command check_command() {
  return {"check",
          "FILE",
          "Check a scenario or a map without running it",
          {set_flag(), plugin_flag(), json_flag()},
          "mine.toml",
          check};
}

}  // namespace sim
