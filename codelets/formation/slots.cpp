#include "codelets/formation/march.hpp"

/// Who stands where. Each man claims a slot for himself, closes up when the one inside his falls
/// vacant, and trades with a comrade when that shortens their ways, which uncrosses them.
namespace cr::stock::ranks {
namespace {

constexpr float claim_to_change = 0.95F;

void claim_nearest_free(Mind& m) {
  constexpr float first_claim = 0.9F;
  std::uint32_t best = 0;
  float least = forever;
  sample_keys(m, [&](std::uint32_t key) {
    const float range =
        m.claim_on(slot, key) == nullptr ? range_to(m, ideal_place(m, key)) : forever;
    if (range < least) {
      least = range;
      best = key;
    }
  });
  if (best != 0) m.claim(slot, best, first_claim / (1 + least));
}

void trade_to_uncross(Mind& m, std::uint32_t own) {
  constexpr float saving_at_a_halt = 0.1F;
  const Vec3 mine = ideal_place(m, own);
  const float gap = m[spacing];
  if (range_to(m, mine) < 0.5F * gap) return;
  std::uint32_t best = 0;
  // On the march the others are no longer where they last said, so it takes more to be sure.
  float most = gap * gap * (m[march].halted ? saving_at_a_halt : 1);
  sample_keys(m, [&](std::uint32_t key) {
    const Claim* other = m.claim_on(slot, key);
    if (other == nullptr || key == own) return;
    // The drop in the sum of their squared distances.
    const float saving = 2 * dot(m.position() - other->position, ideal_place(m, key) - mine);
    if (saving > most) {
      most = saving;
      best = key;
    }
  });
  // Across a wall, or to a slot that is in one, the straight distances mean nothing.
  if (best == 0 || !m.ask(clear_walk, m.position(), m.claim_on(slot, best)->position)) return;
  if (!m[march].halted || (has_room(m, own) && has_room(m, best)))
    m.trade(slot, best, claim_to_change);
}

void settle_slot(Mind& m) {
  const std::optional<std::uint32_t> own = m.own_key(slot);
  if (is_leader(m)) {
    // Not at once, since a better placed man may yet take the lead from him.
    constexpr float seconds_in_doubt = 0.16F;
    if (own && m.seconds_since(leader) > seconds_in_doubt) m.release(slot);
    return;
  }
  if (m.holds(objective)) call_for_leader(m);
  if (m[march].heading == Vec3{} || !has_ranks_to_keep(m)) return;
  if (!own) return claim_nearest_free(m);

  const Formation form = shape_of(m);
  const std::uint32_t step = form == Formation::line ? 2 : 1;
  const bool closes_up = form == Formation::line || form == Formation::column;
  if (closes_up && *own > step && m.claim_on(slot, *own - step) == nullptr) {
    m.claim(slot, *own - step, claim_to_change);
  } else if (!closes_up && *own >= m.squad_size()) {
    claim_nearest_free(m);
  } else {
    // Renewing the claim tells the others where he is.
    m.claim(slot, *own, 1);
    trade_to_uncross(m, *own);
  }
}

}  // namespace

void add_slots(Set& set) {
  set.scout("settle_slot",
            when(objective).unless(detached).urgency(urgency::background).every(0.4F).dozes(),
            settle_slot);
  set.scout("fall_in_behind", when(led).unless(objective).urgency(urgency::idle).every(0.4F),
            settle_slot);
  set.scout("check_new_slot", when(slot).urgency(urgency::low), settle_slot);
  set.scout("fall_in", when(failed(leader)).urgency(urgency::prompt - urgency::notch), settle_slot);
  set.scout("leave_the_ranks",
            when(leader, slot).urgency(urgency::prompt - urgency::notch).every(0.1F), settle_slot);
  set.scout(
      "close_ranks",
      when(ended(slot)).unless(detached).urgency(urgency::prompt + urgency::notch).every(0.1F),
      settle_slot);
}

}  // namespace cr::stock::ranks
