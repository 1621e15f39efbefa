#include "codelets/toolkit/play.hpp"

namespace cr::stock {

namespace {

/// `facing` is the way that it last set out, and `value` when it last turned about.
constexpr Fact course{"course", {.urgency = urgency::at_once, .memory = 3, .yields = true}};
/// It has turned about twice in a short time, and now keeps to `facing`.
constexpr Fact resolved{"resolved", {.urgency = urgency::at_once, .memory = 2.5F, .yields = true}};

constexpr float about_turn = -0.4F;
constexpr float on_the_spot = 0.5F;

void mind_its_course(Mind& m) {
  constexpr float seconds_between_turns = 3;
  const Vec3 goal = m.intention(move)->aim.position;
  if (range_to(m, goal) < on_the_spot) return;
  const Vec3 heading = heading_to(m, goal);
  const Belief* last = m.belief(course);
  const bool turns = last != nullptr && dot(heading, last->facing) < about_turn;
  const float turned_at = last != nullptr ? last->value : -seconds_between_turns;
  if (turns && m.now() - turned_at < seconds_between_turns)
    m.believe(resolved, {.facing = heading});
  m.believe(course, {.facing = heading, .value = turns ? m.now() : turned_at});
}

bool turns_back_again(const Mind& m, const Option& option) {
  const Belief* resolve = m.belief(resolved);
  if (resolve == nullptr) return false;
  const Intention* going = m.intention(move);
  const bool needs_its_feet =
      has_enemy_within(m, close_quarters) || (is_striking(m) && option.action == move_to);
  return (going == nullptr || going->motive != option.motive) && !needs_its_feet &&
         range_to(m, option.aim.position) > on_the_spot &&
         dot(heading_to(m, option.aim.position), resolve->facing) < about_turn;
}

}  // namespace

void add_resolve(Set& set) {
  set.declare(course, resolved);
  for (const Action& action : {move_to, hide})
    set.veto(action, "keeping_course", "it has just turned about twice", turns_back_again);
  set.scout("mind_its_course", when(move).urgency(urgency::prompt).every(0.5F).dozes().shared(),
            mind_its_course);
}

void add_muddling(Set& set) {
  set.declare(muddled);
  set.scout("muddle",
            when(skill).urgency(urgency::routine).every(muddled.def.memory).dozes().shared(),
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
