#include "domain/features/loadout/loadout.hpp"
#include "domain/scenario/scenario.hpp"

namespace sim {

std::vector<FighterKind> built_in_kinds() {
  const WeaponSpec bow{
      .damage = 18, .reach = 13, .windup = 0.7F, .recovery = 0.7F, .parry = 0, .arrow_speed = 18};
  return {{},
          {.name = "archer", .health = 60, .speed = 2.8F, .sight = 16, .parts = Parts::of(bow)}};
}

}  // namespace sim
