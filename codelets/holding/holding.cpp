#include "codelets/toolkit/sides.hpp"

namespace cr::stock {
namespace {

constexpr Tunable leash{"leash", 3,
                        "distance beyond a point's edge that whoever is on it goes for an enemy"};

constexpr Motive take_point{"take_point", band::fight, category::attack};
constexpr Motive hold_point{"hold_point", band::fight, category::defence};

constexpr float spreading = 500;

constexpr Tunable enemy_detour{"enemy_detour", 10,
                               "distance that it goes out of its way for each enemy near a point"};

/// An attacker likes a point that is lightly held, and a defender one that is under threat.
std::optional<ControlPoint> best_point(const Mind& m, bool is_ours) {
  std::optional<ControlPoint> best;
  float least = forever;
  for (const Belief& belief : m.beliefs(control_point)) {
    const auto place = as<ControlPoint>(belief);
    if (place.is_ours != is_ours) continue;
    // His own leaning keeps attackers from all queueing for one point.
    float cost = range_to(m, place.position) +
                 (is_ours ? 0 : spreading * m.leaning(take_point, {.variant = place.id}));
    for (const Belief& foe : m.beliefs(enemy)) {
      if (distance(foe.position, place.position) < 2 * place.radius + m[leash])
        cost += is_ours ? -m[enemy_detour] : m[enemy_detour];
    }
    if (cost < least) {
      least = cost;
      best = place;
    }
  }
  return best;
}

/// A defender with nothing to defend, and an attacker with nothing to take, do the other's job.
std::optional<ControlPoint> own_point(const Mind& m) {
  const auto first_choice = best_point(m, is_defender(m));
  return first_choice ? first_choice : best_point(m, !is_defender(m));
}

void go_to_point(Mind& m) {
  const ControlPoint goal = *own_point(m);
  m.propose(goal.is_ours ? hold_point : take_point,
            {.position = post_about(m, goal.position, 0.5F * goal.radius), .variant = goal.id});
}

float weigh_point(const Mind& m, const Aim& aim, bool is_ours) {
  const auto goal = own_point(m);
  const bool applies =
      goal && goal->id == aim.variant && goal->is_ours == is_ours && !is_out_of_reach(m, aim);
  return applies ? strength::teamwork : 0;
}

bool is_on(const Mind& m, const ControlPoint& point) {
  return range_to(m, point.position) < point.radius + m[leash] + 1;
}

float keep_to_the_way(const Mind& m, const Option& option) {
  const auto goal = m.belief(enemy, option.aim.target) != nullptr ? own_point(m) : std::nullopt;
  return goal && !is_on(m, *goal) && range_to(m, option.aim.position) > close_quarters
             ? strength::duty
             : band::reflex;
}

bool leaves_its_point(const Mind& m, const Option& option) {
  const auto goal = option.aim.target ? own_point(m) : std::nullopt;
  return goal && is_on(m, *goal) &&
         distance(option.aim.position, goal->position) > goal->radius + m[leash];
}

}  // namespace

Set holding() {
  Set set{"holding"};
  set.tunables(leash, enemy_detour);
  add_sides(set, control_point, [](const Mind&) { return 1.0F; });
  set.motive(take_point, move_to,
             [](const Mind& m, const Aim& aim) { return weigh_point(m, aim, false); });
  set.motive(hold_point, move_to,
             [](const Mind& m, const Aim& aim) { return weigh_point(m, aim, true); });
  set.cap(move_to, "on_to_the_point", keep_to_the_way);
  set.veto(move_to, "leash", "it would be lured off its point", leaves_its_point);
  set.scout("go_to_point",
            when(control_point)
                .urgency(urgency::normal - urgency::notch)
                .every(0.6F)
                .leads_to(take_point, hold_point),
            go_to_point);
  return set;
}

}  // namespace cr::stock
