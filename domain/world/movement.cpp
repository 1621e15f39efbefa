#include <array>
#include <cmath>
#include <span>

#include "codelets/facts.hpp"
#include "codelets/geometry.hpp"
#include "codelets/host/steering.hpp"
#include "domain/world/movement.hpp"
#include "domain/world/sight.hpp"
#include "domain/world/sound.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

constexpr float turns_per_second = 1.25F;
constexpr float backpedal_share = 0.7F;

/// Above this share of his top speed, his steps can be heard.
constexpr float quiet_pace = 0.7F;
constexpr float footstep_range = 4;
constexpr std::uint32_t ticks_per_footstep = 8;
/// A longer stride is cut up, so that nobody steps over a wall or a man.
constexpr float longest_step = 0.25F;
constexpr float contact = 2 * body_radius;

constexpr float slack = 1e-3F;

constexpr std::size_t most_nearby = 48;
using Nearby = std::span<Fighter* const>;

/// As std::floor, which is slow without SSE4, for a spot no more than a few cells off the map.
int cell_of(float along) {
  constexpr int margin = 8;
  return static_cast<int>(double{along} + margin) - margin;
}

Vec3 out_of_walls(const Map& map, Vec3 spot) {
  const int last_x = cell_of(spot.x + body_radius);
  const int last_y = cell_of(spot.y + body_radius);
  for (int y = cell_of(spot.y - body_radius); y <= last_y; ++y) {
    for (int x = cell_of(spot.x - body_radius); x <= last_x; ++x) {
      if (map.walkable(x, y)) continue;
      const Vec3 nearest{std::clamp(spot.x, static_cast<float>(x), static_cast<float>(x + 1)),
                         std::clamp(spot.y, static_cast<float>(y), static_cast<float>(y + 1)), 0};
      if (distance(spot, nearest) < body_radius)
        spot = nearest + unit(spot - nearest) * (body_radius + slack);
    }
  }
  return spot;
}

bool goes_the_wrong_way(const Map& map, Vec3 from, Vec3 to) {
  return std::ranges::any_of(std::array{from, to}, [&](Vec3 spot) {
    const CellTraits& ground = traits(map.at(spot));
    return dot(to - from, {static_cast<float>(ground.one_way_x),
                           static_cast<float>(ground.one_way_y), 0}) < -slack;
  });
}

/// Moves him by about `step`, sliding round what is in the way, or not at all if there is no room.
void slide(const Map& map, Fighter& fighter, Vec3 step, const Nearby& nearby) {
  Vec3 spot = fighter.position + step;
  for (int attempt = 0; attempt < 4; ++attempt) {
    bool touched = false;
    for (const Fighter* other : nearby) {
      if (other != &fighter && distance_squared(spot, other->position) < contact * contact) {
        spot = other->position + unit(spot - other->position) * (contact + slack);
        touched = true;
      }
    }
    const Vec3 before = spot;
    spot = out_of_walls(map, spot);
    if (touched || spot != before) continue;
    if (traits(map.at(spot)).walkable && !goes_the_wrong_way(map, fighter.position, spot) &&
        distance(spot, fighter.position) <= length(step) + 4 * slack) {
      fighter.position = spot;
    }
    return;
  }
}

Vec3 sidestep(const Map& map, const Fighter& fighter, Vec3 direction, float way_to_go,
              const Nearby& nearby) {
  const auto as_walker = [](const Fighter* one) {
    return cr::host::Walker{one->id, one->side, one->position, one->velocity, one->bound};
  };
  return cr::host::steer_round(as_walker(&fighter),
                               {direction, way_to_go, fighter.top_speed(),
                                fighter.controls.move->aim.target, body_radius, up},
                               nearby, as_walker,
                               [&](Vec3 spot) { return traits(map.at(spot)).walkable; });
}

/// Friends give a little when pushed. Enemies do not, which is what makes a line hold.
void shove(const Map& map, const Fighter& fighter, Vec3 step, const Nearby& nearby) {
  for (Fighter* other : nearby) {
    if (other == &fighter || other->side != fighter.side || other->shoved || other->is_building())
      continue;
    const Vec3 offset = other->position - (fighter.position + step);
    const float overlap = contact - length(offset);
    if (overlap <= 0) continue;
    other->shoved = true;
    slide(map, *other, unit(offset) * (0.5F * overlap), nearby);
  }
}

