#include "codelets/combat/parts.hpp"

/// Whom to strike or shoot, and when to parry.
namespace cr::stock::fighting {
namespace {

constexpr Tunable ready_within{"ready_within", 1,
                               "distance beyond its reach at which it raises its weapon"};

constexpr Motive strike{"strike", band::fight};
constexpr Motive ward_off{"ward_off", band::reflex};

/// A belief older than this is no basis for a blow.
constexpr float stale_seconds = 1.5F;

float merit_as_target(const Mind& m, const Armed& arms, float margin, const Belief& foe) {
  constexpr float for_closeness = 0.25F;
  constexpr float for_wounds = 0.1F;
  constexpr float for_attacking_him = 0.05F;
  constexpr float for_fleeing = 0.2F;
  constexpr float for_an_archer = 0.1F;
  // So that one who can be hit now displaces any who cannot.
  constexpr float out_of_reach = 0.18F;
  // Low enough that a parry can displace the best of blows.
  constexpr float least = strength::duty;
  const float reach = arms.reach;
  const float range = range_to(m, foe.position);
  if (reach <= 0 || range > reach + margin || m.age(foe) > stale_seconds || is_down(m, foe))
    return 0;
  const float closeness =
      arms.is_ranged ? ramp(range, reach, 0) : ramp(range, reach + margin, reach);

  return least + (range > reach ? -out_of_reach : 0) +

         (arms.is_ranged && has_tag(foe, tag::ranged) ? for_an_archer : 0) +
         for_closeness * closeness + for_wounds * (1 - health_of(foe)) +
         (target_of(foe) == m.self() ? for_attacking_him : 0) -
         (has_tag(foe, tag::fleeing) ? for_fleeing : 0);
}

void pick_target(Mind& m) {
  const Belief* best = nullptr;
  float most = 0;
  const auto arms = last_known<Armed>(m);
  const float margin = m[ready_within];
  for (const Belief& foe : m.beliefs(enemy)) {
    if (const float merit = merit_as_target(m, arms, margin, foe); merit > most) {
      most = merit;
      best = &foe;
    }
  }
  if (best != nullptr) m.propose(strike, {best->subject, best->position});
}

float weigh_strike(const Mind& m, const Aim& aim) {
  const Belief* foe = m.belief(enemy, aim.target);
  if (foe == nullptr || is_fleeing(m)) return 0;
  const float merit = merit_as_target(m, last_known<Armed>(m), m[ready_within], *foe);
  return merit > 0 && m.ask(line_of_sight, m.position(), foe->position) ? merit : 0;
}

void see_blow_coming(Mind& m) {
  const Belief& blow = *m.latest(swing);
  if (!intends(m, weapon, ward_off)) m.react(ward_off, {blow.subject, blow.position});
}

float weigh_parry(const Mind& m, const Aim& aim) {
  const bool can = m.belief(swing, aim.target) != nullptr && !shoots(m) && !is_fleeing(m);
  return can ? strength::reflex : 0;
}

}  // namespace

void add_weapon_play(Set& set) {
  set.tunables(ready_within);
  set.motive(strike, attack, weigh_strike);
  set.motive(ward_off, parry, weigh_parry);
  set.scout("pick_target",
            when(enemy).urgency(urgency::pressing - urgency::notch).every(0.25F).leads_to(strike),
            pick_target);
  set.scout("watch_for_an_opening",
            when(melee).urgency(urgency::prompt).every(every_tick).leads_to(strike), pick_target);
  set.scout("riposte", when(ended(parry)).urgency(urgency::pressing + urgency::notch), pick_target);
  // Again and again, because he may be in the middle of a blow of his own at first.
  set.scout("see_blow_coming",
            when(swing).urgency(urgency::reflex).every(every_tick).leads_to(ward_off),
            see_blow_coming);
  set.scout("lose_target", when(failed(attack)).urgency(urgency::pressing).each(), [](Mind& m) {
    m.forget(enemy, m.subject());
    pick_target(m);
  });
}

}  // namespace cr::stock::fighting
