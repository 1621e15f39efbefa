#pragma once

#include "codelets/vocabulary.hpp"
#include "codelets/vocabulary/geometry.hpp"
#include "coderack/set.hpp"

/// Small readings of a mind that several sets make.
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

}  // namespace cr::stock
