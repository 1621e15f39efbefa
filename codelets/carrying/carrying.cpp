#include "codelets/carrying/parts.hpp"

namespace cr::stock {

Set carrying() {
  Set set{"carrying"};
  set.asks(line_of_sight, clear_walk);
  set.notices(token, depot, load, lead_in_score, enemy, ally, armed, wound, noise);
  set.declare(detached, defensiveness);
  add_muddling(set);
  add_resolve(set);
  carriers::add_gathering(set);
  carriers::add_bearing(set);
  carriers::add_chasing(set);
  return set;
}

}  // namespace cr::stock
