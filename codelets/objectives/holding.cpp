#include "codelets/vocabulary/sides.hpp"

namespace cr::stock {
namespace {

constexpr Tunable leash{"leash", 3,
                        "distance beyond a point's edge that whoever is on it goes for an enemy"};

constexpr Motive take_point{"take_point"};
constexpr Motive hold_point{"hold_point"};

/// A defender with nothing to defend, and an attacker with nothing to take, do the other's job.
const Belief* own_point(const Mind& m) {
  const Belief* held = nearest_that(
      m, control_point, [](const Belief& seen) { return has_tag(seen, tag::friendly); });
  const Belief* wanted = nearest_that(
      m, control_point, [](const Belief& seen) { return !has_tag(seen, tag::friendly); });
  return (is_defender(m) && held != nullptr) || wanted == nullptr ? held : wanted;
}

void go_to_point(Mind& m) {
  const Belief goal = *own_point(m);
  m.propose(
      has_tag(goal, tag::friendly) ? hold_point : take_point,
      {.position = post_about(m, goal.position, 0.5F * goal.value), .variant = goal.subject.id});
}

float weigh_point(const Mind& m, const Aim& aim, bool is_ours) {
  const Belief* goal = own_point(m);
  const bool applies = goal != nullptr && goal->subject.id == aim.variant &&
                       has_tag(*goal, tag::friendly) == is_ours && !is_out_of_reach(m, aim);
  return applies ? strength::teamwork : 0;
}

/// He is not lured off a point that he stands on.
float stay_on_it(const Mind& m, const Intention& option) {
  const Belief* goal = option.aim.target ? own_point(m) : nullptr;
  if (goal == nullptr) return option.strength;
  const float bounds = goal->value + m[leash];
  return range_to(m, goal->position) < bounds + 1 &&
                 distance(option.aim.position, goal->position) > bounds
             ? 0
             : option.strength;
}

}  // namespace

Set holding() {
  Set set{"holding"};
  set.tunables(leash);
  add_sides(set, control_point, [](const Mind&) { return false; });
  set.motive(take_point, move_to,
             [](const Mind& m, const Aim& aim) { return weigh_point(m, aim, false); });
  set.motive(hold_point, move_to,
             [](const Mind& m, const Aim& aim) { return weigh_point(m, aim, true); });
  set.evaluate(move_to, stay_on_it);
  set.scout("go_to_point",
            when(control_point).urgency(45).every(0.6F).leads_to(take_point, hold_point),
            go_to_point);
  return set;
}

}  // namespace cr::stock
