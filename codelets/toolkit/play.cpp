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

bool takes_seat(Mind& m, const Role& role, std::uint32_t seats, float keenness) {
  const auto own = m.own_key(role);
  for (std::uint32_t seat = own && *own < seats ? *own : 0; seat < seats; ++seat) {
    if (is_open_to(m, role, seat, keenness)) return m.claim(role, seat, keenness);
  }
  return false;
}

Vec3 as_far_as_clear(const Mind& m, Vec3 from, Vec3 offset) {
  for (const float share : {1.0F, 0.6F, 0.3F}) {
    if (m.ask(clear_walk, from, from + offset * share)) return from + offset * share;
  }
  return from;
}

}  // namespace cr::stock
