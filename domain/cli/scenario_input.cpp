#include "domain/cli/scenario_input.hpp"

#include <limits>
#include <ostream>

#include "domain/formats/input_error.hpp"
#include "domain/formats/readers/map_reader.hpp"
#include "domain/run/deployment.hpp"
#include "domain/scenario/built_ins.hpp"
#include "domain/scenario/reading/overrides.hpp"

namespace sim {

Flag set_flag() {
  return {"set", "KEY=VALUE",
          "change a key of the scenario, such as raiders.capacity=8; repeatable", true};
}

Flag json_flag() { return {"json", "", "print one JSON object and nothing else"}; }

std::uint64_t seed_from(const Arguments& arguments) {
  return arguments.whole_number("seed", 0, std::numeric_limits<std::uint64_t>::max())
      .value_or(RunOptions{}.seed);
}

ScenarioSource source_from(const Arguments& arguments) {
  return ScenarioSource{arguments.operand().value_or(std::string(default_scenario))};
}

LoadedScenario scenario_from(const Arguments& arguments, const Console& console) {
  LoadedScenario loaded = source_from(arguments).load(arguments.all("set"));
  for (const std::string& note : loaded.level.notes) console.err << note << "\n";
  return loaded;
}

Level level_from(const Arguments& arguments, const Console& console) {
  Node document;
  for (const std::string& flag : arguments.all("set")) {
    if (!flag.starts_with("map.collision="))
      throw InputError({"--set"}, "expected a scenario, not a map, for any key but map.collision");
    apply_overrides(document, {flag});
  }
  const Node* map = document.find("map");
  Level level = read_level(arguments.operand().value_or(""),
                           map != nullptr ? map->find("collision") : nullptr);
  for (const std::string& note : level.notes) console.err << note << "\n";
  return level;
}

std::unique_ptr<Simulation> simulation_of(const LoadedScenario& loaded, const Simulation* similar) {
  try {
    return std::make_unique<Simulation>(loaded.scenario, similar);
  } catch (const NoRoom& error) {
    throw InputError(loaded.squad_origins[error.squad], error.what());
  } catch (const std::invalid_argument& error) {
    throw InputError({loaded.source}, error.what());
  }
}

}  // namespace sim
