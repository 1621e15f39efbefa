#include "codelets/arms/parts.hpp"

/// The shield, the aimed power, and healing.
namespace cr::stock::arming {
namespace {

constexpr Tunable shield_reserve{
    "shield_reserve", 0.35F,
    "shield energy (0-1) that it keeps for powers; above 1, the shield is never raised", 0, 2};
constexpr Tunable cast_within{"cast_within", 0.8F,
                              "share of a power's range within which it casts; 0, never", 0, 1};
constexpr Tunable heal_below{
    "heal_below", 0.7F, "health (0-1) of a comrade under which it heals that comrade; 0, never", 0,
    1};
constexpr Tunable heal_errand{"heal_errand", 8, "distance that it goes to do so"};

constexpr Motive block{"block", band::reflex};
constexpr Motive use_power{"use_power", band::fight, category::attack};
constexpr Motive mend{"mend", band::fight, category::support};
constexpr Motive go_to_mend{"go_to_mend", band::fight, category::support};

float weigh_blocking(const Mind& m, const Aim& /*aim*/) {
  const auto shot = read<Incoming>(m);
  if (!shot || m[shield_reserve] > 1) return 0;
  return last_known<ShieldEnergy>(m).left > (shot->is_power ? 0 : m[shield_reserve])
             ? strength::reflex
             : 0;
}

void think_of_blocking(Mind& m) {
  constexpr float chance_at_no_skill = 0.2F;
  constexpr float chance_from_skill = 0.8F;
  if (m.random() < chance_at_no_skill + chance_from_skill * skill_of(m))
    m.react(block, {.position = m.latest(incoming)->position});
}

float weigh_casting(const Mind& m, const Aim& aim) {
  const Belief* foe = m.belief(enemy, aim.target);
  const bool has_a_shot =
      foe != nullptr && m.age(*foe) < seconds_fresh && !is_down(m, *foe) &&
      range_to(m, foe->position) < m[cast_within] * last_known<CanCast>(m).range &&
      !is_ally_in_the_way(m, foe->position) && m.ask(line_of_sight, m.position(), foe->position);
  return has_a_shot ? strength::fight : 0;
}

/// It is too dear to spend on a minion.
void think_of_casting(Mind& m) {
  const Belief* foe =
      nearest_that(m, enemy, [](const Belief& seen) { return !has_tag(seen, tag::minion); });
  if (foe != nullptr && weigh_casting(m, {foe->subject}) > 0)
    m.propose(use_power, {foe->subject, foe->position});
}

/// Whether he could heal that comrade from `within` of him.
bool is_patient(const Mind& m, const Belief* comrade, float within) {
  return comrade != nullptr && m.holds(can_heal) && is_fighter(*comrade) &&
         health_of(*comrade) < m[heal_below] && range_to(m, comrade->position) < within;
}

float weigh_errand(const Mind& m, const Aim& aim) {
  constexpr float well_within = 0.7F;
  constexpr float for_the_dying = 0.25F;
  const Belief* comrade = m.belief(ally, aim.target);
  if (!is_patient(m, comrade, m[heal_errand]) ||
      is_patient(m, comrade, well_within * last_known<CanHeal>(m).range))
    return 0;
  const Belief* foe = m.nearest(enemy);
  const bool is_engaged = foe != nullptr && range_to(m, foe->position) < close_quarters;
  return is_engaged ? 0 : strength::fight + for_the_dying * (1 - health_of(*comrade));
}

void look_for_patient(Mind& m) {
  const Belief* found = nearest_that(
      m, ally, [&](const Belief& comrade) { return is_patient(m, &comrade, m[heal_errand]); });
  if (found == nullptr) return;
  const Aim aim{found->subject, found->position};
  m.propose(is_patient(m, found, last_known<CanHeal>(m).range) ? mend : go_to_mend, aim);
}

}  // namespace

void add_abilities(Set& set) {
  set.tunables(shield_reserve, cast_within, heal_below, heal_errand);
  set.motive(block, raise_shield, weigh_blocking);
  set.motive(use_power, cast, weigh_casting);
  set.motive(mend, heal, [](const Mind& m, const Aim& aim) {
    return is_patient(m, m.belief(ally, aim.target), last_known<CanHeal>(m).range)
               ? strength::fight + 0.1F
               : 0;
  });
  set.motive(go_to_mend, move_to, weigh_errand);
  set.scout("think_of_blocking",
            when(incoming, shield_energy).urgency(urgency::reflex).leads_to(block),
            think_of_blocking);
  set.scout("think_of_casting",
            when(can_cast, enemy)
                .urgency(urgency::normal + urgency::notch)
                .every(0.4F)
                .leads_to(use_power),
            think_of_casting);
  set.scout("look_for_patient",
            when(can_heal, ally)
                .urgency(urgency::normal - urgency::notch)
                .every(0.5F)
                .leads_to(mend, go_to_mend),
            look_for_patient);
}

}  // namespace cr::stock::arming
