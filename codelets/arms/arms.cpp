#include "codelets/arms/parts.hpp"

namespace cr::stock {

Set arms() {
  Set set{"arms"};
  set.asks(line_of_sight, clear_walk);
  set.notices(armed, carried, ally, pack, shield_energy, can_cast, can_heal, incoming);
  arming::add_weapons(set);
  arming::add_abilities(set);
  arming::add_supplies(set);
  return set;
}

}  // namespace cr::stock
