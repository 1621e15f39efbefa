#pragma once

#include <optional>

#include "codelets/fighters.hpp"
#include "codelets/geometry.hpp"
#include "codelets/tactics.hpp"
#include "coderack/set.hpp"

/// What the stock sets are written with: small readings of a mind, and the geometry.
namespace cr::stock {

inline float range_to(const Mind& m, Vec3 spot) { return distance(m.position(), spot); }

inline Vec3 heading_to(const Mind& m, Vec3 spot) {
  return heading_of(spot - m.position(), m.up(), m.body().facing);
}

inline bool has_tag(const Percept& percept, std::uint32_t tag) { return (percept.tags & tag) != 0; }

inline bool shoots(const Mind& m) {
  const Belief* arms = m.latest(armed);
  return arms != nullptr && has_tag(*arms, tag::ranged);
}

inline float reach_of(const Mind& m) {
  const Belief* arms = m.latest(armed);
  return arms == nullptr ? 0 : arms->value;
}

inline float fear_of(const Mind& m) {
  const Belief* dread = m.latest(fear);
  return dread == nullptr ? 0 : dread->value;
}

/// The aim of saying that fact.
inline Aim words(const Fact& fact, Vec3 about, Entity to = {}) { return {to, about, 1, fact.id}; }

inline bool is_leader(const Mind& m) { return m.own_key(leader).has_value(); }

inline Stance stance_of(const Mind& m) {
  const Belief* goal = m.latest(objective);
  return goal == nullptr ? Stance::hunt : static_cast<Stance>(goal->tags);
}

inline bool intends(const Mind& m, const Channel& channel, const Motive& motive) {
  const Intention* standing = m.intention(channel);
  return standing != nullptr && standing->motive == motive;
}

inline bool is_fleeing(const Mind& m) {
  const Intention* standing = m.intention(move);
  return standing != nullptr && standing->action == flee;
}

/// Whether he lately found no way to that spot.
inline bool is_out_of_reach(const Mind& m, const Aim& aim) {
  const Belief* failure = m.belief(no_route, aim.target);
  return failure != nullptr && distance(failure->position, aim.position) < 1;
}

/// Lets whoever is nearest the goal in `cue` take the lead when nobody has it.
void add_succession(Set& set, const Fact& cue);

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
