#include "codelets/arms/parts.hpp"

/// Going for a pack when he needs it and can spare the time.
namespace cr::stock::arming {
namespace {

constexpr Tunable fetch_range{"fetch_range", 14, "distance that it goes for a pack; 0, none"};

constexpr Motive fetch{"fetch", band::reflex, category::survival};

/// 0-1.
float need_for(const Mind& m, Supply supply) {
  constexpr float healthy = 0.8F;
  constexpr float badly_hurt = 0.3F;
  constexpr float need_for_buff = 0.8F;
  constexpr float enough_ammunition = 0.5F;
  if (supply == Supply::health) return ramp(m.body().health, healthy, badly_hurt);
  if (supply == Supply::buff) return m.holds(buffed) ? 0 : need_for_buff;
  float least = 1;
  for (const Belief& arm : m.beliefs(carried)) least = std::min(least, as<Weapon>(arm).ammunition);
  return ramp(least, enough_ammunition, 0);
}

float weigh_fetching(const Mind& m, const Aim& aim) {
  constexpr float at_hand = 2;
  constexpr float for_full_need = 0.5F;
  constexpr float worthless_at_ranges = 1.5F;
  const auto seen = read<PackSeen>(m, {aim.variant});
  const float range = range_to(m, aim.position);
  const float need = seen ? need_for(m, seen->supply) : 0;
  if (need <= 0 || range >= m[fetch_range] || is_out_of_reach(m, aim)) return 0;
  // He does not turn his back on a man who is upon him, nor race one who is nearer.
  const Belief* foe = nearest_that(m, enemy, is_fighter);
  if (foe != nullptr && range > at_hand &&
      (range_to(m, foe->position) < close_quarters ||
       distance(foe->position, aim.position) < range))
    return 0;
  return strength::teamwork +
         for_full_need * need * ramp(range, worthless_at_ranges * m[fetch_range], at_hand);
}

void think_of_packs(Mind& m) {
  constexpr float cannot_miss_within = 4;
  const Belief* gone = nearest_that(m, pack, [&](const Belief& seen) {
    return range_to(m, seen.position) < cannot_miss_within && m.age(seen) > seconds_fresh;
  });
  if (gone != nullptr) m.forget(pack, gone->subject);
  for (const Supply supply : {Supply::health, Supply::ammunition, Supply::buff}) {
    const Belief* seen = nearest_pack(m, supply);
    const Aim aim =
        seen == nullptr ? Aim{} : Aim{.position = seen->position, .variant = seen->subject.id};
    if (seen != nullptr && weigh_fetching(m, aim) > 0) m.propose(fetch, aim);
  }
}

}  // namespace

void add_supplies(Set& set) {
  set.tunables(fetch_range);
  set.notices(buffed);
  set.motive(fetch, move_to, weigh_fetching);
  set.scout("think_of_packs", when(pack).urgency(urgency::routine).every(0.5F).leads_to(fetch),
            think_of_packs);
}

}  // namespace cr::stock::arming
