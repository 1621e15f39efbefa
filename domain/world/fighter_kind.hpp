#pragma once

#include <string>
#include <vector>

namespace sim {

/// A sort of fighter: `[kind.NAME]` in a scenario. The defaults are a warrior's.
struct FighterKind {
  std::string name = "warrior";
  float health = 100;      ///< hit points
  float speed = 3;         ///< cells a second
  float sight = 14;        ///< cells
  float damage = 20;       ///< hit points a blow or an arrow
  float reach = 1.2F;      ///< cells, centre to centre
  float windup = 0.45F;    ///< seconds from starting a blow or a shot until it lands or flies
  float recovery = 0.55F;  ///< seconds before the next can start
  float parry = 0.7F;      ///< chance that a parry made in time stops a blow, 0-1
  float arrow_speed = 0;   ///< cells a second; 0 for a melee weapon
  float spread = 4.3F;     ///< degrees that an arrow can stray at full skill
  float accuracy = 1;      ///< chance that a blow or an arrow that reaches a man does harm, 0-1
  int ammunition = 0;      ///< arrows in a full load; 0 for no limit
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
