#include <array>

#include "codelets/cover/parts.hpp"
#include "coderack/hasher.hpp"

/// Finding cover. Each codelet follows one line outwards from the threat to the far side of
/// whatever it meets, or looks at one of the designer's spots.
namespace cr::stock::covering {
namespace {

constexpr Tunable spot_spacing{"spot_spacing", 1, "least distance between two agents's spots",
                               0.1F};
constexpr Tunable search_radius{"search_radius", 9, "distance from itself that it looks for cover",
                                1};
constexpr Tunable threat_drift{
    "threat_drift", 1.5F,
    "distance that an enemy can step aside and good cover still hide the agent"};

constexpr Tunable withdraw_range{
    "withdraw_range", 60, "distance from the enemy that a withdrawing agent looks for cover"};

constexpr Kind probe{"probe_for_cover"};
constexpr Kind try_placed{"try_placed_cover"};

constexpr int steps_along_probe = 8;
/// Better by less than this is not worth getting up for.
constexpr float worth_moving = 0.3F;
constexpr float hugs_obstacle = 0.2F;
constexpr float placed_by_designer = 0.6F;
constexpr float listed_by_zone = 1.2F;

/// The middle of its square, of a lattice along the ground.
Vec3 snapped(const Mind& m, Vec3 spot) {
  const Vec3 east = any_heading(m.up());
  for (const Vec3 axis : {east, cross(m.up(), east)}) {
    const float along = dot(spot, axis);
    spot = spot + axis * ((std::floor(along / m[spot_spacing]) + 0.5F) * m[spot_spacing] - along);
  }
  return spot;
}

/// Odd, which no marker's key is. Storeys have keys of their own.
std::uint32_t key_of(const Mind& m, Vec3 spot) {
  constexpr float storeys_per_spacing = 0.4F;
  constexpr float rounding = 0.01F;
  const Vec3 east = any_heading(m.up());
  Hasher hasher;
  for (const Vec3 axis : {east, cross(m.up(), east), m.up() * storeys_per_spacing}) {
    hasher.add(static_cast<std::int64_t>(std::floor(dot(spot, axis) / m[spot_spacing] + rounding)));
  }
  return static_cast<std::uint32_t>(hasher.value()) | 1U;
}

/// Standing there, he would be in everyone's way.
bool is_a_passage(const Mind& m, Vec3 spot) {
  constexpr float half_width = 0.9F;
  const Vec3 east = any_heading(m.up());
  return std::ranges::any_of(std::array{east, cross(m.up(), east)}, [&](Vec3 axis) {
    return !m.ask(clear_walk, spot, spot + axis * half_width) &&
           !m.ask(clear_walk, spot, spot - axis * half_width);
  });
}

/// Over the top, or else a step or two to one side.
bool find_loophole(const Mind& m, Cover& place, Vec3 threat, Vec3 across) {
  constexpr float well_within = 0.95F;
  constexpr std::array steps_aside{0.0F, 1.0F, -1.0F, 1.8F, -1.8F};
  if (distance(place.spot, threat) > well_within * reach_of(m)) return false;
  for (const float aside : steps_aside) {
    place.loophole = place.spot + across * aside;
    if (m.ask(line_of_sight, place.loophole, threat) &&
        m.ask(clear_walk, place.spot, place.loophole)) {
      return true;
    }
  }
  return false;
}

void consider(Mind& m, Cover place, Vec3 threat) {
  place.key = key_of(m, place.spot);
  Shelter& own = m[shelter];
  if (place.key == own.own.key || !m.service<Ground>().is_free(m, place.key)) return;
  const float merit = merit_of(m, place, threat);
  if (merit <= 0 || merit <= own.merit + (own.own.key != 0 ? worth_moving : 0)) return;
  own.wanted = place;
  own.merit = merit;
  Ground::ask_for(m, Holding::spot, place.key, 1 / (1 + range_to(m, place.spot)));
}

/// How far out from the threat a probe starts.
float start_of_probe(Mind& m, float own_range) {
  constexpr float head_start = 3;
  constexpr float shooting_share = 0.6F;
  constexpr float share_inward = 0.7F;
  const float radius = m[search_radius];
  if (has_posture(m, Posture::withdraw)) {
    const float further = (m[withdraw_range] - own_range) * m.random();
    return own_range + further * m.random() - head_start;
  }
  const float middle = has_posture(m, Posture::shoot)
                           ? std::min(own_range, shooting_share * reach_of(m))
                           : own_range;
  return std::max(m[too_close], middle + radius * (m.random() - share_inward));
}

void follow_probe(Mind& m) {
  constexpr float chance_all_round = 0.4F;
  constexpr float widest_fan = 0.4F;
  constexpr float radians_per_turn = 6.28F;
  const Belief* known = threat_to(m);
  if (known == nullptr || !wants_cover(m)) return m.fizzle();
  const Vec3 threat = known->position;
  const Vec3 outward = -heading_to(m, threat);
  const float own_range = std::max(range_to(m, threat), 1.0F);
  const bool looks_all_round = has_posture(m, Posture::withdraw) && m.random() < chance_all_round;
  const float fan = looks_all_round
                        ? 0.5F
                        : std::min(widest_fan, m[search_radius] / (radians_per_turn * own_range));
  const Vec3 direction = turned(outward, m.up(), fan * (2 * m.random() - 1));
  // At his own height, since he cannot know the ground's elsewhere.
  const Vec3 origin = threat + m.up() * dot(m.position() - threat, m.up());
  const float start = start_of_probe(m, own_range);

  std::optional<Cover> found;
  bool met_obstacle = false;
  for (int step = 0; step < steps_along_probe; ++step) {
    const Vec3 spot =
        snapped(m, origin + direction * (start + static_cast<float>(step) * m[spot_spacing]));
    if (!m.ask(clear_walk, spot, spot)) {
      met_obstacle = true;
    } else if (met_obstacle && m.service<Ground>().is_free(m, key_of(m, spot))) {
      found = {.spot = spot, .bonus = hugs_obstacle};
      break;
    } else if (!found) {
      found = {.spot = spot};
    }
  }
  if (found) consider(m, *found, threat);
}

/// Those within reach of him along x.
std::span<const CoverDef::Spot> placed_near(const Mind& m) {
  constexpr float radii = 1.5F;
  const auto& spots = m.service<Ground>().def().spots;
  const auto x_of = [](const CoverDef::Spot& spot) { return spot.position.x; };
  const float reach =
      has_posture(m, Posture::withdraw) ? m[withdraw_range] : radii * m[search_radius];
  return {std::ranges::lower_bound(spots, m.position().x - reach, {}, x_of),
          std::ranges::upper_bound(spots, m.position().x + reach, {}, x_of)};
}

void look_at_placed(Mind& m) {
  constexpr float chance_of_zone = 0.75F;
  const Belief* threat = threat_to(m);
  const CoverDef::Zone* zone = active_zone(m);
  const bool of_zone = zone != nullptr && !zone->spots.empty() && m.random() < chance_of_zone;
  const std::span<const CoverDef::Spot> spots = of_zone ? zone->spots : placed_near(m);
  if (threat == nullptr || !wants_cover(m) || spots.empty()) return m.fizzle();
  const CoverDef::Spot& spot = spots[random_below(m, spots.size())];
  if (!is_for_him(m, spot.for_kind)) return;
  consider(m, {.spot = spot.position, .bonus = of_zone ? listed_by_zone : placed_by_designer},
           threat->position);
}

/// A probe must not take what the designer has kept for another kind.
bool is_kept_for_others(const Mind& m, Vec3 spot) {
  constexpr float same_spot = 0.7F;
  constexpr int most_compared = 16;
  const auto is_kept = [&](const CoverDef::Spot& placed) {
    return !is_for_him(m, placed.for_kind) &&
           distance(placed.position, spot) < same_spot * m[spot_spacing];
  };
  const auto& spots = m.service<Ground>().def().spots;
  const auto first =
      std::ranges::lower_bound(spots, spot.x - same_spot * m[spot_spacing], {},
                               [](const CoverDef::Spot& placed) { return placed.position.x; });
  return std::any_of(first, first + std::min<std::ptrdiff_t>(spots.end() - first, most_compared),
                     is_kept);
}

}  // namespace

float merit_of(const Mind& m, Cover& place, Vec3 threat) {
  constexpr float beside_it = 1.5F;
  constexpr float nearest_share = 0.8F;
  constexpr float for_hiding = 4;
  constexpr float for_a_passage = 1.5F;
  constexpr float half_body = 0.3F;
  constexpr float per_hidden_edge = 0.35F;
  constexpr float least_merit = 0.01F;
  constexpr float per_stride_away = 0.2F;
  constexpr float per_stride_withdrawn = 0.03F;
  constexpr float per_stride_walked = 0.08F;
  constexpr float per_stride_closer = 0.1F;
  const Vec3 spot = place.spot;
  const float range = distance(spot, threat);
  const float own_range = range_to(m, threat);
  const float nearest_pass = distance(nearest_on_segment(threat, m.position(), spot), threat);
  const Belief* nuisance = m.latest(in_the_way);
  if (nuisance != nullptr && distance(nuisance->position, spot) < beside_it * m[spot_spacing])
    return 0;
  if (range < m[too_close] ||
      nearest_pass < nearest_share * std::min(own_range, 2 * m[too_close]) ||
      sees_one_keeping_low(m, threat, spot) || is_out_of_reach(m, {.position = spot}) ||
      !is_within_bounds(m, spot) || is_kept_for_others(m, spot)) {
    return 0;
  }
  const Vec3 across = cross(heading_of(spot - threat, m.up(), {}), m.up());
  if (has_posture(m, Posture::shoot) && !find_loophole(m, place, threat, across)) return 0;

  float merit = for_hiding + place.bonus - (is_a_passage(m, spot) ? for_a_passage : 0);
  for (const float side : {-1.0F, 1.0F}) {
    // His body has a width too, on the side that the enemy would come round.
    const Vec3 edge = spot + across * (half_body * side);
    if (!sees_one_keeping_low(m, threat + across * (side * m[threat_drift]), edge))
      merit += per_hidden_edge;
  }
  const float walk = range_to(m, spot);
  if (has_posture(m, Posture::withdraw))
    return std::max(least_merit, merit + per_stride_away * range - per_stride_withdrawn * walk);
  const float closing = has_posture(m, Posture::shoot) ? 0 : std::max(0.0F, own_range - range);
  return std::max(least_merit, merit - per_stride_walked * walk - per_stride_closer * closing);
}

void look_for_cover(Mind& m, std::uint32_t probes, int urgency) {
  const CoverDef::Zone* zone = active_zone(m);
  const bool has_placed = !placed_near(m).empty() || (zone != nullptr && !zone->spots.empty());
  for (std::uint32_t index = 0; index < probes; ++index) {
    m.post(probe, urgency, Payload::of(index));
    if (has_placed) m.post(try_placed, urgency, Payload::of(index));
  }
}

void add_probing(Set& set) {
  set.tunables(spot_spacing, search_radius, threat_drift, withdraw_range);
  set.codelet(probe, follow_probe);
  set.codelet(try_placed, look_at_placed);
}

}  // namespace cr::stock::covering
