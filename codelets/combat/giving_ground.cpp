#include <array>

#include "codelets/combat/parts.hpp"

/// Backing away when two are on him. Stepping back is quick to think of; looking where it leads
/// takes attention that he may not have.
namespace cr::stock::fighting {
namespace {

constexpr Tunable escape_room{
    "escape_room", 2.5F, "distance that must be clear to one side for a spot to be no dead end"};

constexpr Motive give_ground{"give_ground", band::survival, category::survival};
constexpr Kind look_behind{"look_behind"};
/// There is no way on from `position`.
constexpr Fact dead_end{"dead_end", {.memory = 3, .tolerance = forever}};

constexpr std::uint32_t ways = 8;
/// So low that a man who is hard pressed seldom gets to it.
constexpr int look_behind_urgency = 12;
constexpr float back_step = 1.2F;

Vec3 way_of(const Mind& m, std::uint32_t way) {
  return turned(any_heading(m.up()), m.up(), static_cast<float>(way) / ways);
}

Vec3 away_from_attackers(const Mind& m) {
  Vec3 away;
  for (const Belief& foe : m.beliefs(enemy)) {
    if (target_of(foe) == m.self()) away = away - heading_to(m, foe.position);
  }
  return unit(away);
}

bool leads_to_dead_end(const Mind& m, Vec3 direction) {
  constexpr float same_way = 0.8F;
  for (const Belief& trap : m.beliefs(dead_end)) {
    if (dot(heading_to(m, trap.position), direction) > same_way) return true;
  }
  return false;
}

void step_back(Mind& m) {
  constexpr float most_toward_them = 0.3F;
  constexpr float well_away = 0.5F;
  const Vec3 away = away_from_attackers(m);
  std::optional<Vec3> best;
  float most = -most_toward_them;
  for (std::uint32_t way = 0; way < ways; ++way) {
    const Vec3 direction = way_of(m, way);
    const float merit = dot(direction, away);
    if (merit < -most_toward_them || leads_to_dead_end(m, direction)) continue;
    if (merit > well_away) m.post(look_behind, look_behind_urgency, Payload::of(way));
    if (const Vec3 spot = m.position() + direction * back_step;
        merit > most && m.ask(clear_walk, m.position(), spot)) {
      most = merit;
      best = spot;
    }
  }
  if (best) m.propose(give_ground, {.position = *best});
}

void check_for_dead_end(Mind& m) {
  constexpr std::array ranges{1.5F, 3.0F, 4.5F, 6.0F};
  const auto way = m.payload().as<std::uint32_t>();
  const Vec3 direction = way_of(m, way);
  const Vec3 across = cross(direction, m.up()) * m[escape_room];
  std::optional<Vec3> end;
  for (const float range : ranges) {
    const Vec3 spot = m.position() + direction * range;
    if (m.ask(clear_walk, m.position(), spot)) {
      end = spot;
      continue;
    }
    if (end && !m.ask(clear_walk, *end, *end + across) && !m.ask(clear_walk, *end, *end - across)) {
      m.believe(dead_end, {.subject = {way + 1}, .position = *end});
    }
    return;
  }
}

float weigh_giving_ground(const Mind& m, const Aim& aim) {
  const bool applies = is_beset(m) && !leads_to_dead_end(m, heading_to(m, aim.position));
  return applies ? (strength::survival - 0.05F) * (1 - lost_to_fear * fear_of(m)) : 0;
}

}  // namespace

bool is_beset(const Mind& m) {
  constexpr float beside_him = 3;
  int attackers = 0;
  for (const Belief& other : m.beliefs()) {
    const bool is_near = range_to(m, other.position) < beside_him;
    if (other.fact == ally && is_near) return false;
    attackers += other.fact == enemy && is_near && target_of(other) == m.self() &&
                         !has_tag(other, tag::ranged)
                     ? 1
                     : 0;
  }
  return attackers > 1;
}

void add_giving_ground(Set& set) {
  set.tunables(escape_room);
  set.declare(dead_end);
  set.motive(give_ground, move_to, weigh_giving_ground);
  set.scout("step_back", when(beset).urgency(urgency::prompt).every(0.25F).leads_to(give_ground),
            step_back);
  set.codelet(look_behind, check_for_dead_end);
}

}  // namespace cr::stock::fighting
