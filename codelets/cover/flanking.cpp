#include <array>

#include "codelets/cover/parts.hpp"

/// Working round the enemy, a few strides at a time, by whatever keeps him out of sight. In a zone
/// that has a flank or a rush path, he takes that.
namespace cr::stock::covering {
namespace {

constexpr Tunable flank_angle{
    "flank_angle", 90, "degrees off the squad's axis from which a flanker closes in", 0, 170};
constexpr Tunable flank_range{"flank_range", 7, "distance that a flanker keeps until then"};
constexpr Tunable stealth{"stealth", 2, "how much headway a flanker gives up to stay out of sight"};
constexpr Tunable flank_seconds{"flank_seconds", 30, "seconds after which it gives up going round"};

constexpr Kind try_stride{"try_flanking_stride"};

constexpr std::uint32_t strides_tried = 8;
constexpr float arrival = 1.2F;
constexpr float seconds_until_abandoned = 3;

struct Way {
  float began = 0;
  float last_minded = -forever;
  Posture how = Posture::press;
  float side = 1;
  float furthest_round = -2;
  float got_further = 0;  ///< when
  bool is_over = false;
  bool has_leg = false;
  Vec3 leg;   ///< where he is making for
  Vec3 next;  ///< the best stride on from there, so far
  float next_merit = -forever;
  std::int32_t point = -1;  ///< of a zone's path
  Vec3 path_end;            ///< by which he knows that path
  bool is_planned = false;  ///< `leg` is the whole way round, which navigation finds
};
BOOST_DESCRIBE_STRUCT(Way, (),
                      (began, last_minded, how, side, furthest_round, got_further, is_over, has_leg,
                       leg, next, next_merit, point, path_end, is_planned))
constexpr State<Way> way{"way"};

/// From the enemy to where the squad stood.
Vec3 axis_of(const Mind& m, Vec3 threat) {
  return heading_of(posture_of(m)->squad_stood - threat, m.up(), any_heading(m.up()));
}

/// Right angles from the axis toward his side, -2 to 2; exact at each half, and within 5 degrees.
float way_round(const Mind& m, Vec3 threat, Vec3 spot) {
  const Vec3 axis = axis_of(m, threat);
  const Vec3 direction = heading_of(spot - threat, m.up(), axis);
  const float along = dot(direction, axis);
  const float aside = dot(direction, cross(m.up(), axis)) * m[way].side;
  const float turn = 1 - along / (std::abs(along) + std::abs(aside));
  return aside < 0 ? -turn : turn;
}

/// The side with more hidden ground, or else the one that he is on.
float better_side(const Mind& m, Vec3 threat) {
  constexpr float for_own_side = 0.5F;
  constexpr std::array fan{-0.25F, -0.17F, -0.09F, 0.09F, 0.17F, 0.25F};
  constexpr float inner_ring = 1.1F;
  constexpr float outer_ring = 1.6F;
  constexpr float if_in_sight = 0.3F;
  const Vec3 axis = axis_of(m, threat);
  float leaning = for_own_side * dot(unit(m.position() - threat), cross(m.up(), axis));
  for (const float turns : fan) {
    for (const float range : {inner_ring * m[flank_range], outer_ring * m[flank_range]}) {
      const Vec3 spot = threat + turned(axis, m.up(), turns) * range;
      if (m.ask(clear_walk, spot, spot)) {
        leaning +=
            (turns < 0 ? -1.0F : 1.0F) * (m.ask(line_of_sight, threat, spot) ? if_in_sight : 1);
      }
    }
  }
  return leaning < 0 ? -1 : 1;
}

void weigh_stride(Mind& m) {
  constexpr float shortest = 2.5F;
  constexpr float extra_length = 4;
  constexpr float turns_of_scatter = 0.6F;
  constexpr float radians_per_right_angle = 1.57F;
  constexpr float for_straying = 0.4F;
  constexpr float for_coming_close = 2;
  constexpr float close_share = 0.8F;
  constexpr float closest_share = 0.4F;
  constexpr float for_an_obstacle = 0.7F;
  constexpr float seconds_until_bold = 2.5F;
  constexpr std::array along_the_way{0.25F, 0.5F, 0.75F, 1.0F};
  constexpr float per_sample = 0.25F;
  const Belief* known = threat_to(m);
  if (known == nullptr || !has_posture(m, Posture::flank)) return m.fizzle();
  const Vec3 threat = known->position;
  Way& own = m[way];
  const Vec3 from = own.has_leg ? own.leg : m.position();
  const Vec3 onward = cross(m.up(), heading_of(from - threat, m.up(), {})) * own.side;
  const float length = shortest + extra_length * m.random();
  const Vec3 to = from + turned(onward, m.up(), turns_of_scatter * (m.random() - 0.5F)) * length;
  if (!m.ask(clear_walk, to, to) || is_out_of_reach(m, {.position = to})) return;

  const float range = distance(to, threat);
  const float before = distance(from, threat);
  const float headway =
      (way_round(m, threat, to) - way_round(m, threat, from)) * radians_per_right_angle * range;
  const float straying = std::abs(range - m[flank_range]) - std::abs(before - m[flank_range]);
  float merit =
      (headway - for_straying * straying) / length -
      for_coming_close * ramp(range, close_share * m[flank_range], closest_share * m[flank_range]);
  // A way round an obstacle may lead anywhere.
  if (!m.ask(clear_walk, from, to)) merit -= for_an_obstacle;
  // At the end of the last shadow there is nothing for it but to cross the open.
  const float shyness = m[stealth] * ramp(m.now() - own.got_further, seconds_until_bold, 1);
  for (const float share : along_the_way) {
    if (m.ask(line_of_sight, threat, from + (to - from) * share)) merit -= per_sample * shyness;
  }
  if (merit <= own.next_merit) return;
  own.next = to;
  own.next_merit = merit;
}

/// Where stride after stride leads no further round, it makes for the far end and has its route
/// keep clear of the enemy.
void plan_way_round(Mind& m, Way& own, Vec3 threat) {
  constexpr float degrees_in_turn = 360;
  constexpr std::array turns_beyond{0.04F, 0.12F, 0.2F};
  constexpr std::array shares_of_range{1.0F, 0.7F};
  for (const float side : {own.side, -own.side}) {
    for (const float beyond : turns_beyond) {
      for (const float share : shares_of_range) {
        const Vec3 way_in =
            turned(axis_of(m, threat), m.up(), side * (m[flank_angle] / degrees_in_turn + beyond));
        const Vec3 spot = threat + way_in * (share * m[flank_range]);
        if (!m.ask(clear_walk, spot, spot) || !m.ask(line_of_sight, spot, threat) ||
            is_out_of_reach(m, {.position = spot}))
          continue;
        own.side = side;
        own.leg = spot;
        own.has_leg = own.is_planned = true;
        return;
      }
    }
  }
}

void keep_clear_of(Mind& m, Vec3 threat) {
  constexpr float share_of_range = 0.6F;
  Fact while_flanking = no_go;
  while_flanking.def.memory = 1;
  m.believe(while_flanking,
            percept(NoGo{.centre = threat, .radius = share_of_range * m[flank_range]}));
}

void feel_way_round(Mind& m, Way& own, Vec3 threat) {
  constexpr float degrees_per_right_angle = 90;
  constexpr float real_gain = 0.05F;
  constexpr float seconds_until_planning = 4;
  constexpr float funnelled_share = 0.85F;
  constexpr float barely_round = 0.25F;
  const float round = way_round(m, threat, m.position());
  own.is_over = !own.is_planned && round * degrees_per_right_angle >= m[flank_angle];
  if (round > own.furthest_round + real_gain) {
    own.furthest_round = round;
    own.got_further = m.now();
  }
  const bool is_at_end =
      !own.has_leg || range_to(m, own.leg) < arrival || is_out_of_reach(m, {.position = own.leg});
  if (own.is_planned && is_at_end) own.is_over = true;
  const bool is_funnelled = own.has_leg &&
                            distance(own.leg, threat) < funnelled_share * m[flank_range] &&
                            way_round(m, threat, own.leg) < barely_round;
  if (!own.is_planned &&
      (is_funnelled || m.now() - std::max(own.got_further, own.began) > seconds_until_planning))
    plan_way_round(m, own, threat);
  if (own.is_planned) return keep_clear_of(m, threat);
  if (is_at_end && own.next_merit > -forever) {
    own.leg = own.next;
    own.has_leg = true;
    own.next_merit = -forever;
  }
  for (std::uint32_t index = 0; index < strides_tried; ++index)
    m.post(try_stride, urgency::normal - urgency::notch, Payload::of(index));
}

void follow_path(const Mind& m, Way& own, std::span<const Vec3> path) {
  if (own.point < 0 || own.path_end != path.back()) {
    own.path_end = path.back();
    const auto nearest =
        std::ranges::min_element(path, {}, [&](Vec3 point) { return range_to(m, point); });
    own.point = static_cast<std::int32_t>(nearest - path.begin());
  }
  if (own.point < std::ssize(path) && (range_to(m, path[own.point]) < arrival ||
                                       is_out_of_reach(m, {.position = path[own.point]}))) {
    ++own.point;
  }
  own.is_over = own.point >= std::ssize(path);
  own.has_leg = true;
  if (!own.is_over) own.leg = path[own.point];
}

float weigh_way(const Mind& m, Posture how) {
  return is_on_a_way(m) && has_posture(m, how) ? posture_of(m)->strength : 0;
}

}  // namespace

void mind_the_way(Mind& m) {
  const Belief* known = threat_to(m);
  if (known == nullptr) return;
  const Vec3 threat = known->position;
  const auto how = posture_of(m)->how;
  Way& own = m[way];
  if (how != own.how || m.now() - own.last_minded > seconds_until_abandoned) {
    own = {.began = m.now(), .how = how};
    if (how == Posture::flank) own.side = better_side(m, threat);
  }
  own.last_minded = m.now();
  own.is_over |= m.now() - own.began > m[flank_seconds] || has_enemy_within(m, m[too_close]);
  if (own.is_over) return;

  const CoverDef::Zone* zone = active_zone(m);
  std::span<const Vec3> path;
  if (zone != nullptr) path = how == Posture::flank ? zone->flank : zone->rush;
  if (!path.empty()) {
    follow_path(m, own, path);
  } else if (how == Posture::flank) {
    feel_way_round(m, own, threat);
  } else {
    own.has_leg = false;
  }
  if (is_on_a_way(m)) m.propose(how == Posture::flank ? flank : rush, {.position = own.leg});
}

bool is_on_a_way(const Mind& m) {
  const Way& own = m[way];
  return own.has_leg && !own.is_over && has_posture(m, own.how) &&
         m.now() - own.last_minded < seconds_until_abandoned;
}

void add_flanking(Set& set) {
  set.tunables(flank_angle, flank_range, stealth, flank_seconds);
  set.state(way);
  set.motive(flank, move_to,
             [](const Mind& m, const Aim&) { return weigh_way(m, Posture::flank); });
  set.motive(rush, move_to, [](const Mind& m, const Aim&) { return weigh_way(m, Posture::press); });

  set.codelet(try_stride, weigh_stride);
}

}  // namespace cr::stock::covering
