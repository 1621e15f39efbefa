#include <cmath>

#include "codelets/fighters.hpp"
#include "codelets/geometry.hpp"
#include "codelets/tactics.hpp"
#include "domain/world/world.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

/// How much further an arrow can stray with no skill, in turns.
constexpr float unskilled_spread = 0.05F;
constexpr float arrow_step = 0.4F;
constexpr float power_speed = 12;

/// A command from the aim set has its error in it. Any other gets the world's, afresh each time.
Vec3 direction_of(World& world, const Fighter& shooter, const Fighter& target,
                  const cr::Command* command, const FighterKind* weapon, float speed) {
  const bool sees = can_see(world, shooter, target);
  if (sees && command != nullptr && stock::is_aimed(*command)) {
    return stock::aim_of(*command, shooter.position, target.body(), speed, up);
  }
  const Vec3 lead = target.velocity * (distance(shooter.position, target.position) / speed);
  const Vec3 aim =
      sees ? unit(target.position + lead - shooter.position, shooter.facing) : shooter.facing;
  const float spread =
      (weapon != nullptr ? weapon->spread / 360 : 0) + unskilled_spread * (1 - shooter.skill);
  return unit(stock::turned(aim, up, world.random.between(-spread, spread)));
}

Fighter* first_struck(World& world, const Arrow& arrow, Vec3 from) {
  const int team = world.fighters[arrow.archer.id - 1].team;
  Fighter* victim = nullptr;
  world.bodies.around(arrow.position, 1 + world.longest_stride, [&](std::uint32_t index) {
    Fighter& other = world.fighters[index];
    const bool is_passed =
        other.team == team && (world.friendly_fire == 0 || other.id == arrow.archer);
    const Vec3 nearest = stock::nearest_on_segment(other.position, from, arrow.position);
    if (!is_passed && other.is_present() && distance(nearest, other.position) < body_radius &&
        !(other.keeping_low && is_behind_low_wall(world.map, arrow.origin, other.position)))
      victim = &other;
  });
  return victim;
}

float damage_of(const Arrow& arrow) {
  if (arrow.weapon == nullptr || arrow.weapon->effective_range <= 0) return arrow.damage;
  const float effective = arrow.weapon->effective_range;
  return arrow.damage * (1 - 0.5F * stock::ramp(distance(arrow.origin, arrow.position), effective,
                                                std::max(effective, arrow.weapon->reach)));
}

/// Returns whether it is spent.
bool fly(World& world, Arrow& arrow) {
  Fighter& archer = world.fighters[arrow.archer.id - 1];
  const float flight = length(arrow.velocity) * world.tick_seconds;
  const float steps = std::ceil(flight / arrow_step);
  for (int step = 0; step < static_cast<int>(steps); ++step) {
    const Vec3 from = arrow.position;
    arrow.position = from + arrow.velocity * (world.tick_seconds / steps);
    arrow.range_left -= flight / steps;
    if (arrow.range_left < 0 || stops_sight(world.map.at(arrow.position), arrow.high)) return true;
    Fighter* victim = first_struck(world, arrow, from);
    if (victim == nullptr) continue;
    hurt(world, *victim, archer, arrow.origin,
         damage_of(arrow) * (victim->team == archer.team ? world.friendly_fire : 1), true);
    return true;
  }
  return false;
}

}  // namespace

void loose(World& world, Fighter& shooter, Fighter& target, const cr::Command* command,
           const FighterKind* weapon) {
  const FighterKind& kind = *shooter.kind;
  const bool is_power = weapon == nullptr;
  const float speed = is_power ? power_speed : weapon->arrow_speed;
  const bool high =
      world.map.at(shooter.position) == Cell::roof || world.map.at(target.position) == Cell::roof;
  world.arrows.push_back({shooter.position,
                          direction_of(world, shooter, target, command, weapon, speed) * speed,
                          shooter.position, 1.2F * (is_power ? kind.power_range : weapon->reach),
                          shooter.id, high, weapon, is_power ? kind.power : weapon->damage});
  if (can_see(world, target, shooter)) {
    target.notify({.fact = stock::incoming,
                   .subject = shooter.id,
                   .position = shooter.position,
                   .value = is_power ? 1.0F : 0});
  }
  if (is_power || kind.ammunition == 0) return;
  show_enemies(
      world, shooter,
      {.fact = stock::shot, .value = 1 / static_cast<float>(kind.ammunition), .tags = world.tick});
  if (--shooter.arrows == 0) world.happenings.push_back({Happening::Type::ran_out, shooter.id});
}

void fly_arrows(World& world) {
  std::size_t kept = 0;
  for (Arrow& arrow : world.arrows) {
    if (world.is_decided() || !fly(world, arrow)) world.arrows[kept++] = arrow;
  }
  world.arrows.resize(kept);
}

}  // namespace sim
