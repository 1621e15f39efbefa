#include "codelets/combat/parts.hpp"

/// Keeping out of reach, and running for it.
namespace cr::stock::fighting {
namespace {

constexpr Tunable breaking_point{"breaking_point", 0.61F,
                                 "fear (0-1) at which running matches fighting on", 0, 2};

constexpr Motive run_away{"run_away"};
constexpr Motive keep_distance{"keep_distance"};

constexpr int ways_tried = 3;

/// The best of a few ways away from `threat`, counting the one that he is on. Null if all are shut.
std::optional<Vec3> way_out(Mind& m, Vec3 threat, float stride) {
  constexpr float turns_wider_each_try = 0.3F;
  constexpr float for_keeping_on = 0.3F;
  const Vec3 away = -heading_to(m, threat);
  const Vec3 onward = heading_of(m.body().velocity, m.up(), away);
  std::optional<Vec3> best;
  float most = -forever;
  for (int way = 0; way < ways_tried; ++way) {
    const Vec3 direction =
        way == 0 ? onward
                 : turned(away, m.up(),
                          (m.random() - 0.5F) * turns_wider_each_try * static_cast<float>(way));
    const float merit = dot(direction, away) + for_keeping_on * dot(direction, onward);
    const Vec3 spot = m.position() + direction * stride;
    if (merit > most && m.ask(clear_walk, m.position(), spot)) {
      most = merit;
      best = spot;
    }
  }
  return best;
}

float weigh_running(const Mind& m, const Aim& /*aim*/) {
  constexpr float shortfall_heeded = 0.15F;
  constexpr float per_excess_fear = 2.5F;
  const float excess = fear_of(m) - m[breaking_point];
  return excess < -shortfall_heeded
             ? 0
             : std::min(strength::reflex, strength::fight + 0.1F + per_excess_fear * excess);
}

void think_of_running(Mind& m) {
  constexpr float stride = 3;
  if (weigh_running(m, {}) <= 0) return;
  if (const auto spot = way_out(m, m.latest(fear)->position, stride))
    m.propose(run_away, {.position = *spot});
}

float weigh_distance(const Mind& m, const Aim& aim) {
  constexpr float arrived = 0.3F;
  const Belief* foe = m.nearest(enemy);
  if (foe == nullptr || has_tag(*foe, tag::ranged | tag::fleeing) ||
      range_to(m, aim.position) < arrived)
    return 0;
  const float range = range_to(m, foe->position);
  return range < m[archer_room] ? strength::survival : 0;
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
  set.scout("think_of_running",
            when(shaken, fear).urgency(urgency::prompt).every(0.4F).leads_to(run_away),
            think_of_running);
  set.scout("mind_the_gap",
            when(crowded, enemy).urgency(urgency::prompt).every(0.2F).leads_to(keep_distance),
            mind_the_gap);
}

}  // namespace cr::stock::fighting
