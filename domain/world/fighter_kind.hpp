#pragma once

#include <boost/describe/enum.hpp>
#include <cstdint>
#include <string>
#include <vector>

namespace sim {

/// All but a fighter follow a script, whatever their team's brain.
enum class Role : std::uint8_t { fighter, minion, tower, base };
BOOST_DESCRIBE_ENUM(Role, fighter, minion, tower, base)

/// A sort of fighter: `[kind.NAME]` in a scenario. The defaults are a warrior's.
struct FighterKind {
  std::string name = "warrior";
  float health = 100;         ///< hit points
  float speed = 3;            ///< cells a second
  float sight = 14;           ///< cells
  float damage = 20;          ///< hit points a blow or an arrow
  float reach = 1.2F;         ///< cells, centre to centre
  float windup = 0.45F;       ///< seconds from starting a blow or a shot until it lands or flies
  float recovery = 0.55F;     ///< seconds before the next can start
  float parry = 0.7F;         ///< chance that a parry made in time stops a blow, 0-1
  float arrow_speed = 0;      ///< cells a second; 0 for a melee weapon
  float spread = 4.3F;        ///< degrees that an arrow can stray at full skill
  float accuracy = 1;         ///< chance that a blow or an arrow that reaches a man does harm, 0-1
  int ammunition = 0;         ///< arrows in a full load; 0 for no limit
  float effective_range = 0;  ///< cells beyond which arrows weaken, to half at `reach`; 0 for none
  std::vector<std::string> weapons;  ///< kinds whose weapons he carries as well
  Role role = Role::fighter;
  float dash = 0;  ///< cells
  float dash_cooldown = 6;
  float power = 0;  ///< hit points
  float power_range = 10;
  float power_cooldown = 10;
  float heal = 0;  ///< hit points
  float heal_cooldown = 15;
  float shield = 0;  ///< seconds that a full charge keeps it up
};

inline std::vector<FighterKind> built_in_kinds() {
  return {{},
          {.name = "archer",
           .health = 60,
           .speed = 2.8F,
           .sight = 16,
           .damage = 18,
           .reach = 13,
           .windup = 0.7F,
           .recovery = 0.7F,
           .parry = 0,
           .arrow_speed = 18}};
}

}  // namespace sim
