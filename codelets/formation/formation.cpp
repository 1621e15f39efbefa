#include "codelets/formation/march.hpp"
#include "codelets/sets.hpp"

namespace cr::stock {

Set formation() {
  constexpr float mark_share = 0.35F;
  Set set{"formation"};
  set.asks(clear_walk);
  set.tunables(ranks::spacing);
  set.state(ranks::march);
  set.declare(shape, station, danger, ranks::lagging);
  set.draw([](const Mind& m, Canvas& canvas) {
    if (const Belief* post = m.belief(station))
      canvas.circle("slot", post->position, mark_share * m[ranks::spacing]);
  });
  add_succession(set);
  ranks::add_leading(set);
  ranks::add_slots(set);
  ranks::add_keeping(set);
  return set;
}

}  // namespace cr::stock
