#include "codelets/arms/parts.hpp"

/// Which weapon, from how far, and past whom.
namespace cr::stock::arming {
namespace {

constexpr Tunable switch_gain{"switch_gain", 1.25F,
                              "how many times better a weapon must be to be worth a change", 1};
constexpr Tunable range_slack{"range_slack", 1.5F,
                              "distance beyond its best range that it puts up with"};
constexpr Tunable shot_room{"shot_room", 0.6F,
                            "distance by which a shot must clear a comrade; 0 to ignore them"};

constexpr Motive change_weapon{"change_weapon", band::fight};
constexpr Motive take_range{"take_range", band::fight, category::attack};
constexpr Motive step_for_shot{"step_for_shot", band::survival};

constexpr float too_near_to_shoot = 2;

/// A hurt man likes his distance, unless he knows of health to fall back on.
float caution_of(const Mind& m) {
  constexpr float health_nearby = 8;
  constexpr float with_health_nearby = 0.4F;
  const Belief* health = nearest_pack(m, Supply::health);
  const bool can_mend = health != nullptr && range_to(m, health->position) < health_nearby;
  return (1 - m.body().health) * (can_mend ? with_health_nearby : 1);
}

float merit_of(const Mind& m, const Weapon& arm, const Belief& foe) {
  constexpr float well_within_reach = 0.5F;
  constexpr float closing_distance = 2;
  constexpr float when_far = 0.1F;
  constexpr float for_being_near = 0.9F;
  constexpr float lost_to_caution = 0.3F;
  constexpr float at_either_extreme = 0.5F;
  constexpr float shortest_shot = 0.5F;
  constexpr float easy_shot = 1.5F;
  constexpr float least_falloff = 0.01F;
  constexpr float against_cover = 0.6F;
  const float range = range_to(m, foe.position);
  if (!arm.is_ranged) {
    // One who shoots will not come to him, so he must have him at arm's length already.
    const float near = has_tag(foe, tag::ranged) && !arm.is_in_hand ? arm.reach - well_within_reach
                                                                    : arm.reach + 1;
    return arm.damage_rate *
           (when_far + for_being_near * ramp(range, near + closing_distance, near)) *
           (1 - lost_to_caution * caution_of(m));
  }
  // A man who is behind cover has to be dug out.
  const bool is_covered = !m.ask(line_of_sight, m.position(), foe.position);
  const float fit =
      (at_either_extreme + (1 - at_either_extreme) * ramp(range, shortest_shot * too_near_to_shoot,
                                                          easy_shot * too_near_to_shoot)) *
      (1 - (1 - at_either_extreme) * ramp(range, arm.effective_range, arm.reach + least_falloff));
  return arm.ammunition > 0 ? arm.damage_rate * fit * (is_covered ? against_cover : 1) : 0;
}

void choose_weapon(Mind& m) {
  const Belief& foe = *m.nearest(enemy);
  Weapon best;
  float most = 0;
  for (const Belief& belief : m.beliefs(carried)) {
    const auto arm = as<Weapon>(belief);
    if (const float merit = merit_of(m, arm, foe) * (arm.is_in_hand ? m[switch_gain] : 1);
        merit > most) {
      most = merit;
      best = arm;
    }
  }
  if (most > 0 && !best.is_in_hand)
    m.propose(change_weapon, to_aim(Wield{best.slot}), strength::fight + 0.1F);
}

/// 0 if he has nothing in hand to shoot with.
float best_range(const Mind& m) {
  constexpr float well_within = 0.85F;
  for (const Belief& belief : m.beliefs(carried)) {
    const auto arm = as<Weapon>(belief);
    if (!arm.is_in_hand || !arm.is_ranged || arm.ammunition <= 0) continue;
    return well_within * (arm.effective_range + (arm.reach - arm.effective_range) * caution_of(m));
  }
  return 0;
}

float weigh_range(const Mind& m, const Aim& aim) {
  const Belief* foe = m.belief(enemy, aim.target);
  const float wanted = best_range(m);
  const Intention* going = m.intention(move);
  // Cover is worth more than a better shot.
  if (foe == nullptr || wanted <= 0 || (going != nullptr && going->action == hide)) return 0;
  const float slack = intends(m, move, take_range) ? 0 : m[range_slack];
  return range_to(m, foe->position) > wanted + slack ? strength::survival - 0.07F : 0;
}

void mind_the_shot(Mind& m) {
  constexpr float stride = 2;
  const Intention* blow = m.intention(weapon);
  const Belief* chosen = blow != nullptr ? m.belief(enemy, blow->aim.target) : nullptr;
  const Belief foe = chosen != nullptr ? *chosen : *m.nearest(enemy);
  if (!shoots(m) || m.age(foe) > seconds_in_view) return;
  if (is_ally_in_the_way(m, foe.position) && !intends(m, move, step_for_shot)) {
    const float side = m.leaning(step_for_shot, {foe.subject}) < 0 ? -1.0F : 1.0F;
    if (const auto spot = sidestep(m, foe.position, side, stride))
      m.propose(step_for_shot, {.position = *spot}, strength::survival);
  }
  const Aim aim{foe.subject, foe.position};
  if (weigh_range(m, aim) > 0) m.propose(take_range, aim);
}

}  // namespace

bool is_ally_in_the_way(const Mind& m, Vec3 target) {
  constexpr float times_at_elbow = 2.5F;
  if (m.world_has(missiles_pass_friends)) return false;
  for (const Belief& comrade : m.beliefs(ally)) {
    const Vec3 passes = nearest_on_segment(comrade.position, m.position(), target);
    const bool is_between = passes != m.position() && passes != target;
    // A comrade at its elbow may have shifted a step without its noticing.
    const bool is_at_elbow = range_to(m, comrade.position) < close_quarters;
    if (is_between && m.age(comrade) < seconds_in_view &&
        distance(passes, comrade.position) < (is_at_elbow ? times_at_elbow : 1) * m[shot_room])
      return true;
  }
  return false;
}

void add_weapons(Set& set) {
  constexpr float seconds_to_step = 0.7F;
  set.tunables(switch_gain, range_slack, shot_room);
  add_shooting(set);
  set.motive(change_weapon, wield, 1.0F);
  set.motive(take_range, move_to, weigh_range);
  set.motive(step_for_shot, move_to, seconds_to_step);
  set.veto(attack, "shot_room", "a comrade is in the line of fire",
           [](const Mind& m, const Option& option) {
             const Belief* foe = shoots(m) ? m.belief(enemy, option.aim.target) : nullptr;
             return foe != nullptr && is_ally_in_the_way(m, foe->position);
           });
  set.scout("choose_weapon",
            when(enemy, carried).urgency(urgency::normal).every(0.4F).leads_to(change_weapon),
            choose_weapon);
  set.scout("mind_the_shot",
            when(enemy, shooting)
                .urgency(urgency::normal - urgency::notch)
                .every(0.5F)
                .leads_to(take_range, step_for_shot),
            mind_the_shot);
}

}  // namespace cr::stock::arming
