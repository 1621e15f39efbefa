#include "codelets/toolkit.hpp"

namespace cr::stock {

const Belief* threat_to(const Mind& m) {
  constexpr float distance_per_second_stale = 4;
  const Belief* worst = nullptr;
  float least = forever;
  for (const Belief& belief : m.beliefs()) {
    if ((belief.fact != enemy && belief.fact != sighting) || has_tag(belief, tag::fleeing) ||
        (belief.fact == sighting ? health_of(belief) <= 0 : is_down(m, belief)))
      continue;
    const float remoteness =
        range_to(m, belief.position) + distance_per_second_stale * m.age(belief);
    if (remoteness < least) {
      least = remoteness;
      worst = &belief;
    }
  }
  return worst;
}

}  // namespace cr::stock
