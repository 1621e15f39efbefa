#include "codelets/toolkit/play.hpp"

namespace cr::stock {

void add_muddling(Set& set) {
  set.declare(muddled);
  set.scout("muddle", when(skill).urgency(urgency::routine).every(muddled.def.memory).shared(),
            [](Mind& m) {
              constexpr float share_at_no_skill = 0.8F;
              if (m.random() < share_at_no_skill * (1 - skill_of(m))) m.believe(muddled);
            });
}

Vec3 as_far_as_clear(const Mind& m, Vec3 from, Vec3 offset) {
  for (const float share : {1.0F, 0.6F, 0.3F}) {
    if (m.ask(clear_walk, from, from + offset * share)) return from + offset * share;
  }
  return from;
}

}  // namespace cr::stock
