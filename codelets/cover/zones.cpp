#include "codelets/cover/parts.hpp"

/// The leader keeps track of which zone the enemy has settled in.
namespace cr::stock::covering {
namespace {

constexpr Tunable settle_seconds{"settle_seconds", 4,
                                 "seconds that an enemy stays in a zone before it counts"};
constexpr Tunable zone_margin{"zone_margin", 1.5F,
                              "distance beyond a zone's edge at which an enemy has left it"};
constexpr Tunable hops_to_chase{"hops_to_chase", 3,
                                "changes of zone, without settling, that start a chase", 1};

constexpr std::int32_t nowhere = -1;
constexpr float even_ground = 5;
constexpr float all_out = 10;
/// An enemy who has not been seen for longer may be anywhere.
constexpr float seconds_in_sight = 3;

struct Vigil {
  Entity quarry;
  std::int32_t current = nowhere;
  float since = 0;
  std::int32_t last_entered = nowhere;
  std::uint32_t hops = 0;
  std::int32_t active = nowhere;
  bool is_chasing = false;
};
BOOST_DESCRIBE_STRUCT(Vigil, (), (quarry, current, since, last_entered, hops, active, is_chasing))
constexpr SquadState<Vigil> vigil{"zones"};

const CoverDef::Zone* zone_at(const Mind& m, std::int32_t index) {
  const auto& zones = m.service<Ground>().def().zones;
  return index >= 0 && index < std::ssize(zones) ? &zones[index] : nullptr;
}

float distance_outside(const CoverDef::Zone& zone, Vec3 spot) {
  return distance(spot, {std::clamp(spot.x, zone.low.x, zone.high.x),
                         std::clamp(spot.y, zone.low.y, zone.high.y),
                         std::clamp(spot.z, zone.low.z, zone.high.z)});
}

std::int32_t zone_of(const Mind& m, std::int32_t last, Vec3 spot) {
  if (const CoverDef::Zone* zone = zone_at(m, last);
      zone != nullptr && distance_outside(*zone, spot) <= m[zone_margin]) {
    return last;
  }
  for (std::int32_t index = 0; zone_at(m, index) != nullptr; ++index) {
    if (distance_outside(*zone_at(m, index), spot) == 0) return index;
  }
  return nowhere;
}

void follow(const Mind& m, Vigil& now, Vec3 spot) {
  if (const std::int32_t zone = zone_of(m, now.current, spot); zone != now.current) {
    now.current = zone;
    now.since = m.now();
    if (zone != nowhere && zone != now.last_entered) {
      now.hops += now.last_entered == nowhere ? 0 : 1;
      now.last_entered = zone;
    }
  }
  if (m.now() - now.since >= m[settle_seconds]) {
    now.active = now.current;
    now.hops = 0;
  }
  now.is_chasing = static_cast<float>(now.hops) >= m[hops_to_chase];
}

/// He keeps to one enemy while that one is in sight, or two who stand still would seem one who
/// hops.
const Belief* quarry_of(const Mind& m) {
  constexpr float seconds_in_own_sight = 0.5F;
  for (const Fact& fact : {enemy, sighting}) {
    const Belief* same = m.belief(fact, m[vigil].quarry);
    if (same != nullptr && m.age(*same) < (fact == enemy ? seconds_in_own_sight : seconds_in_sight))
      return same;
  }
  return threat_to(m);
}

void watch_zones(Mind& m) {
  const Belief* threat = quarry_of(m);
  Vigil now = threat == nullptr ? Vigil{} : m[vigil];
  if (threat != nullptr && std::exchange(now.quarry, threat->subject) != threat->subject)
    now.last_entered = nowhere;
  if (threat != nullptr && m.age(*threat) < seconds_in_sight) follow(m, now, threat->position);
  m.write(vigil, now, 1);
  const CoverDef::Zone* zone = zone_at(m, now.active);
  const float edge = now.is_chasing ? all_out : (zone != nullptr ? zone->advantage : even_ground);
  const Belief* standing = m.note(advantage);
  if (edge != (standing != nullptr ? standing->value : even_ground))
    m.pin(advantage, {.value = edge}, 1);
}

}  // namespace

const CoverDef::Zone* active_zone(const Mind& m) {
  return m[vigil].is_chasing ? nullptr : zone_at(m, m[vigil].active);
}

void draw_zone(const Mind& m, Canvas& canvas) {
  const CoverDef::Zone* zone = active_zone(m);
  if (zone == nullptr || !is_leader(m)) return;
  const Vec3 east = any_heading(m.up());
  const Vec3 north = cross(m.up(), east);
  const Vec3 width = east * dot(zone->high - zone->low, east);
  const Vec3 depth = north * dot(zone->high - zone->low, north);
  const Vec3 low = zone->low;
  canvas.line("active_zone", std::array{low, low + width, low + width + depth, low + depth, low});
}

void add_zones(Set& set, bool has_any) {
  set.tunables(settle_seconds, zone_margin, hops_to_chase);
  set.state(vigil);
  set.declare(advantage);
  if (!has_any) return;
  add_succession(set);
  set.scout("watch_zones",
            when(leader).urgency(urgency::normal - urgency::notch).every(0.4F).dozes(),
            watch_zones);
}

}  // namespace cr::stock::covering
