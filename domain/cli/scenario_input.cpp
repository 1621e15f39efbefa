#include "domain/cli/scenario_input.hpp"

#include <limits>

#include "domain/scenario/built_ins.hpp"
#include "domain/scenario/input_error.hpp"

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

LoadedScenario scenario_from(const Arguments& arguments) {
  return load_scenario(arguments.operand().value_or(std::string(default_scenario)),
                       arguments.all("set"));
}

std::unique_ptr<Simulation> simulation_of(const LoadedScenario& loaded) {
  try {
    return std::make_unique<Simulation>(loaded.scenario);
  } catch (const std::invalid_argument& error) {
    throw InputError({loaded.source}, error.what());
  }
}

std::optional<std::filesystem::path> output_path(const Arguments& arguments,
                                                 const std::string& flag,
                                                 const LoadedScenario& loaded) {
  const std::optional<std::string> path = arguments.text(flag);
  if (!path) return std::nullopt;
  for (const std::filesystem::path& input : loaded.files) {
    std::error_code ignored;
    if (std::filesystem::equivalent(*path, input, ignored)) {
      throw InputError({"--" + flag + " " + *path},
                       "the scenario is read from this file; expected another");
    }
  }
  return *path;
}

}  // namespace sim
