

#include <cmath>
#include <limits>
#include <utility>

#include "codelets/facts.hpp"
#include "codelets/geometry.hpp"
#include "codelets/host/senses.hpp"
#include "codelets/stealth.hpp"
#include "domain/world/sight.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

/// This near, he knows that someone is there without looking.
constexpr float touch_range = 1.5F;
constexpr float range_into_cover = 2;
/// Below this share of its top speed, a fighter does not stir the brush.
constexpr float quiet_in_brush = 0.65F;
/// This near, he looks down over a low wall.
constexpr float over_the_wall = 2.5F;
/// Cells of brush that someone outside it can see through.
constexpr int brush_seen_through = 2;

/// Who is in view changes slowly. But with no enemy in view it looks for one in every tick.
constexpr float seconds_between_surveys = 0.2F;
/// An enemy this near is followed in every tick.
constexpr float close_quarters = 3.5F;
constexpr float seconds_between_quiet_looks = 1;

float range_of_sight(const World& world, const Fighter& viewer, const Fighter& seen) {
  const float sight =
      seen.is_lit ? viewer.kind->sight : std::min(viewer.kind->sight, viewer.kind->night_sight);
  if (seen.side == viewer.side || world.map.at(seen.position) != Cell::brush) return sight;
  const bool is_quiet =
      !seen.attacking && length(seen.velocity) < quiet_in_brush * seen.kind->speed;
  return std::min(sight, seen.keeping_low || is_quiet ? range_into_cover : viewer.kind->sight / 2);
}

cr::host::Eye eye_of(const Fighter& viewer) {
  return {viewer.position,
          viewer.facing,
          viewer.kind->sight,
          viewer.is_building() ? cr::host::Eye::all_round : cone_cosine_of(*viewer.kind),
          touch_range,
          viewer.side};
}

bool is_near_enough(const World& world, const Fighter& viewer, const Fighter& seen, float range) {
  return range <= touch_range || range <= range_of_sight(world, viewer, seen);
}

bool is_exposed(const World& world, Vec3 from, const Fighter& seen) {
  return (!seen.keeping_low && world.land.clearings->is_open_between(from, seen.position)) ||
         is_exposed(world.map, from, seen);
}

std::uint32_t tag_of(Role role) {
  switch (role) {
    case Role::minion:
      return stock::tag::minion;
    case Role::tower:
      return stock::tag::tower;
    case Role::base:
      return stock::tag::base;
    case Role::fighter:
      break;
  }
  return 0;
}

cr::Percept percept_of(const World& world, const Fighter& viewer, const Fighter& seen,
                       float range) {
  const bool friendly = seen.side == viewer.side;
  // People seldom look up.
  const bool is_above =
      world.map.at(seen.position) == Cell::roof && world.map.at(viewer.position) != Cell::roof;
  const float salience =
      (1 - 0.5F * stock::ramp(range, 2, viewer.kind->sight)) * (is_above ? 0.5F : 1);
  if (!seen.is_present()) {
    return stock::percept(
        stock::Fallen{seen.id, seen.position, tag_of(seen.kind->role), friendly, salience});
  }
  cr::Percept made = stock::percept(stock::Seen{
      .who = seen.id,
      .position = seen.position,
      .velocity = seen.velocity,
      .facing = seen.facing,
      .attacking = seen.attacking,
      .health = seen.body().health,
      .tags = seen.tags | tag_of(seen.kind->role) | (seen.is_lit ? 0 : stock::tag::unlit),
      .is_ally = friendly,
      .salience = salience});
  if (!friendly && (seen.is_neutral || viewer.is_neutral)) made.fact = stock::neutral;
  return made;
}

/// The next of its ticks that come that often. Fighters take turns.
std::uint32_t next_turn(const World& world, const Fighter& fighter, float seconds) {
  const auto period =
      std::max(1U, static_cast<std::uint32_t>(seconds / world.tick_seconds + 0.01F));
  return world.tick + period - (world.tick + fighter.id.id) % period;
}

/// Finds who is in view, if that is due. Returns whether it did.
bool survey(const World& world, Fighter& fighter, bool is_enemy_near) {
  using cr::host::Whom;
  LastLook& last = world.last_looks[fighter.id.id - 1];
  const bool is_due = world.tick >= last.survey_due;
  if (!is_due && (last.enemy_count > 0 || !is_enemy_near)) return false;

  const std::uint8_t known = std::exchange(last.count, 0);
  const auto take_in = [&](std::uint32_t index, float range) {
    const Fighter& seen = world.fighters[index];
    const bool is_seen = &seen != &fighter && is_near_enough(world, fighter, seen, range) &&
                         is_exposed(world, fighter.position, seen);
    if (is_seen) last.in_view[last.count++] = index;
    return is_seen;
  };
  const cr::host::Eye eye = eye_of(fighter);
  if (is_enemy_near) {
    look(world.in_sight, eye, Whom::enemies, [&](std::uint32_t index, float range) {
      return !(world.has_neutrals && world.fighters[index].is_neutral) && take_in(index, range);
    });
  }
  last.enemy_count = last.count;
  if (!is_due && last.enemy_count == 0) {
    last.count = known;
    return false;
  }
  look(world.in_sight, eye, Whom::allies, take_in);
  // Last, so that a crowd of them hides nobody.
  if (world.has_neutrals && is_enemy_near) {
    look(world.in_sight, eye, Whom::enemies, [&](std::uint32_t index, float range) {
      return world.fighters[index].is_neutral && last.count < last.in_view.size() &&
             take_in(index, range);
    });
  }
  last.survey_due = next_turn(world, fighter, seconds_between_surveys);
  return true;
}

}  // namespace

