#include "codelets/judgement/parts.hpp"

/// An archer who is the faster runs until he has room for a shot, turns, shoots, and runs again.
namespace cr::stock::judging {
namespace {

constexpr Tunable kite_from{"kite_from", 4.5F,
                            "distance of a slower swordsman at which it runs; 0, never"};
constexpr Tunable kite_gap{"kite_gap", 3, "distance that it then gains before it turns"};

constexpr Tunable shot_seconds{"shot_seconds", 1.5F,
                               "seconds that it allows for turning and one shot"};

constexpr Motive kite{"kite", band::reflex, category::survival};
constexpr Motive stand_to_shoot{"stand_to_shoot", band::survival};

/// The fastest that he has seen one swordsman go, and how his own running stands.
struct Pace {
  Entity of;
  float fastest = 0;
  bool was_running = false;
  float turned_at = -forever;
};
BOOST_DESCRIBE_STRUCT(Pace, (), (of, fastest, was_running, turned_at))
constexpr State<Pace> pace{"pace"};

const Belief* swordsman(const Mind& m) {
  return nearest_that(m, enemy, [](const Belief& foe) {
    return !is_building(foe) && !has_tag(foe, tag::ranged | tag::fleeing);
  });
}

/// With his back turned he sees nothing, so he reckons how far the other can have come.
float gap_to(const Mind& m, const Belief& foe) {
  return range_to(m, foe.position) - m[pace].fastest * m.age(foe);
}

bool is_taking_shot(const Mind& m) { return m.now() - m[pace].turned_at < m[shot_seconds]; }

float weigh_kiting(const Mind& m, const Aim& /*aim*/) {
  constexpr float slow_enough = 0.8F;
  constexpr float room_while_shooting = 0.5F;
  constexpr float seconds_until_lost = 5;
  constexpr float danger_from_minion = 0.55F;
  constexpr float danger_from_fighter = 0.1F;
  const Belief* foe = swordsman(m);
  const float theirs = m[pace].fastest;
  if (foe == nullptr || !shoots(m) || (has_tag(*foe, tag::minion) && is_withdrawing(m)) ||
      (target_of(*foe) && target_of(*foe) != m.self()) || theirs == 0 ||
      theirs > slow_enough * m.body().speed)
    return 0;
  const float room = is_taking_shot(m) ? room_while_shooting : 1;
  const float wanted =
      m[kite_from] * room + (intends(m, move, kite) && m[kite_from] > 0 ? m[kite_gap] : 0);
  // Far ahead in strength, he has no need to run.
  return gap_to(m, *foe) < wanted && m[kite_from] > 0 && m.age(*foe) < seconds_until_lost &&
                 danger_of(m) >
                     (has_tag(*foe, tag::minion) ? danger_from_minion : danger_from_fighter)
             ? 1
             : 0;
}

void mind_the_swordsman(Mind& m) {
  constexpr float stride = 3;
  const Belief* seen = swordsman(m);
  if (seen == nullptr || !shoots(m)) return;
  const Belief foe = *seen;
  Pace& known = m[pace];
  if (known.of != foe.subject) known = {foe.subject};
  // One who is marching, or busy with someone else, is not showing how fast it can go.
  constexpr float straight_at_it = -0.8F;
  const bool is_after_it = dot(unit(foe.velocity), heading_to(m, foe.position)) < straight_at_it &&
                           (!target_of(foe) || target_of(foe) == m.self());
  if (is_after_it || known.fastest > 0)
    known.fastest = std::max(known.fastest, length(foe.velocity));
  if (weigh_kiting(m, {}) > 0) {
    known.was_running = true;
    if (const auto spot = way_out(m, foe.position, stride)) m.propose(kite, {.position = *spot});
  } else if (std::exchange(known.was_running, false)) {
    known.turned_at = m.now();
    m.react(stand_to_shoot, {.position = m.position()});
  }
}

}  // namespace

void add_kiting(Set& set) {
  set.tunables(kite_from, kite_gap, shot_seconds);
  set.state(pace);
  add_shooting(set);
  set.motive(kite, move_to, weigh_kiting);
  set.motive(stand_to_shoot, move_to,
             [](const Mind& m, const Aim&) { return is_taking_shot(m) ? strength::survival : 0; });
  for (const Action& action : {attack, look_at}) {
    set.veto(action, "kiting", "it is running to gain room for a shot",
             [](const Mind& m, const Option&) {
               return intends(m, move, kite) && !m.world_has(backs_at_full_speed);
             });
  }
  set.scout("mind_the_swordsman",
            when(enemy, shooting)
                .urgency(urgency::prompt - urgency::notch)
                .every(0.2F)
                .leads_to(kite, stand_to_shoot),
            mind_the_swordsman);
}

}  // namespace cr::stock::judging
