#include "codelets/combat/parts.hpp"

/// Backing away when two are on him. Stepping back is quick to think of; looking where it leads
/// takes attention that he may not have.
namespace cr::stock::fighting {
namespace {

constexpr Tunable escape_room{
    "escape_room", 2.5F, "distance that must be clear to one side for a spot to be no dead end"};

constexpr Motive give_ground{"give_ground"};
constexpr Kind look_behind{"look_behind"};
/// There is no way on from `position`.
constexpr Fact dead_end{"dead_end", {.memory = 3, .tolerance = forever}};

constexpr std::uint32_t ways = 8;
constexpr float back_step = 1.2F;

Vec3 way_of(const Mind& m, std::uint32_t way) {
  return turned(any_heading(m.up()), m.up(), static_cast<float>(way) / ways);
}

Vec3 away_from_attackers(const Mind& m) {
  Vec3 away;
  for (const Belief& foe : m.beliefs(enemy)) {
    if (foe.object == m.self()) away = away - heading_to(m, foe.position);
  }
  return unit(away);
}

bool leads_to_dead_end(const Mind& m, Vec3 direction) {
  for (const Belief& trap : m.beliefs(dead_end)) {
    if (dot(heading_to(m, trap.position), direction) > 0.8F) return true;
  }
  return false;
}

void step_back(Mind& m) {
  const Vec3 away = away_from_attackers(m);
  std::optional<Vec3> best;
  float most = -0.3F;
  for (std::uint32_t way = 0; way < ways; ++way) {
    const Vec3 direction = way_of(m, way);
    const float merit = dot(direction, away);
    if (merit < -0.3F || leads_to_dead_end(m, direction)) continue;
    if (merit > 0.5F) m.post(look_behind, 12, Payload::of(way));
    if (const Vec3 spot = m.position() + direction * back_step;
        merit > most && m.ask(clear_walk, m.position(), spot)) {
      most = merit;
      best = spot;
    }
  }
  if (best) m.propose(give_ground, {.position = *best});
}

void check_for_dead_end(Mind& m) {
  const auto way = m.payload().as<std::uint32_t>();
  const Vec3 direction = way_of(m, way);
  const Vec3 across = cross(direction, m.up()) * m[escape_room];
  std::optional<Vec3> end;
  for (const float range : {1.5F, 3.0F, 4.5F, 6.0F}) {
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
  return applies ? (strength::survival - 0.05F) * (1 - 0.3F * fear_of(m)) : 0;
}

}  // namespace

bool is_beset(const Mind& m) {
  int attackers = 0;
  for (const Belief& other : m.beliefs()) {
    const bool is_near = range_to(m, other.position) < 3;
    if (other.fact == ally && is_near) return false;
    attackers +=
        other.fact == enemy && is_near && other.object == m.self() && !has_tag(other, tag::ranged)
            ? 1
            : 0;
  }
  return attackers > 1;
}

void add_giving_ground(Set& set) {
  set.tunables(escape_room);
  set.declare(dead_end);
  set.motive(give_ground, move_to, weigh_giving_ground);
  set.scout("step_back", when(beset).urgency(65).every(0.25F).leads_to(give_ground), step_back);
  set.codelet(look_behind, check_for_dead_end);
}

}  // namespace cr::stock::fighting
