#include "codelets/command/parts.hpp"

/// Carrying out an order in a fight, and holding back without one. The cover set, if there is one,
/// finds better ground for each posture than the plain moves here.
namespace cr::stock::commanding {
namespace {

constexpr Tunable point_blank{"point_blank", 4, "distance at which a charger who shoots stops"};
constexpr Tunable last_stand{"last_stand", 6,
                             "distance of an enemy at which an agent stops falling back"};

constexpr Tunable break_off_seconds{
    "break_off_seconds", 6, "seconds that it runs, told to fall back, before a wound will turn it"};

constexpr Motive charge{"charge", band::fight, category::attack};
constexpr Motive stand_fast{"stand_fast", band::duty};
constexpr Motive back_off{"back_off", band::duty};

/// Enough to beat the ranks once an order has loosened them, and to lose to any cover.
constexpr float for_want_of_cover = 0.36F;
constexpr float at_sword_point = 2.2F;

struct Sortie {
  Vec3 squad_stood;  ///< when he took the order to flank
  float last_flanked = -forever;
  float last_clear = -forever;  ///< of the enemy, when falling back
  Vec3 search_offset;           ///< from where the enemy was last seen
};
BOOST_DESCRIBE_STRUCT(Sortie, (), (squad_stood, last_flanked, last_clear, search_offset))
constexpr State<Sortie> sortie{"sortie"};

void take_posture(Mind& m, Posture how, Duty duty, Vec3 position = {}) {
  m.believe(detached);
  believe(m, Tactic{how, worth_of(duty), position});
}

/// A brute takes no order to stay back, and needs none to go forward.
bool is_let_loose(const Mind& m) {
  const auto ignores = [&](Duty duty) { return is_ordered(m, duty) && is_exempt(m, duty); };
  return !has_role(m) && !m.holds(posted) && (ignores(Duty::lie_low) || ignores(Duty::fall_back));
}

bool is_held_back(const Mind& m) {
  return is_bound_by(m, Duty::lie_low) || is_bound_by(m, Duty::fall_back);
}

/// Told to fall back, he runs however near the enemy is, until he has got clear or is run down.
bool is_breaking_off(const Mind& m) {
  if (!is_bound_by(m, Duty::fall_back)) return false;
  const float since_told = m.age(*m.belief(order_to(Duty::fall_back)));
  const bool has_got_clear = m.now() - m[sortie].last_clear < since_told;
  return !has_got_clear && (since_told < m[break_off_seconds] || !m.holds(wound));
}

bool must_fight(const Mind& m) { return is_forced_out(m) && !is_breaking_off(m); }

/// Where nobody is to be seen any more, he casts about.
void go_for_him(Mind& m) {
  constexpr float seconds_until_lost = 1.5F;
  constexpr float arrived = 1.5F;
  constexpr float widest_cast = 8.0F;
  const Belief* threat = threat_to(m);
  if (threat == nullptr) return m.fizzle();
  Vec3& offset = m[sortie].search_offset;
  Vec3 spot = threat->position;
  if (m.age(*threat) < seconds_until_lost) {
    offset = {};
  } else if (range_to(m, spot + offset) < arrived ||
             is_out_of_reach(m, {.position = spot + offset})) {
    const Vec3 cast =
        turned(any_heading(m.up()), m.up(), m.random()) * std::min(m.age(*threat), widest_cast);
    if (m.ask(clear_walk, spot + cast, spot + cast)) offset = cast;
  }
  spot = shoots(m) && has_enemy_within(m, m[point_blank]) ? m.position() : spot + offset;
  m.propose(charge, {.position = spot});
}

float weigh_charge(const Mind& m, const Aim& aim) {
  const bool may =
      m.own_key(role_for(Duty::charge)) || m.own_key(role_for(Duty::flank)) || is_let_loose(m);
  if (!may || threat_to(m) == nullptr || is_out_of_reach(m, aim)) return 0;
  // From there the combat set knows better where to stand.
  return !shoots(m) && has_enemy_within(m, at_sword_point) ? strength::duty
                                                           : worth_of(Duty::charge);
}

void press_on(Mind& m) {
  take_posture(m, Posture::press, Duty::charge);
  go_for_him(m);
}

void go_round(Mind& m) {
  constexpr float seconds_between_sorties = 3;
  Sortie& own = m[sortie];
  if (m.now() - own.last_flanked > seconds_between_sorties) own.squad_stood = muster(m).centre;
  own.last_flanked = m.now();
  take_posture(m, Posture::flank, Duty::flank, own.squad_stood);
  go_for_him(m);
}

void give_ground(Mind& m) {
  constexpr float well_clear = 1.5F;

  constexpr float stride = 3;
  const Belief* threat = threat_to(m);
  if (threat == nullptr || range_to(m, threat->position) > well_clear * m[last_stand])
    m[sortie].last_clear = m.now();
  if (threat != nullptr && (range_to(m, threat->position) > m[last_stand] || is_breaking_off(m))) {
    if (const auto spot = way_out(m, threat->position, stride))
      return m.propose(back_off, {.position = *spot}, for_want_of_cover);
  }
  if (!intends(m, move, back_off))
    m.propose(stand_fast, {.position = m.position()}, for_want_of_cover);
}

void stay_back(Mind& m, Duty duty, Posture how) {
  m.believe(detached);
  if (must_fight(m)) return m.forget(posture);
  take_posture(m, how, duty);
  if (duty == Duty::fall_back) return give_ground(m);
  if (duty == Duty::lie_low) m.propose(stand_fast, {.position = m.position()}, for_want_of_cover);
}

void heed(Mind& m, Duty duty, Posture how) {
  if (!is_ordered(m, duty)) return m.forget(order_to(duty));
  if (is_bound_by(m, duty)) {
    if (duty == Duty::lie_low) {
      m.rule_out(charge, "quota", "the charge quota has no place for it");
      m.rule_out(Motive{"flank"}, "quota", "the flank quota has no place for it");
    }
    return stay_back(m, duty, how);
  }
  if (!is_let_loose(m)) return;
  decline(m);
  press_on(m);
}

/// An order frees it from the ranks, and from any other routine.
float cap_routine(const Mind& m, const Option& option) {
  const bool has_band = option.band != option.strength;
  const bool is_routine = !option.aim.target &&
                          option.band <= (has_band ? band::teamwork : strength::teamwork) &&
                          option.motive != back_off && option.motive != walk_beat;
  return is_routine && (has_role(m) || is_held_back(m) || is_let_loose(m) || walks_a_beat(m))
             ? strength::idle
             : band::reflex;
}

bool must_hold_fire(const Mind& m) {
  const float near = is_ordered(m, Duty::fall_back) ? m[last_stand] : m[forced_out];
  return is_breaking_off(m) || (!has_enemy_within(m, near) && !m.holds(wound));
}

/// Under an order for everyone else, it goes for nobody and promises no help.
void add_restraints(Set& set, Duty duty, std::string_view rule, std::string_view reason) {
  set.veto(move_to, rule, reason, [duty](const Mind& m, const Option& option) {
    return option.aim.target && is_bound_by(m, duty) && !must_fight(m);
  });
  set.veto(attack, rule, reason, [duty](const Mind& m, const Option&) {
    return is_bound_by(m, duty) && must_hold_fire(m);
  });
  set.veto(say, rule, reason, [duty](const Mind& m, const Option& option) {
    return as<Say>(option.aim).fact == answer && is_bound_by(m, duty);
  });
}

}  // namespace

void add_duties(Set& set) {
  set.tunables(point_blank, last_stand, break_off_seconds);
  set.state(sortie);
  set.declare(wound);
  set.motive(charge, move_to, weigh_charge);
  set.motive(stand_fast, hide, 1.0F);
  set.motive(back_off, move_to, 1.0F);
  set.cap(move_to, "under_orders", cap_routine);
  add_restraints(set, Duty::lie_low, "quota",
                 "the charge quota has no place for it, so it is to lie low");
  add_restraints(set, Duty::fall_back, "beaten_at", "its squad is beaten, and is to fall back");
  set.veto(look_at, "breaking_off", "turning would slow its retreat",
           [](const Mind& m, const Option&) { return is_breaking_off(m); });

  const auto often = [](When when) {
    return std::move(when).urgency(urgency::normal + urgency::notch).every(0.4F);
  };
  set.scout("press_on", often(when(role_for(Duty::charge))).leads_to(charge), press_on);
  set.scout("go_round", often(when(role_for(Duty::flank))).leads_to(charge), go_round);
  set.scout("give_covering_fire", often(when(role_for(Duty::shoot))),
            [](Mind& m) { stay_back(m, Duty::shoot, Posture::shoot); });
  set.scout("heed_order_lie_low", often(when(order_to(Duty::lie_low))).leads_to(stand_fast),
            [](Mind& m) { heed(m, Duty::lie_low, Posture::lie_low); });
  set.scout("heed_order_fall_back", often(when(order_to(Duty::fall_back))).leads_to(back_off),
            [](Mind& m) { heed(m, Duty::fall_back, Posture::withdraw); });
}

}  // namespace cr::stock::commanding
