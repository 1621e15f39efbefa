#include <cmath>

#include "codelets/fighters.hpp"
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
constexpr float damage_when_buffed = 1.5F;
constexpr float damage_through_shield = 0.2F;

bool faces(const Fighter& fighter, Vec3 spot, float cosine) {
  return dot(unit(spot - fighter.position), fighter.facing) >= cosine;
}

void land_blow(World& world, Fighter& fighter, Fighter& victim) {
  if (distance(fighter.position, victim.position) > fighter.reach() + lunge ||
      !line_of_sight(world.map, fighter.position, victim.position)) {
    return;
  }
  make_noise(world, fighter, clash_range);
  const bool in_front = faces(victim, fighter.position, 0);
  if (in_front && victim.parrying == fighter.id &&
      world.random.unit() < victim.weapon().parry * (0.5F + 0.5F * victim.skill)) {
    fighter.recovery += stagger_seconds;
    world.happenings.push_back({Happening::Type::parried, fighter.id, victim.id});
    return;
  }
  hurt(world, victim, fighter, fighter.position,
       fighter.weapon().damage * (in_front ? 1 : damage_from_behind) *
           (fighter.is_out_of_arrows() ? damage_of_a_club : 1),
       false);
}

void finish_windup(World& world, Fighter& fighter) {
  fighter.windup = 0;
  // Uneven, so that two duellists do not stay in step.
  fighter.recovery = fighter.weapon().recovery * world.random.between(0.7F, 1.3F);
  Fighter* target = world.present(fighter.attacking);
  if (target == nullptr) return;
  if (fighter.shoots()) {
    loose(world, fighter, *target, fighter.controls.weapon, &fighter.weapon());
  } else {
    land_blow(world, fighter, *target);
  }
}

Status attack(World& world, Fighter& fighter, Fighter& target) {
  if (target.team == fighter.team) return Status::refused;
  fighter.attacking = target.id;
  if (fighter.recovery > 0 || fighter.gifts.shielding > 0 ||
      distance(fighter.position, target.position) > fighter.reach() ||
      !faces(fighter, target.position, aim_cosine) || !can_see(world, fighter, target)) {
    return Status::running;
  }
  fighter.windup = std::max(fighter.weapon().windup, 1e-3F);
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

void hurt(World& world, Fighter& victim, Fighter& by, Vec3 from, float damage, bool by_missile) {
  if (world.random.unit() >= by.weapon().accuracy) return;
  if (by.gifts.buff > 0) damage *= damage_when_buffed;
  if (victim.gifts.shielding > 0 && faces(victim, from, 0)) damage *= damage_through_shield;
  victim.hit_points = std::max(0.0F, victim.hit_points - damage);
  victim.notify(
      {.fact = stock::wound, .position = from, .tags = by_missile ? stock::tag::ranged : 0});
  if (by_missile) by.notify({.fact = stock::hit_home});
  if (victim.kind->role == Role::base) {
    for (Fighter& comrade : world.fighters) {
      if (comrade.team == victim.team && comrade.is_present())
        comrade.notify({.fact = stock::base_attacked, .position = victim.position});
    }
  }
  world.happenings.push_back({Happening::Type::hit, victim.id, by.id});
  if (victim.hit_points <= 0) world.take_out(victim, Fate::dead, by.id);
}

}  // namespace sim
