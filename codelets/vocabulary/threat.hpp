#pragma once

#include "codelets/tactics.hpp"
#include "codelets/vocabulary/readings.hpp"

namespace cr::stock {

/// The enemy who matters most, of those that he has seen or been told of: near, and lately placed.
inline const Belief* threat_to(const Mind& m) {
  constexpr float distance_per_second_stale = 4;
  const Belief* worst = nullptr;
  float least = forever;
  for (const Belief& belief : m.beliefs()) {
    if ((belief.fact != enemy && belief.fact != sighting) || has_tag(belief, tag::fleeing) ||
        (belief.fact == sighting && belief.value <= 0))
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

/// Whether he has an enemy in view that near.
inline bool has_enemy_within(const Mind& m, float range) {
  const Belief* foe = m.nearest(enemy);
  return foe != nullptr && m.age(*foe) < 1 && range_to(m, foe->position) < range;
}

}  // namespace cr::stock
