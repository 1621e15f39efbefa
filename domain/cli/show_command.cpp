#include <ostream>

#include "domain/cli/command.hpp"
#include "domain/cli/plugin_input.hpp"
#include "domain/cli/scenario_input.hpp"
#include "domain/scenario/reading/writer.hpp"

namespace sim {
namespace {

void show(const Arguments& arguments, const Console& console) {
  console.out << to_toml(scenario_from(arguments, console).scenario);
}

}  // namespace

Command show_command() {
  return {"show",
          "[SCENARIO]",
          "Print a scenario as editable TOML, with every default",
          {set_flag(), plugin_flag()},
          "ambush > mine.toml",
          show};
}

}  // namespace sim
