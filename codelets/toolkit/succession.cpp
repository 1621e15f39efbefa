#include "codelets/toolkit.hpp"

namespace cr::stock {
namespace {

/// What the squad is about, from what says most to what says least.
const Belief* business_of(const Mind& m) {
  for (const Word fact : std::array<Word, 6>{objective, order, sighting, enemy, noise, wound}) {
    if (const Belief* found = m.latest(fact)) return found;
  }
  return nullptr;
}

// A candidate's claim is weak, so that a better placed one can still take it in the next moments.
// Once confirmed, it lasts until the leader falls, flees or is taken over.
void stand_for_leader(Mind& m) {
  constexpr float last_resort = 1e-6F;
  constexpr float best_candidate = 0.9F;
  constexpr float confirmed = 1;
  constexpr float clearly_better = 1.1F;
  constexpr float seconds_to_confirm = 0.4F;

  const Claim* standing = m.claim_on(leader);
  const Belief* goal = business_of(m);
  if (goal == nullptr) return m.fizzle();
  if (is_fleeing(m) || m.holds(taken_over)) {
    if (is_leader(m)) m.release(leader);
  } else if (m.belief(posted) != nullptr || is_stranded(m)) {
    // It cannot go with the squad, so it leads only while nobody else will.
    if (standing == nullptr || is_leader(m)) m.claim(leader, 0, last_resort);
  } else if (is_leader(m)) {
    if (standing->strength < confirmed && m.seconds_since(leader) > seconds_to_confirm)
      m.claim(leader, 0, confirmed);
  } else {
    const float fitness = best_candidate / (1 + range_to(m, goal->position));
    if (standing == nullptr || standing->strength * clearly_better < fitness)
      m.claim(leader, 0, fitness);
  }
}

}  // namespace

void add_succession(Set& set) {
  set.declare(leader);
  set.scout("see_to_leadership", when().urgency(urgency::low).every(1.5F).dozes().shared(),
            stand_for_leader);
  set.scout("succeed_leader",
            when(ended(leader)).urgency(urgency::pressing - urgency::notch).shared(),
            stand_for_leader);
}

void call_for_leader(Mind& m) {
  if (m.claim_on(leader) == nullptr) stand_for_leader(m);
}

}  // namespace cr::stock
