#include "codelets/toolkit/sides.hpp"

namespace cr::stock {
namespace {

constexpr Tunable leash{"leash", 8, "distance from its flag that a defender goes for an enemy"};
constexpr Tunable grab_range{"grab_range", 6,
                             "distance within which a flag matters more than a fight"};

constexpr Tunable patience{
    "patience", 30, "seconds without a capture after which half the defenders join the attack"};

/// A note that the squad has just brought a flag home.
constexpr Fact scored{"scored", {.memory = forever}};

constexpr Motive take_flag{"take_flag", band::survival, category::attack};
constexpr Motive carry_flag{"carry_flag", band::reflex};
constexpr Motive dash_home{"dash_home", band::reflex};
constexpr Motive escort_flag{"escort_flag", band::fight, category::support};
constexpr Motive guard_flag{"guard_flag", band::fight, category::defence};
constexpr Motive recover_flag{"recover_flag", band::survival, category::defence};

template <class View>
std::optional<View> flag_of(const Mind& m, bool is_ours) {
  return as<View>(nearest_that(
      m, View::fact, [&](const Belief& seen) { return as<View>(seen).is_ours == is_ours; }));
}

bool is_carrying(const Mind& m) {
  return nearest_that(m, flag, [&](const Belief& seen) {
           return as<Flag>(seen).carrier == m.self();
         }) != nullptr;
}

float caution_in_the_game(const Mind& m) {
  const Belief* last = m.note(scored);
  if (is_carrying(m)) return 0;
  return (last != nullptr ? m.age(*last) : m.now()) > m[patience] ? 0.5F : 1;
}

bool is_away(const std::optional<Flag>& banner) { return banner && banner->is_away; }

/// Where he last saw it, while the scoreboard says that it is away.
std::optional<StrayFlag> astray(const Mind& m, bool is_ours) {
  return is_away(flag_of<Flag>(m, is_ours)) ? flag_of<StrayFlag>(m, is_ours) : std::nullopt;
}

float keenness_for(const Mind& m, const Aim& aim, float from_afar) {
  if (is_out_of_reach(m, aim)) return 0;
  return range_to(m, aim.position) < m[grab_range] ? strength::survival : from_afar;
}

float weigh_taking(const Mind& m, const Aim& aim) {
  const auto stray = astray(m, false);
  const bool is_to_be_had = !is_away(flag_of<Flag>(m, false)) || (stray && !stray->carrier);
  if (is_defender(m) || is_carrying(m)) return 0;
  return is_to_be_had ? keenness_for(m, aim, strength::teamwork) : strength::duty;
}

/// A defender who has lost sight of the thief heads him off at his own stand.
float weigh_recovery(const Mind& m, const Aim& aim) {
  const auto stray = astray(m, true);
  if (!stray) return is_defender(m) && is_away(flag_of<Flag>(m, true)) ? strength::fight : 0;
  // Whoever has it has to be fought for it.
  if (stray->carrier)
    return range_to(m, aim.position) > close_quarters ? strength::fight + 0.15F : 0;
  return keenness_for(m, aim, is_defender(m) ? strength::fight : 0);
}

void think_of_flags(Mind& m) {
  constexpr float guard_radius = 2;
  const auto our_flag = flag_of<Flag>(m, true);
  const auto their_flag = flag_of<Flag>(m, false);
  if (!our_flag || !their_flag) return;
  const Vec3 ours = our_flag->stand;
  const Vec3 theirs = their_flag->stand;
  if (is_carrying(m)) {
    m.propose(carry_flag, {.position = ours});
    if (range_to(m, ours) < close_quarters) m.pin(scored, {}, 1);
    if (const auto route = read<RouteBearing>(m, {});
        route && route->goal == ours && m.holds(can_dash)) {
      m.propose(dash_home,
                {.position = m.position() + route->direction * last_known<CanDash>(m).range},
                strength::reflex);
    }
    return;
  }
  if (is_away(our_flag))
    m.propose(recover_flag, {.position = astray(m, true) ? astray(m, true)->position : theirs});
  if (is_defender(m))
    return m.propose(guard_flag,
                     {.position = post_about(m, ours + unit(theirs - ours), guard_radius)});
  const auto prize = astray(m, false);
  m.propose(prize && prize->carrier ? escort_flag : take_flag,
            {.position = prize ? prize->position : theirs});
}

/// An attacker stops only for an enemy who is upon him, and a defender stays by the flag.
bool leaves_the_game(const Mind& m, const Option& option) {
  constexpr float at_hand = 2;
  if (const Belief* foe = m.belief(enemy, option.aim.target);
      foe != nullptr && m.own_key(attacker)) {
    return range_to(m, foe->position) >= close_quarters;
  }
  const auto ours = option.aim.target && is_defender(m) ? flag_of<Flag>(m, true) : std::nullopt;
  return ours && !is_away(ours) && distance(option.aim.position, ours->stand) > m[leash] &&
         range_to(m, option.aim.position) > at_hand;
}

}  // namespace

Set flags() {
  constexpr float seconds_to_dash = 0.3F;
  Set set{"flags"};
  set.tunables(leash, grab_range, patience);
  set.declare(scored);
  add_sides(set, flag, caution_in_the_game);
  set.notices(can_dash);
  set.motive(dash_home, dash, seconds_to_dash);
  set.motive(take_flag, move_to, weigh_taking);
  set.motive(carry_flag, move_to,
             [](const Mind& m, const Aim&) { return is_carrying(m) ? 1.0F : 0; });
  set.motive(escort_flag, move_to, [](const Mind& m, const Aim&) {
    return astray(m, false) && !is_defender(m) ? strength::teamwork : 0;
  });
  set.motive(guard_flag, move_to,
             [](const Mind& m, const Aim&) { return is_defender(m) ? strength::teamwork : 0; });
  set.motive(recover_flag, move_to, weigh_recovery);
  set.veto(move_to, "keep_to_the_game", "it would leave its flag, or its run for theirs",
           leaves_the_game);
  for (const Action& action : {attack, look_at}) {
    set.veto(action, "carrying", "turning would slow its run with the flag",
             [](const Mind& m, const Option&) { return is_carrying(m); });
  }
  set.scout("think_of_flags",
            when(flag)
                .urgency(urgency::prompt - urgency::notch)
                .every(0.4F)
                .leads_to(take_flag, carry_flag, escort_flag, guard_flag, recover_flag),
            think_of_flags);
  set.scout("see_flag", when(stray_flag).urgency(urgency::prompt), think_of_flags);
  return set;
}

}  // namespace cr::stock
