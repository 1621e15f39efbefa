#include "domain/scenario/reading/reader.hpp"

#include <algorithm>

#include "domain/features/features.hpp"
#include "domain/formats/readers/map_reader.hpp"
#include "domain/formats/text.hpp"
#include "domain/formats/text_file.hpp"
#include "domain/formats/value_types.hpp"
#include "domain/scenario/built_ins.hpp"
#include "domain/scenario/design.hpp"
#include "domain/scenario/known_sets.hpp"
#include "domain/scenario/reading/design_tables.hpp"
#include "domain/scenario/reading/drawn_objects.hpp"
#include "domain/scenario/reading/idle_keys.hpp"
#include "domain/scenario/reading/kinds_reader.hpp"
#include "domain/scenario/reading/mission_tables.hpp"
#include "domain/scenario/reading/overrides.hpp"
#include "domain/scenario/reading/tables.hpp"
#include "domain/scenario/reading/teams_reader.hpp"

namespace sim {
namespace {

namespace fs = std::filesystem;

/// Pipes count, so that a scenario can come from another program.
bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored) && !fs::is_directory(path, ignored);
}

void check_format(const Node& document) {
  const Node* format = document.find("format");
  if (format == nullptr) return;
  const bool is_number = format->type == Node::Type::number;
  if (is_number && format->number == scenario_format) return;
  const std::string known = std::to_string(scenario_format);
  if (is_number && format->number > scenario_format) {
    format->fail("version " + format->text + " needs a newer coderack; expected " + known);
  }
  format->reject(known);
}

fs::path find_map_file(const Node& file, const fs::path& scenario_folder) {
  std::string name = name_text().read(file);
  const bool from_flag = file.origin.line == 0;
  const fs::path folder = from_flag ? fs::path() : scenario_folder;
  // A scenario written on Windows should work elsewhere.
  if (!is_file(folder / name)) std::replace(name.begin(), name.end(), '\\', '/');
  fs::path path = folder / name;
  if (!is_file(path)) {
    file.fail("there is no file " + path.string() + "; expected a map, relative to " +
              (from_flag ? "the working directory" : "the scenario"));
  }
  return path;
}

Level read_map(const Node& document, const fs::path& folder) {
  const Node* table = document.find("map");
  Level level;
  read_keys(*table, {}, level, {"rows", "file", "collision", "classes"});
  const Node* rows = table->find("rows");
  const Node* file = table->find("file");
  const Node* collision = table->find("collision");
  if ((rows == nullptr) == (file == nullptr)) {
    table->fail(std::string("expected \"rows\" or \"file\", got ") +
                (rows == nullptr ? "neither" : "both"));
  }
  if (file != nullptr) return read_level(find_map_file(*file, folder), collision);
  if (collision != nullptr) collision->fail("only a Tiled map has a choice of collision");
  if (rows->type != Node::Type::text) rows->reject("one multi-line string, in \"\"\"");
  return {parse_map_rows(rows->text, rows->origin.lines_on(rows->text_offset))};
}

/// The map comes between the flags that choose it and the others, which may change what it holds.
Level settle(Node& document, const fs::path& folder, Names overrides) {
  const auto others = std::stable_partition(
      overrides.begin(), overrides.end(),
      [](const std::string& flag) { return trimmed(assignment_in(flag)).starts_with("map."); });
  apply_overrides(document, {overrides.begin(), others});
  // Without a map there is an error to come, but a misspelt key is the likelier cause.
  Level level = document.find("map") != nullptr ? read_map(document, folder) : Level{};
  add_drawn_tables(document, level);
  apply_overrides(document, {others, overrides.end()});
  locate_names(document, level);
  return level;
}

/// Returns warnings.
Names read_tables(Node& document, Scenario& scenario, Level& level) {
  const Setting setting = setting_of(scenario);
  constexpr std::size_t most_of_a_table = 10'000;
  std::vector<std::reference_wrapper<const ScenarioTable>> sorts(scenario_tables().begin(),
                                                                 scenario_tables().end());
  std::ranges::stable_sort(sorts, {}, [](const ScenarioTable& sort) { return sort.is_read_last; });
  for (const ScenarioTable& sort : sorts) {
    Node* list = document.find(sort.name);
    if (list == nullptr) continue;
    if (list->type != Node::Type::list) list->reject("one or more [[" + sort.name + "]] tables");
    if (list->children.size() > most_of_a_table)
      list->children[most_of_a_table].fail("expected at most " + std::to_string(most_of_a_table) +
                                           " of these");
    std::erase_if(list->children, [&](const Node& table) {
      try {
        sort.add(table, scenario, setting);
      } catch (const InputError& error) {
        if (!ignore_if_doubtful(table, error, level)) throw;
        return true;
      }
      return false;
    });
  }
  Names warnings;
  for (const FeatureDef* feature : features_in(scenario.parts)) {
    if (feature->check != nullptr)
      std::ranges::copy(feature->check(document, setting), std::back_inserter(warnings));
  }
  return warnings;
}

