#pragma once

#include <string>

#include "domain/formats/keys.hpp"
#include "domain/scenario/scenario.hpp"

namespace sim {

inline constexpr int scenario_format = 1;
inline constexpr int max_agents = 100'000;
inline constexpr int max_teams = 64;
inline constexpr int max_lone_players = 64;  ///< in one team
/// The most whose weights, under Copycat's curve, add up within 32 bits.
inline constexpr int max_copycat_rack_size = 1363;

const Keys<Scenario>& scenario_keys();
const Keys<FighterKind>& kind_keys();
const Keys<ProfileSpec>& profile_keys();

const Keys<TeamSpec>& team_keys();
const Keys<SquadSpec>& squad_keys();
/// The tunables of one of the catalogue's sets. Each writes nothing unless the tuning has it.
Keys<Tuning> tunable_keys(const std::string& set);
/// Whether a squad can have a table for that set. Its key `formation` is a shape.
bool is_tunable_by_squad(const std::string& set);
/// Every tunable, at its default.
Tuning default_tuning();
/// Where in a scenario a key of that name belongs, such as "in [[team]]"; empty if nowhere.
std::string home_of_key(const std::string& key);

}  // namespace sim
