#include "codelets/toolkit.hpp"

namespace cr::stock {

// A candidate's claim is weak, so that a better placed one can still take it from him in the next
// moments. Once he has confirmed it, it is his until he falls, flees or is taken over.
void add_succession(Set& set, const Fact& cue) {
  constexpr float last_resort = 1e-6F;
  constexpr float best_candidate = 0.9F;
  constexpr float confirmed = 1;
  constexpr float clearly_better = 1.1F;
  constexpr float seconds_to_confirm = 0.4F;
  const auto stand = [cue](Mind& m) {
    const Claim* standing = m.claim_on(leader);
    const Belief* goal = m.latest(cue);
    if (goal == nullptr) return m.fizzle();
    if (is_fleeing(m) || m.holds(taken_over)) {
      if (is_leader(m)) m.release(leader);
    } else if (m.belief(posted) != nullptr) {
      // He cannot go with the squad, so he leads it only while nobody else will.
      if (standing == nullptr || is_leader(m)) m.claim(leader, 0, last_resort);
    } else if (is_leader(m)) {
      if (standing->strength < confirmed && m.seconds_since(leader) > seconds_to_confirm)
        m.claim(leader, 0, confirmed);
    } else {
      const float fitness = best_candidate / (1 + range_to(m, goal->position));
      if (standing == nullptr || standing->strength * clearly_better < fitness)
        m.claim(leader, 0, fitness);
    }
  };
  set.declare(leader);
  set.scout("see_to_leadership", when(cue).urgency(urgency::low).every(1.5F), stand);
  set.scout("succeed_leader", when(ended(leader)).urgency(urgency::pressing - urgency::notch),
            stand);
}

}  // namespace cr::stock
