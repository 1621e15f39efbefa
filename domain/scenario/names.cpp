#include <map>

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
    for (int member = 0, count = team.headcount(); member < count; ++member)
      sides.push_back(team.free_for_all && member > 0 ? next++ : number);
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

}  // namespace sim