bool line_of_sight(const Map& map, Vec3 from, Vec3 to) {
  const Cell first = map.at(from);
  const Cell last = map.at(to);
  if (first == Cell::wall || last == Cell::wall) return false;
  const bool over_roofs = first == Cell::roof || last == Cell::roof;

  // Steps from cell to cell along the line (Amanatides and Woo, 1987).
  int x = static_cast<int>(from.x);
  int y = static_cast<int>(from.y);
  const int step_x = to.x > from.x ? 1 : -1;
  const int step_y = to.y > from.y ? 1 : -1;
  const float span_x = std::abs(to.x - from.x);
  const float span_y = std::abs(to.y - from.y);
  const float edge_x = std::abs(static_cast<float>(x + (step_x > 0 ? 1 : 0)) - from.x);
  const float edge_y = std::abs(static_cast<float>(y + (step_y > 0 ? 1 : 0)) - from.y);
  int thicket = first == Cell::brush ? std::numeric_limits<int>::max() : brush_seen_through;
  float lead = edge_x * span_y - edge_y * span_x;

  for (int left = std::abs(static_cast<int>(to.x) - x) + std::abs(static_cast<int>(to.y) - y);
       left > 1; --left) {
    if (lead < 0 || (lead == 0 && span_x > span_y)) {
      x += step_x;
      lead += span_y;
    } else {
      y += step_y;
      lead -= span_x;
    }
    const Cell cell = map.at(x, y);
    if (stops_sight(cell, over_roofs) || (cell == Cell::brush && thicket-- == 0)) return false;
  }
  return true;
}

bool is_behind_low_wall(const Map& map, Vec3 from, Vec3 spot) {
  if (map.at(from) == Cell::roof || distance(from, spot) < over_the_wall) return false;
  const Vec3 toward = unit(from - spot);
  return std::ranges::any_of(std::array{0.5F, 0.8F, 1.1F, 1.4F}, [&](float range) {
    return map.at(spot + toward * range) == Cell::low_wall;
  });
}

bool is_exposed(const Map& map, Vec3 from, const Fighter& seen) {
  return !(seen.keeping_low && is_behind_low_wall(map, from, seen.position)) &&
         line_of_sight(map, from, seen.position);
}

float cone_cosine_of(const FighterKind& kind) {
  constexpr float of_130_degrees = 0.42F;
  constexpr float degrees_in_two_turns = 720;
  if (!kind.cone) return of_130_degrees;
  return *kind.cone >= degrees_in_two_turns / 2
             ? cr::host::Eye::all_round
             : stock::sine_of_turns(stock::quarter_turn + *kind.cone / degrees_in_two_turns);
}

bool can_see(const World& world, const Fighter& viewer, const Fighter& other) {
  const float range = distance(viewer.position, other.position);
  return eye_of(viewer).covers(dot(other.position - viewer.position, viewer.facing), range) != 0 &&
         is_near_enough(world, viewer, other, range) && is_exposed(world, viewer.position, other);
}

bool can_see_spot(const World& world, const Fighter& viewer, Vec3 spot) {
  return distance(viewer.position, spot) <= viewer.kind->sight &&
         line_of_sight(world.map, viewer.position, spot);
}

void show_enemies(World& world, const Fighter& actor, const cr::Percept& event) {
  world.bodies.around(actor.position, world.longest_sight, [&](std::uint32_t index) {
    Fighter& viewer = world.fighters[index];
    if (viewer.side != actor.side && !viewer.is_neutral && can_see(world, viewer, actor))
      viewer.notify(event);
  });
}

bool is_visible(const World& world, const Fighter& fighter) {
  const float gone_for = static_cast<float>(world.tick - fighter.left_at) * world.tick_seconds;
  return fighter.is_present() || (fighter.fate == Fate::dead && gone_for < world.corpse_seconds);
}

bool has_nothing_new(const World& world, const Fighter& fighter) {
  const LastLook& last = world.last_looks[fighter.id.id - 1];
  return last.was_quiet && world.tick < last.next_due && fighter.events.empty() &&
         fighter.position == last.position && fighter.hit_points == last.hit_points &&
         !world.presence.may_have_enemy_near(fighter.position, fighter.side);
}

View sense(const World& world, Fighter& fighter, std::vector<cr::Percept>& percepts, View least) {
  percepts.assign(fighter.events.begin(), fighter.events.end());
  fighter.events.clear();
  for (const auto& feature : world.features) feature->sense(fighter, percepts);

  LastLook& last = world.last_looks[fighter.id.id - 1];
  const bool is_enemy_near = world.presence.may_have_enemy_near(fighter.position, fighter.side);
  const View view = survey(world, fighter, is_enemy_near) ? View::whole : least;
  for (const std::uint32_t index :
       std::span{last.in_view}.first(view == View::whole ? last.count : last.enemy_count)) {
    const Fighter& seen = world.fighters[index];
    const float range = distance(fighter.position, seen.position);
    if ((view == View::whole || range < close_quarters) && is_visible(world, seen)) {
      percepts.push_back(percept_of(world, fighter, seen, range));
      if (!fighter.first_saw_enemy && percepts.back().fact == stock::enemy)
        fighter.first_saw_enemy = world.tick;
    }
  }

  last.was_quiet = !is_enemy_near && fighter.velocity == Vec3{};
  last.position = fighter.position;
  last.hit_points = fighter.hit_points;
  if (!last.was_quiet) return view;
  float seconds = seconds_between_quiet_looks;
  for (const auto& feature : world.features)
    seconds = std::min(seconds, feature->seconds_between_reports(fighter));
  last.next_due = next_turn(world, fighter, seconds);
  return view;
}

}  // namespace sim
