#include "codelets/judgement/parts.hpp"

namespace cr::stock {

Set judgement() {
  Set set{"judgement"};
  set.asks(line_of_sight, clear_walk);
  set.may_ask(hiding_place);
  set.notices(armed, home, spent, buffed, can_dash, can_cast, shield_energy, pack, ally);
  set.tunables(judging::tower_reach);
  judging::add_danger(set);
  judging::add_withdrawal(set);
  judging::add_kiting(set);
  judging::add_diving(set);
  judging::add_flourishes(set);
  return set;
}

}  // namespace cr::stock
