#include "codelets/toolkit/sides.hpp"

namespace cr::stock {
namespace {

constexpr Tunable leash{"leash", 8, "distance from his flag that a defender goes for an enemy"};
constexpr Tunable grab_range{"grab_range", 6,
                             "distance within which a flag matters more than a fight"};

constexpr Motive take_flag{"take_flag"};
constexpr Motive carry_flag{"carry_flag"};
constexpr Motive dash_home{"dash_home"};
constexpr Motive escort_flag{"escort_flag"};
constexpr Motive guard_flag{"guard_flag"};
constexpr Motive recover_flag{"recover_flag"};

const Belief* flag_of(const Mind& m, const Fact& fact, bool is_ours) {
  return nearest_that(m, fact,
                      [&](const Belief& seen) { return has_tag(seen, tag::friendly) == is_ours; });
}

bool is_carrying(const Mind& m) {
  return nearest_that(m, flag, [&](const Belief& seen) { return seen.object == m.self(); }) !=
         nullptr;
}

bool is_away(const Belief* banner) { return banner != nullptr && has_tag(*banner, tag::lost); }

/// Where he last saw it, while the scoreboard says that it is away.
const Belief* astray(const Mind& m, bool is_ours) {
  return is_away(flag_of(m, flag, is_ours)) ? flag_of(m, stray_flag, is_ours) : nullptr;
}

float keenness_for(const Mind& m, const Aim& aim, float from_afar) {
  if (is_out_of_reach(m, aim)) return 0;
  return range_to(m, aim.position) < m[grab_range] ? strength::survival : from_afar;
}

float weigh_taking(const Mind& m, const Aim& aim) {
  const Belief* stray = astray(m, false);
  const bool is_to_be_had =
      !is_away(flag_of(m, flag, false)) || (stray != nullptr && !stray->object);
  if (is_defender(m) || is_carrying(m)) return 0;
  return is_to_be_had ? keenness_for(m, aim, strength::teamwork) : strength::duty;
}

/// A defender who has lost sight of the thief heads him off at his own stand.
float weigh_recovery(const Mind& m, const Aim& aim) {
  const Belief* stray = astray(m, true);
  if (stray == nullptr)
    return is_defender(m) && is_away(flag_of(m, flag, true)) ? strength::fight : 0;
  // Whoever has it has to be fought for it.
  if (stray->object) return range_to(m, aim.position) > 2.5F ? strength::fight + 0.15F : 0;
  return keenness_for(m, aim, is_defender(m) ? strength::fight : 0);
}

void think_of_flags(Mind& m) {
  const Belief* our_flag = flag_of(m, flag, true);
  const Belief* their_flag = flag_of(m, flag, false);
  if (our_flag == nullptr || their_flag == nullptr) return;
  const Vec3 ours = our_flag->position;
  const Vec3 theirs = their_flag->position;
  if (is_carrying(m)) {
    m.propose(carry_flag, {.position = ours});
    if (const Belief* route = m.belief(bearing);
        route != nullptr && route->position == ours && m.holds(can_dash)) {
      m.propose(dash_home, {.position = m.position() + route->facing * value_of(m, can_dash, 0)},
                strength::reflex);
    }
    return;
  }
  if (is_away(our_flag))
    m.propose(recover_flag,
              {.position = astray(m, true) != nullptr ? astray(m, true)->position : theirs});
  if (is_defender(m))
    return m.propose(guard_flag, {.position = post_about(m, ours + unit(theirs - ours), 2)});
  const Belief* prize = astray(m, false);
  m.propose(prize != nullptr && prize->object ? escort_flag : take_flag,
            {.position = prize != nullptr ? prize->position : theirs});
}

/// An attacker stops only for an enemy who is upon him, and a defender stays by the flag.
float keep_to_the_game(const Mind& m, const Intention& option) {
  if (const Belief* foe = m.belief(enemy, option.aim.target);
      foe != nullptr && m.own_key(attacker)) {
    return range_to(m, foe->position) < 2.5F ? option.strength : 0;
  }
  const Belief* ours = option.aim.target && is_defender(m) ? flag_of(m, flag, true) : nullptr;
  const bool strays = ours != nullptr && !is_away(ours) &&
                      distance(option.aim.position, ours->position) > m[leash] &&
                      range_to(m, option.aim.position) > 2;
  return strays ? 0 : option.strength;
}

/// Walking backwards is slow.
float unless_carrying(const Mind& m, const Intention& option) {
  return is_carrying(m) ? 0 : option.strength;
}

}  // namespace

Set flags() {
  Set set{"flags"};
  set.tunables(leash, grab_range);
  add_sides(set, flag, is_carrying);
  set.notices(can_dash);
  set.motive(dash_home, dash, 0.3F);
  set.motive(take_flag, move_to, weigh_taking);
  set.motive(carry_flag, move_to,
             [](const Mind& m, const Aim&) { return is_carrying(m) ? 1.0F : 0; });
  set.motive(escort_flag, move_to, [](const Mind& m, const Aim&) {
    return astray(m, false) != nullptr && !is_defender(m) ? strength::teamwork : 0;
  });
  set.motive(guard_flag, move_to,
             [](const Mind& m, const Aim&) { return is_defender(m) ? strength::teamwork : 0; });
  set.motive(recover_flag, move_to, weigh_recovery);
  set.evaluate(move_to, keep_to_the_game);
  set.evaluate(attack, unless_carrying);
  set.evaluate(look_at, unless_carrying);
  set.scout("think_of_flags",
            when(flag).urgency(60).every(0.4F).leads_to(take_flag, carry_flag, escort_flag,
                                                        guard_flag, recover_flag),
            think_of_flags);
  set.scout("see_flag", when(stray_flag).urgency(65), think_of_flags);
  return set;
}

}  // namespace cr::stock
