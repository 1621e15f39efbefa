#include "codelets/command/parts.hpp"

namespace cr::stock {

Set command() {
  Set set{"command"};
  set.asks(clear_walk);
  set.tunables(commanding::forced_out);
  set.notices(armed, exempt, sighting, shot, rearmed);
  set.declare(detached, posture, posted, advantage, quota, danger);
  set.link(sighting, danger, 1);
  add_succession(set);
  commanding::add_reports(set);
  commanding::add_mood(set);
  commanding::add_volunteering(set);
  commanding::add_duties(set);
  commanding::add_watch(set);
  commanding::add_nerve(set);
  return set;
}

}  // namespace cr::stock
