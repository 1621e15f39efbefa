#include "codelets/arms/parts.hpp"

/// Going for a pack when he needs it and can spare the time.
namespace cr::stock::arming {
namespace {

constexpr Tunable fetch_range{"fetch_range", 14, "distance that he goes for a pack; 0, none"};

constexpr Motive fetch{"fetch"};

/// 0-1.
float need_for(const Mind& m, Supply supply) {
  if (supply == Supply::health) return ramp(m.body().health, 0.8F, 0.3F);
  if (supply == Supply::buff) return m.holds(buffed) ? 0 : 0.8F;
  float least = 1;
  for (const Belief& arm : m.beliefs(carried)) least = std::min(least, arm.value);
  return ramp(least, 0.5F, 0);
}

float weigh_fetching(const Mind& m, const Aim& aim) {
  const Belief* seen = m.belief(pack, {aim.variant});
  const float range = range_to(m, aim.position);
  const float need = seen == nullptr ? 0 : need_for(m, static_cast<Supply>(seen->tags));
  if (need <= 0 || range >= m[fetch_range] || is_out_of_reach(m, aim)) return 0;
  // He does not turn his back on a man who is upon him, nor race one who is nearer.
  const Belief* foe = nearest_that(m, enemy, is_fighter);
  if (foe != nullptr && range > 2 &&
      (range_to(m, foe->position) < 2.5F || distance(foe->position, aim.position) < range))
    return 0;
  return strength::teamwork + 0.5F * need * ramp(range, 1.5F * m[fetch_range], 2);
}

void think_of_packs(Mind& m) {
  const Belief* gone = nearest_that(m, pack, [&](const Belief& seen) {
    return range_to(m, seen.position) < 4 && m.age(seen) > 0.3F;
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
  set.scout("think_of_packs", when(pack).urgency(35).every(0.5F).leads_to(fetch), think_of_packs);
}

}  // namespace cr::stock::arming
