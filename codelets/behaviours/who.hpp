#pragma once

#include <array>
#include <string_view>

#include "coderack/mind.hpp"

/// Other agents, as a design names them and as a mind finds them among its beliefs.
namespace cr::stock::acting {

struct Who {
  enum class Rule : std::uint8_t { nearest, weakest, attacker };
  enum class Sort : std::uint8_t { any_enemy, any_ally, any_neutral, own_leader, itself, labelled };

  Rule rule = Rule::nearest;
  Sort sort = Sort::any_enemy;
  Word label;
};

/// In the order of Who::Rule and Who::Sort.
inline constexpr std::array<std::string_view, 3> who_rules{"nearest", "weakest", "attacker_of"};
inline constexpr std::array<std::string_view, 5> who_sorts{"enemy", "ally", "neutral", "leader",
                                                           "me"};

enum class Among : std::uint8_t { anyone, enemies, allies };

/// Null if it believes in none. `favoured` wins a close call.
const Belief* find_other(const Mind& m, const Who& who, Among among = Among::anyone,
                         Entity favoured = {});
float count_others(const Mind& m, const Who& who, float within);
float count_fallen(const Mind& m, const Who& who, float within);

}  // namespace cr::stock::acting
