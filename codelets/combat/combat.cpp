#include "codelets/combat/parts.hpp"
#include "codelets/sets.hpp"

namespace cr::stock {

Set combat() {
  Set set{"combat"};
  set.asks(line_of_sight, clear_walk);
  set.may_ask(low_sight);
  set.notices(armed, swing);
  fighting::add_weapon_play(set);
  fighting::add_closing_in(set);
  fighting::add_giving_ground(set);
  fighting::add_retreat(set);
  fighting::add_barriers(set);
  fighting::add_reloading(set);
  return set;
}

}  // namespace cr::stock