float speed_of(const Fighter& fighter, Vec3 direction) {
  if (fighter.controls.leap) return fighter.controls.leap->speed;
  const float pace =
      std::clamp(stock::as<stock::Move>(fighter.controls.move->aim).pace, 0.0F, 1.0F);
  const float limit = std::min(dot(direction, fighter.facing) < -0.3F ? backpedal_share : 1,
                               fighter.controls.pace_limit);
  return fighter.top_speed() * std::min(pace, limit);
}

void take_step(World& world, Fighter& fighter, float seconds) {
  const Vec3 way = fighter.controls.move->via - fighter.position;
  const float way_to_go = std::sqrt(way.x * way.x + way.y * way.y);
  if (way_to_go < 0.02F) return;
  const Vec3 wanted = Vec3{way.x, way.y, 0} * (1 / way_to_go);
  const float stride = std::min(way_to_go, speed_of(fighter, wanted) * seconds /
                                               traits(world.map.at(fighter.position)).slowness);
  if (stride <= 0) return;

  // Wide enough for whoever a shoved man could be pushed into.
  constexpr float reach = 2 * contact + 2 * longest_step;
  // Whether a body is near cannot be predicted, so there is no branch on it.
  std::array<Fighter*, most_nearby + 1> listed;
  std::size_t count = 0;
  world.bodies.around(fighter.position, reach + world.longest_stride, [&](std::uint32_t index) {
    Fighter& other = world.fighters[index];
    listed[count] = &other;
    count += static_cast<int>(distance_squared(other.position, fighter.position) < reach * reach) &
             static_cast<int>(&other != &fighter) & static_cast<int>(count < most_nearby);
  });
  listed[count] = &fighter;
  const Nearby nearby{listed.data(), count + 1};
  // A man who is only regaining his balance is not going anywhere.
  if (way_to_go > body_radius) fighter.bound = wanted;
  if (count == 0) return slide(world.map, fighter, wanted * stride, {});
  const Vec3 step = sidestep(world.map, fighter, wanted, way_to_go, nearby) * stride;
  shove(world.map, fighter, step, nearby);
  slide(world.map, fighter, step, nearby);
}

}  // namespace

void turn(World& world, Fighter& fighter) {
  const Controls& controls = fighter.controls;
  const Fighter* foe =
      controls.face_target != nullptr ? world.present(controls.face_target->aim.target) : nullptr;
  Vec3 wanted = fighter.velocity;
  if (controls.face_spot != nullptr) {
    wanted = controls.face_spot->aim.position - fighter.position;
  } else if (foe != nullptr) {
    // He can keep his eyes on a man whom he sees; otherwise he has only his memory to go on.
    const bool sees = can_see(world, fighter, *foe);
    wanted = (sees ? foe->position : controls.face_target->aim.position) - fighter.position;
  } else if (controls.look != nullptr) {
    wanted = controls.look->aim.position - fighter.position;
  }
  wanted = stock::heading_of(wanted, up, fighter.facing);
  const float most = std::min(0.5F, turns_per_second * world.tick_seconds);
  const float side = dot(cross(fighter.facing, wanted), up) < 0 ? -1.0F : 1.0F;
  fighter.facing = dot(wanted, fighter.facing) >= stock::sine_of_turns(most + 0.25F)
                       ? wanted
                       : unit(stock::turned(fighter.facing, up, most * side));
}

void walk(World& world, Fighter& fighter) {
  if (const cr::Command* move = fighter.controls.move;
      !fighter.controls.leap && (move == nullptr || move->via == fighter.position)) {
    fighter.bound = fighter.velocity = {};
    fighter.keeping_low = move != nullptr && move->action == stock::hide && !fighter.attacking;
    return;
  }
  const Leap spring = fighter.controls.leap.value_or(Leap{});
  const cr::Command leap{.via = spring.to};
  const cr::Command* const bidden = fighter.controls.move;
  if (fighter.controls.leap) fighter.controls.move = &leap;
  const cr::Command* move = fighter.controls.move;
  const Vec3 start = fighter.position;
  fighter.bound = {};
  fighter.keeping_low = move != nullptr && move->action == stock::hide && !fighter.attacking;
  if (move != nullptr) {
    const float steps = std::ceil(best_going * std::max(fighter.top_speed(), spring.speed) *
                                  world.tick_seconds / longest_step);
    for (int step = 0; step < static_cast<int>(steps); ++step)
      take_step(world, fighter, world.tick_seconds / steps);
  }
  fighter.controls.move = bidden;
  fighter.velocity = (fighter.position - start) * (1 / world.tick_seconds);
  if ((world.tick + fighter.id.id) % ticks_per_footstep == 0 &&
      length(fighter.velocity) > quiet_pace * fighter.kind->speed) {
    make_noise(world, fighter, footstep_range);
  }
}

}  // namespace sim
