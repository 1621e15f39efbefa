#include <map>

#include "domain/formats/enum_names.hpp"
#include "domain/formats/spelling.hpp"
#include "domain/formats/text.hpp"
#include "domain/scenario/scenario.hpp"

namespace sim {

std::vector<std::string> fighter_names(const Scenario& scenario) {
  std::map<std::string, int> uses;
  for (const TeamSpec& team : scenario.teams) {
    for (const SquadSpec& squad : team.squads) ++uses[squad.name];
  }
  std::vector<std::string> names;
  for (const TeamSpec& team : scenario.teams) {
    for (const SquadSpec& squad : team.squads) {
      for (int number = 1; number <= squad.count; ++number) {
        names.push_back((uses[squad.name] > 1 ? team.name + " " : "") + squad.name +
                        (squad.count > 1 ? " " + std::to_string(number) : ""));
      }
    }
  }
  return names;
}

std::vector<int> sides_of_fighters(const Scenario& scenario) {
  std::vector<int> sides;
  auto next = static_cast<int>(scenario.teams.size());
  for (int number = 0; number < std::ssize(scenario.teams); ++number) {
    const TeamSpec& team = scenario.teams[number];
    const int side = scenario.number_of(team.banner());
    for (int member = 0, count = team.headcount(); member < count; ++member)
      sides.push_back(team.free_for_all && member > 0 ? next++ : side);
  }
  return sides;
}

std::vector<std::string> side_names(const Scenario& scenario) {
  const bool has_lone_players = std::ranges::any_of(scenario.teams, &TeamSpec::free_for_all);
  const std::vector<std::string> fighters =
      has_lone_players ? fighter_names(scenario) : std::vector<std::string>{};
  std::vector<std::string> names(scenario.teams.size());
  auto first = 0;
  for (std::size_t number = 0; number < scenario.teams.size(); ++number) {
    const TeamSpec& team = scenario.teams[number];
    names[number] = team.free_for_all ? fighters[first] : team.name;
    if (team.free_for_all)
      names.insert(names.end(), fighters.begin() + first + 1,
                   fighters.begin() + first + team.headcount());
    first += team.headcount();
  }
  return names;
}

std::string label_of(std::string_view name) {
  std::string label = lower_case(name);
  std::ranges::replace_if(
      label,
      [](char letter) { return std::string_view{" .<>="}.find(letter) != std::string_view::npos; },
      '_');
  return label;
}

std::array<std::string, 4> labels_of(const Scenario& scenario, const TeamSpec& team,
                                     const SquadSpec& squad) {
  return {label_of(team.name), label_of(squad.name), label_of(squad.kind),
          enum_name(scenario.kind_of(squad).role)};
}

bool is_named(const std::string& who, const TeamSpec& team, const SquadSpec& squad) {
  return who == team.name || who == squad.name || who == squad.kind ||
         who == team.name + "." + squad.name;
}

TeamSpec as_it_applies_to(const SquadSpec& squad, TeamSpec team) {
  std::erase_if(team.without, [&](const std::string& set) { return contains(squad.with, set); });
  team.with.insert(team.with.end(), squad.with.begin(), squad.with.end());
  team.without.insert(team.without.end(), squad.without.begin(), squad.without.end());
  for (const auto& [key, value] : squad.tuning) team.tuning[key] = value;
  return team;
}

}  // namespace sim
