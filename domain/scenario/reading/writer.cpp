#include "domain/scenario/reading/writer.hpp"

#include <algorithm>

#include "domain/scenario/known_sets.hpp"
#include "domain/scenario/reading/tables.hpp"

namespace sim {
namespace {

std::string line(std::string setting, const std::string& comment) {
  constexpr std::size_t comment_column = 26;
  if (comment.empty()) return setting + "\n";
  setting.resize(std::max(setting.size() + 2, comment_column), ' ');
  return setting + "# " + comment + "\n";
}

std::string toml_key(const std::string& name) {
  const bool bare = name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == name.npos;
  return bare ? name : toml_string(name);
}

enum class Unset : bool { omit, comment_out };

std::string setting_line(const Column& key, const std::string& value,
                         Unset unset = Unset::comment_out) {
  if (!value.empty()) return line(toml_key(key.name) + " = " + value, key.doc);
  return unset == Unset::omit ? "" : line("# " + key.name + " =", key.expects + ": " + key.doc);
}

template <class Spec>
std::string settings(const Keys<Spec>& keys, const Spec& spec, Unset unset = Unset::comment_out) {
  std::string text;
  for (const Key<Spec>& key : keys)
    text += setting_line({key.name, key.expects, key.doc}, key.write(spec), unset);
  return text;
}

std::string map_table(const Map& map) {
  std::string text = "\n[map]\n#";
  for (const CellTraits& cell : cell_traits) {
    if (text.size() - text.rfind('\n') > 80) text += "\n#";
    text.append("  ").append(1, cell.symbol).append(" ").append(cell.name);
  }
  text += "\nrows = \"\"\"\n";
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) text += traits(map.at(x, y)).symbol;
    text += '\n';
  }
  return text + "\"\"\"\n";
}

template <class Spec>
std::string family_tables(const std::string& sort, const std::vector<Spec>& all,
                          std::size_t built_in, const Keys<Spec>& keys) {
  std::string text;
  for (std::size_t index = 0; index < all.size(); ++index) {
    text += "\n[" + sort + "." + toml_key(all[index].name) + "]\n";
    if (index >= built_in)
      text += line("like = " + toml_string(Spec{}.name), "gives whatever is left out here");
    text += settings(keys, all[index]);
  }
  return text;
}

std::string tuning_tables(const Tuning& tuning, const std::string& prefix) {
  std::string text;
  for (const std::string& set : known_sets().names) {
    const std::string body = settings(tunable_keys(set), tuning, Unset::omit);
    if (!body.empty()) text.append("\n[").append(prefix).append(set).append("]\n").append(body);
  }
  return text;
}

std::string team_tables(const TeamSpec& team) {
  std::string text =
      "\n[[team]]\n" + settings(team_keys(), team) + tuning_tables(team.tuning, "team.");
  for (const SquadSpec& squad : team.squads) {
    text += "\n[[team.squad]]\n" + settings(squad_keys(), squad) +
            tuning_tables(squad.tuning, "team.squad.");
  }
  return text;
}

}  // namespace

std::string to_toml(const Scenario& scenario) {
  std::string text = "format = " + std::to_string(scenario_format) + "\n";
  text += settings(scenario_keys(), scenario) + map_table(scenario.map);
  for (const ScenarioTable& sort : scenario_tables()) {
    for (std::size_t index = 0; index < sort.count(scenario); ++index) {
      text += "\n[[" + sort.name + "]]\n";
      for (std::size_t key = 0; key < sort.keys.size(); ++key)
        text += setting_line(sort.keys[key], sort.write(scenario, index, key));
    }
  }
  for (const TeamSpec& team : scenario.teams) text += team_tables(team);
  text += family_tables("kind", scenario.kinds, built_in_kinds().size(), kind_keys());
  text += family_tables("profile", scenario.profiles, built_in_profiles().size(), profile_keys());
  Tuning tuning = scenario.tuning;
  tuning.merge(default_tuning());
  return text + tuning_tables(tuning, "");
}

}  // namespace sim
