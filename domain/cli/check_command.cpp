#include <algorithm>
#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <ostream>

#include "domain/batch/result_text.hpp"
#include "domain/cli/columns.hpp"
#include "domain/cli/command.hpp"
#include "domain/cli/plugin_input.hpp"
#include "domain/cli/scenario_input.hpp"
#include "domain/scenario/map_reader.hpp"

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
}

void check(const Arguments& arguments, const Console& console) {
  const std::string file = arguments.operand().value_or("");
  const bool is_map = is_map_file(file);
  Report report;
  if (is_map) {
    if (arguments.has("set")) throw InputError({"--set"}, "expected a scenario, not a map");
    add_map(report, read_map_file(file));
  } else {
    add_scenario(report, simulation_of(scenario_from(arguments))->scenario());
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
          "Check a scenario or a .map file without running it",
          {set_flag(), plugin_flag(), json_flag()},
          "mine.toml",
          check};
}

}  // namespace sim
