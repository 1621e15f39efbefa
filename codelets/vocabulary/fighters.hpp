#pragma once

#include <optional>

#include "codelets/fighters.hpp"
#include "codelets/vocabulary/readings.hpp"

/// Readings that the arena's sets share.
namespace cr::stock {

inline float value_of(const Mind& m, const Fact& fact, float if_unknown) {
  const Belief* known = m.latest(fact);
  return known != nullptr ? known->value : if_unknown;
}

inline float skill_of(const Mind& m) { return value_of(m, skill, 1); }

inline bool is_building(const Percept& someone) { return has_tag(someone, tag::tower | tag::base); }
inline bool is_fighter(const Percept& someone) {
  return !is_building(someone) && !has_tag(someone, tag::minion);
}

/// Of the beliefs of that fact that pass the test. Null if there is none.
template <class Test>
const Belief* nearest_that(const Mind& m, const Fact& fact, Test test) {
  const Belief* best = nullptr;
  for (const Belief& belief : m.beliefs(fact)) {
    if (test(belief) &&
        (best == nullptr || range_to(m, belief.position) < range_to(m, best->position)))
      best = &belief;
  }
  return best;
}

inline const Belief* nearest_pack(const Mind& m, Supply supply) {
  return nearest_that(m, pack, [&](const Belief& seen) {
    return static_cast<Supply>(seen.tags) == supply &&
           !is_out_of_reach(m, {.position = seen.position});
  });
}

/// One stride to either side of the line to `other`, if there is room. Needs clear_walk.
inline std::optional<Vec3> sidestep(const Mind& m, Vec3 other, float side, float stride) {
  const Vec3 across = cross(m.up(), heading_to(m, other)) * (side * stride);
  for (const Vec3 spot : {m.position() + across, m.position() - across}) {
    if (m.ask(clear_walk, m.position(), spot)) return spot;
  }
  return std::nullopt;
}

}  // namespace cr::stock
