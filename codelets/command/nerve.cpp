#include "codelets/command/parts.hpp"

/// Too frightened to fight, and not yet frightened enough to run.
namespace cr::stock::commanding {
namespace {

constexpr Tunable cower_from{"cower_from", 0.42F, "fear (0-1) at which it cowers", 0, 2};
constexpr Tunable cower_until{"cower_until", 0.6F, "fear (0-1) beyond which it cannot keep still",
                              0, 2};

constexpr Motive cower{"cower", band::survival};

float weigh_cowering(const Mind& m, const Aim& /*aim*/) {
  constexpr float longest_cowering = 8;  // seconds
  const bool is_frozen = fear_of(m) >= m[cower_from] && fear_of(m) < m[cower_until];
  // Leave to get away is the one order that he is glad of.
  const bool has_better = is_forced_out(m) || is_exempt(m, Duty::lie_low) ||
                          is_ordered(m, Duty::fall_back) || m.holds(wound) || is_striking(m) ||
                          value_of(m, impasse, 0) > longest_cowering;
  return is_frozen && !has_better ? strength::survival : 0;
}

}  // namespace

void add_nerve(Set& set) {
  set.tunables(cower_from, cower_until);
  set.motive(cower, hide, weigh_cowering);
  set.veto(attack, "cowering", "it is too frightened",
           [](const Mind& m, const Option&) { return intends(m, move, cower); });
  set.scout(
      "lose_nerve",
      when(shaken, fear).urgency(urgency::prompt - urgency::notch).every(0.5F).leads_to(cower),
      [](Mind& m) {
        if (weigh_cowering(m, {}) > 0) m.propose(cower, {.position = m.position()});
      });
}

}  // namespace cr::stock::commanding
