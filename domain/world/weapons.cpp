#include <cmath>

#include "codelets/tactics.hpp"
#include "codelets/vocabulary/geometry.hpp"
#include "domain/world/world.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;
using cr::Status;

constexpr float aim_cosine = 0.85F;
/// A blow that has begun still lands on a man who has stepped back this far.
constexpr float lunge = 0.3F;
constexpr float damage_from_behind = 1.6F;
constexpr float damage_of_a_club = 0.5F;
constexpr float stagger_seconds = 0.2F;
constexpr float clash_range = 9;
/// How much further an arrow can stray with no skill, in turns.
constexpr float unskilled_spread = 0.05F;
constexpr float arrow_step = 0.4F;

bool faces(const Fighter& fighter, Vec3 spot, float cosine) {
  return dot(unit(spot - fighter.position), fighter.facing) >= cosine;
}

void hurt(World& world, Fighter& victim, cr::Entity by, Vec3 from, float damage, bool by_arrow) {
  if (world.random.unit() >= world.fighters[by.id - 1].kind->accuracy) return;
  victim.hit_points = std::max(0.0F, victim.hit_points - damage);
  victim.notify(
      {.fact = stock::wound, .position = from, .tags = by_arrow ? stock::tag::ranged : 0});
  world.happenings.push_back({Happening::Type::hit, victim.id, by});
  if (victim.hit_points <= 0) world.take_out(victim, Fate::dead, by);
}

void land_blow(World& world, Fighter& fighter, Fighter& victim) {
  if (distance(fighter.position, victim.position) > fighter.reach() + lunge ||
      !line_of_sight(world.map, fighter.position, victim.position)) {
    return;
  }
  make_noise(world, fighter, clash_range);
  const bool in_front = faces(victim, fighter.position, 0);
  if (in_front && victim.parrying == fighter.id &&
      world.random.unit() < victim.kind->parry * (0.5F + 0.5F * victim.skill)) {
    fighter.recovery += stagger_seconds;
    world.happenings.push_back({Happening::Type::parried, fighter.id, victim.id});
    return;
  }
  hurt(world, victim, fighter.id, fighter.position,
       fighter.kind->damage * (in_front ? 1 : damage_from_behind) *
           (fighter.is_out_of_arrows() ? damage_of_a_club : 1),
       false);
}

void loose_arrow(World& world, Fighter& archer, const Fighter& target) {
  const float speed = archer.kind->arrow_speed;
  const Vec3 lead = target.velocity * (distance(archer.position, target.position) / speed);
  const Vec3 aim = can_see(world, archer, target)
                       ? unit(target.position + lead - archer.position, archer.facing)
                       : archer.facing;
  const float spread = archer.kind->spread / 360 + unskilled_spread * (1 - archer.skill);
  const Vec3 direction = unit(stock::turned(aim, up, world.random.between(-spread, spread)));
  const bool high =
      world.map.at(archer.position) == Cell::roof || world.map.at(target.position) == Cell::roof;
  world.arrows.push_back({archer.position, direction * speed, archer.position,
                          1.2F * archer.kind->reach, archer.id, high});
  if (archer.kind->ammunition == 0) return;
  show_enemies(world, archer,
               {.fact = stock::shot,
                .value = 1 / static_cast<float>(archer.kind->ammunition),
                .tags = world.tick});
  if (--archer.arrows == 0) world.happenings.push_back({Happening::Type::ran_out, archer.id});
}

void finish_windup(World& world, Fighter& fighter) {
  fighter.windup = 0;
  // Uneven, so that two duellists do not stay in step.
  fighter.recovery = fighter.kind->recovery * world.random.between(0.7F, 1.3F);
  Fighter* target = world.present(fighter.attacking);
  if (target == nullptr) return;
  if (fighter.shoots()) {
    loose_arrow(world, fighter, *target);
  } else {
    land_blow(world, fighter, *target);
  }
}

Status attack(World& world, Fighter& fighter, Fighter& target) {
  if (target.team == fighter.team) return Status::refused;
  fighter.attacking = target.id;
  if (fighter.recovery > 0 || distance(fighter.position, target.position) > fighter.reach() ||
      !faces(fighter, target.position, aim_cosine) || !can_see(world, fighter, target)) {
    return Status::running;
  }
  fighter.windup = std::max(fighter.kind->windup, 1e-3F);
  if (!fighter.shoots() && faces(target, fighter.position, 0)) {
    target.notify({.fact = stock::swing, .subject = fighter.id, .position = fighter.position});
  }
  return Status::committed;
}

Status parry(Fighter& fighter, const Fighter& attacker) {
  if (attacker.windup <= 0 || attacker.attacking != fighter.id) return Status::done;
  fighter.parrying = attacker.id;
  return Status::running;
}

/// Returns whether it is spent.
bool fly(World& world, Arrow& arrow) {
  const int team = world.fighters[arrow.archer.id - 1].team;
  const float flight = length(arrow.velocity) * world.tick_seconds;
  const float steps = std::ceil(flight / arrow_step);
  for (int step = 0; step < static_cast<int>(steps); ++step) {
    const Vec3 from = arrow.position;
    arrow.position = from + arrow.velocity * (world.tick_seconds / steps);
    arrow.range_left -= flight / steps;
    if (arrow.range_left < 0 || stops_sight(world.map.at(arrow.position), arrow.high)) return true;
    Fighter* victim = nullptr;
    world.bodies.around(arrow.position, 1 + world.longest_stride, [&](std::uint32_t index) {
      Fighter& other = world.fighters[index];
      const Vec3 nearest = stock::nearest_on_segment(other.position, from, arrow.position);
      if (other.team != team && other.is_present() &&
          distance(nearest, other.position) < body_radius &&
          !(other.keeping_low && is_behind_low_wall(world.map, arrow.origin, other.position)))
        victim = &other;
    });
    if (victim == nullptr) continue;
    hurt(world, *victim, arrow.archer, arrow.origin,
         world.fighters[arrow.archer.id - 1].kind->damage, true);
    return true;
  }
  return false;
}

}  // namespace

void use_weapon(World& world, Fighter& fighter) {
  const cr::Command* command = fighter.controls.weapon;
  Status status = Status::running;
  fighter.parrying = {};
  fighter.recovery = std::max(0.0F, fighter.recovery - world.tick_seconds);
  if (fighter.windup > 0) {
    fighter.windup -= world.tick_seconds;
    if (fighter.windup > 1e-4F) return;
    finish_windup(world, fighter);
  } else if (Fighter* target = command != nullptr ? world.present(command->aim.target) : nullptr) {
    status =
        command->action == stock::parry ? parry(fighter, *target) : attack(world, fighter, *target);
  } else {
    fighter.attacking = {};
    status = Status::refused;
  }
  if (command != nullptr) world.reports.push_back({fighter.id, command->id, status});
}

void fly_arrows(World& world) {
  std::size_t kept = 0;
  for (Arrow& arrow : world.arrows) {
    if (world.is_decided() || !fly(world, arrow)) world.arrows[kept++] = arrow;
  }
  world.arrows.resize(kept);
}

}  // namespace sim
