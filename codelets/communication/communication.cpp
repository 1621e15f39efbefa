#include "codelets/communication/parts.hpp"
#include "codelets/sets.hpp"

namespace cr::stock {

Set communication() {
  Set set{"communication"};
  set.asks(clear_walk);
  set.may_ask(hiding_place);
  set.notices(order, talking::muster, talking::go_ahead, signal, alarm, help, answer);
  add_succession(set);
  talking::add_orders(set);
  talking::add_making_do(set);
  talking::add_ambush(set);
  talking::add_calls(set);
  return set;
}

}  // namespace cr::stock