/// Leaves out defaults, so that spelling one out gives the same scenario.
Tuning changes_only(Tuning tuning) {
  const Tuning defaults = default_tuning();
  std::erase_if(tuning,
                [&](const auto& entry) { return defaults.at(entry.first) == entry.second; });
  return tuning;
}

std::string default_name(const fs::path& path) {
  std::string name = valid_utf8(path.stem().string());
  std::erase_if(name, [](unsigned char byte) { return byte < ' '; });
  return trimmed(name).empty() ? "scenario" : std::string(trimmed(name));
}

[[noreturn]] void reject_name(const std::string& name) {
  const Names built_in = names_of(built_in_scenarios());
  std::error_code ignored;
  if (fs::is_directory(name, ignored)) {
    throw InputError({name}, "expected a scenario file, got a folder");
  }
  if (is_file(name + ".toml")) {
    throw InputError({name}, "no such file; did you mean " + name + ".toml?");
  }
  if (fs::path(name).has_parent_path() || fs::path(name).has_extension()) {
    throw InputError({name},
                     "no such file; expected a scenario file or one of: " + joined(built_in));
  }
  throw InputError("no such file, and " + unknown("built-in scenario", name, built_in));
}

LoadedScenario read_scenario(std::string_view text, const fs::path& path, const Names& overrides) {
  Node document = parse_toml(text, path.string());
  // A later format may have keys that would be blamed first, here or by an override.
  check_format(document);
  Level level = settle(document, path.parent_path(), overrides);
  check_format(document);

  LoadedScenario loaded{.source = path.string()};
  Scenario& scenario = loaded.scenario;
  scenario.name = default_name(path);
  Names others{"format", "map", "kind", "profile", "team"};
  for (const ScenarioTable& sort : scenario_tables()) others.push_back(sort.name);
  others.insert(others.end(), known_sets().names.begin(), known_sets().names.end());
  read_keys(document, scenario_keys(), scenario, others);
  scenario.tuning = changes_only(read_tuning(document));

  if (document.find("map") == nullptr)
    document.fail("\"map\" is missing; expected [map] with \"rows\" or \"file\"");
  scenario.map = std::move(level.map);

  loaded.level = std::move(level);

  const Node* kinds = document.find("kind");
  if (kinds != nullptr) scenario.kinds = read_kinds(*kinds);
  if (const Node* profiles = document.find("profile")) scenario.profiles = read_profiles(*profiles);
  const Node* teams = document.find("team");
  if (teams == nullptr) document.fail("\"team\" is missing; expected one or more [[team]] tables");
  drop_games_own_spawns(document, scenario, loaded.level);
  scenario.teams = read_teams(*teams, scenario);
  for (const Node& team : tables_of(*teams)) {
    for (const Node& squad : tables_of(*team.find("squad")))
      loaded.squad_origins.push_back(squad.origin);
  }
  if (kinds != nullptr) check_kind_spelling(*kinds, scenario);
  Names warnings = read_tables(document, scenario, loaded.level);
  check_spawns(document, scenario);
  check_design(document, scenario);
  std::ranges::copy(idle_keys(scenario), std::back_inserter(warnings));
  for (const std::string& warning : warnings)
    loaded.level.notes.push_back(loaded.source + ": warning: " + warning);
  return loaded;
}

}  // namespace

LoadedScenario parse_scenario(std::string_view text, const fs::path& path,
                              const std::vector<std::string>& overrides) {
  try {
    return read_scenario(text, path, overrides);
  } catch (const UnknownKey& error) {
    const std::string home = home_of_key(error.key);
    if (home.empty()) throw;
    throw InputError(error.what() + (". " + in_quotes(error.key) + " belongs " + home));
  }
}

ScenarioSource::ScenarioSource(const std::string& file_or_name) : name_(file_or_name) {
  if (is_file(file_or_name)) {
    if (is_map_file(name_))
      throw InputError({name_}, "expected a scenario in TOML; a map goes in its map.file");
    text_ = read_text_file(name_);
    return;
  }
  const std::vector<EmbeddedFile>& built_in = built_in_scenarios();
  const std::optional<std::size_t> found = find_any_case(names_of(built_in), name_);
  if (!found) reject_name(name_);
  name_ = built_in[*found].name;
  text_ = built_in[*found].text;
}

LoadedScenario ScenarioSource::load(const std::vector<std::string>& overrides) const {
  return parse_scenario(text_, name_, overrides);
}

}  // namespace sim
