#include "codelets/combat/parts.hpp"

/// Keeping out of reach, and running for it.
namespace cr::stock::fighting {
namespace {

constexpr Tunable breaking_point{"breaking_point", 0.6F,
                                 "fear (0-1) at which running matches fighting on", 0, 2};

constexpr Motive run_away{"run_away", band::reflex, category::survival};
constexpr Motive keep_distance{"keep_distance", band::survival, category::survival};

constexpr float seconds_of_panic = 2;

float weigh_running(const Mind& m, const Aim& /*aim*/) {
  constexpr float shortfall_heeded = 0.15F;
  constexpr float per_excess_fear = 2.5F;

  const bool is_running = intends(m, move, run_away);
  if (is_running && m.seconds_since(run_away) < seconds_of_panic) return band::reflex;

  const float excess = fear_of(m) - m[breaking_point];
  if (excess < -shortfall_heeded) return 0;
  // Once its back is turned, no fight tempts it until the fear has passed.
  return std::clamp(strength::fight + 0.1F + per_excess_fear * excess,
                    is_running ? strength::survival : 0, strength::reflex);
}

constexpr float stride_of_flight = 3;

std::optional<Vec3> way_to_run(const Mind& m, float stride) {
  const Belief* foe = threat_to(m);
  return way_out(m, foe != nullptr ? foe->position : last_known<Fear>(m).source, stride);
}

void think_of_running(Mind& m) {
  // There is no turning back at once, so it does not start for want of having thought of fighting.
  const Belief* foe = m.nearest(enemy);
  const float urge = weigh_running(m, {});
  if (urge <= 0 ||
      (foe != nullptr &&
       urge + m.leaning(run_away, {}) < appetite_for(m, *foe) + m.leaning(engage, {foe->subject})))
    return;
  if (const auto spot = way_to_run(m, stride_of_flight)) m.propose(run_away, {.position = *spot});
}

/// With no way left, it turns at bay.
void run_on(Mind& m) {
  for (const float stride : {stride_of_flight, 1.0F}) {
    if (const auto spot = way_to_run(m, stride)) return m.propose(run_away, {.position = *spot});
  }
  if (m.seconds_since(run_away) > seconds_of_panic ||
      range_to(m, m.intention(move)->aim.position) < 0.5F)
    m.finish(move, Outcome::failed);
}

float weigh_distance(const Mind& m, const Aim& aim) {
  constexpr float arrived = 0.3F;
  const Belief* foe = m.nearest(enemy);
  if (foe == nullptr || has_tag(*foe, tag::ranged | tag::fleeing) ||
      range_to(m, aim.position) < arrived)
    return 0;
  const float range = range_to(m, foe->position);
  return range < m[archer_room] && !is_cut_off(m, *foe) ? strength::survival : 0;
}

void mind_the_gap(Mind& m) {
  constexpr float stride = 2;
  const Belief& foe = *m.nearest(enemy);

  if (const auto spot = way_out(m, foe.position, stride))
    m.propose(keep_distance, {.position = *spot});
}

}  // namespace

void add_retreat(Set& set) {
  set.tunables(breaking_point, archer_room);
  set.motive(run_away, flee, weigh_running);
  set.motive(keep_distance, move_to, weigh_distance);
  set.scout(
      "think_of_running",
      when(shaken, fear).unless(run_away).urgency(urgency::prompt).every(0.4F).leads_to(run_away),
      think_of_running);
  set.scout("run_on", when(run_away).urgency(urgency::pressing).every(0.25F), run_on);
  set.scout("mind_the_gap",
            when(crowded, enemy).urgency(urgency::prompt).every(0.2F).leads_to(keep_distance),
            mind_the_gap);
}

}  // namespace cr::stock::fighting
