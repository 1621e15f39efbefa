#include "codelets/seeking/parts.hpp"

namespace cr::stock {

Set seeking() {
  Set set{"seeking"};
  set.asks(line_of_sight, clear_walk);
  set.notices(enemy, noise, wound, pack, armed, home);
  set.declare(danger_level);
  add_muddling(set);
  add_resolve(set);
  seekers::add_rounds(set);
  seekers::add_brawling(set);
  return set;
}

}  // namespace cr::stock
