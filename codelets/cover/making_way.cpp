#include <array>

#include "codelets/cover/parts.hpp"

/// A man in cover never counts as stalled, so he has to be asked to let a comrade by.
namespace cr::stock::covering {
namespace {

constexpr Motive let_by{"let_by", band::reflex};
/// Someone at `position` wants to get past him, going the way of `facing`.
constexpr Fact excuse_me{
    "excuse_me", {.event = true, .urgency = urgency::pressing - urgency::notch, .memory = 0.5F}};

constexpr Fact made_way{"made_way", {.memory = 6}};

constexpr float elbow_room = 1.3F;

void ask_for_room(Mind& m) {
  constexpr float a_little_behind = 0.2F;
  const Vec3 ahead = m.latest(stalled)->facing;
  int asked = 0;
  for (const Belief& comrade : m.beliefs(ally)) {
    if (range_to(m, comrade.position) < elbow_room &&
        dot(heading_to(m, comrade.position), ahead) > -a_little_behind && ++asked <= 2) {
      m.tell(comrade.subject, excuse_me, {.position = m.position(), .facing = ahead}, 1);
    }
  }
}

/// To the side that he is already on, if it has room; in a passage, on ahead.
void make_way(Mind& m) {
  constexpr std::array ways_aside{0.25F, 0.12F, -0.25F, -0.12F, 0.0F};
  if (!intends(m, move, take_cover) && !intends(m, move, peek)) return m.fizzle();
  const Belief plea = *m.latest(excuse_me);
  if (m.holds(made_way)) m.believe(in_the_way, {.position = m[shelter].own.spot});
  m.believe(made_way);
  const float side = dot(m.position() - plea.position, cross(m.up(), plea.facing)) < 0 ? -1 : 1;
  for (const float turns : ways_aside) {
    const Vec3 spot = m.position() + turned(plea.facing, m.up(), turns * side) * elbow_room;
    if (m.ask(clear_walk, m.position(), spot)) return m.propose(let_by, {.position = spot}, 1);
  }
}

}  // namespace

void add_making_way(Set& set) {
  constexpr float seconds_to_let_by = 1.5F;
  set.declare(made_way, in_the_way);
  set.motive(let_by, hide, seconds_to_let_by);
  set.scout("ask_for_room", when(stalled).urgency(cover_urgency), ask_for_room);
  set.scout("make_way", when(excuse_me).urgency(urgency::prompt + urgency::notch).leads_to(let_by),
            make_way);
}

}  // namespace cr::stock::covering
