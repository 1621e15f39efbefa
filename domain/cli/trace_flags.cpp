#include "domain/cli/trace_flags.hpp"

#include "domain/formats/input_error.hpp"
#include "domain/formats/spelling.hpp"
#include "domain/formats/text.hpp"
#include "domain/formats/text_file.hpp"

namespace sim {
namespace {

cr::Detail detail_from(const Arguments& arguments) {
  const Names levels{"bodies", "decisions", "thoughts"};
  const std::string given = arguments.text("detail").value_or(levels.back());
  const std::optional<std::size_t> level = find_any_case(levels, given);
  if (!level) throw InputError({"--detail"}, unknown("detail", given, levels));
  return static_cast<cr::Detail>(*level);
}

std::vector<cr::Entity> chosen_in(const Scenario& scenario, MindChoice choice) {
  const std::vector<std::string> names = fighter_names(scenario);
  std::vector<cr::Entity> chosen;
  std::uint32_t id = 0;
  for (const TeamSpec& team : scenario.teams) {
    for (int left = team.headcount(); left > 0; --left) {
      const std::string& name = names[id++];
      if (choice.includes(std::to_string(id), name, team.name)) chosen.push_back({id});
    }
  }
  choice.check_all_were_found(scenario.name);
  return chosen;
}

}  // namespace

Flag minds_flag() {
  return {"minds", "WHO",
          "whose minds to keep: ids, names or teams, with commas between, or all or none", true};
}

Flag detail_flag() {
  return {"detail", "LEVEL", "how much of them: bodies, decisions or thoughts (the default)"};
}

MindChoice minds_from(const Arguments& arguments) { return MindChoice{arguments.all("minds")}; }

TraceOptions trace_options_from(const Arguments& arguments, const Scenario& scenario) {
  for (const std::string flag : {"minds", "detail"}) {
    if (arguments.has(flag) && !arguments.has("trace") && !arguments.has("replay"))
      throw InputError({"--" + flag}, "it is for --trace or --replay");
  }
  TraceOptions options{.detail = detail_from(arguments)};
  if (arguments.has("minds")) options.minds = chosen_in(scenario, minds_from(arguments));
  for (const std::string& setting : arguments.all("set")) {
    const std::size_t equals = setting.find('=');
    options.settings.emplace_back(valid_utf8(trimmed(setting.substr(0, equals))),
                                  valid_utf8(trimmed(setting.substr(equals + 1))));
  }
  return options;
}

std::string note_on_dropped_minds() {
  return "coderack: with over " + std::to_string(most_minds_unasked) +
         " minds, the page has every body and no mind; ask for some with --minds\n";
}

bool is_named_as_compressed(const std::filesystem::path& path) {
  return lower_case(path.extension().string()) == ".gz";
}

}  // namespace sim
