#include <cmath>

#include "codelets/facts.hpp"
#include "codelets/geometry.hpp"
#include "domain/features/weapons/weapons.hpp"
#include "domain/world/sight.hpp"
#include "domain/world/sound.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

/// How much further a missile can stray with no skill, in turns.
constexpr float unskilled_spread = 0.05F;
constexpr float degrees_in_turn = 360;
/// A longer flight is cut up, so that it passes through nobody.
constexpr float missile_step = 0.4F;
/// It flies this many times its weapon's reach.
constexpr float overshoot = 1.2F;
/// The share of its damage that it has lost at full reach, if it has an effective range.
constexpr float loss_at_reach = 0.5F;

Vec3 strayed(World& world, const Fighter& shooter, Vec3 aim, const MissileSpec& spec) {
  const float spread = (spec.weapon != nullptr ? spec.weapon->spread / degrees_in_turn : 0) +
                       unskilled_spread * (1 - shooter.skill);
  return unit(stock::turned(aim, up, world.random.between(-spread, spread)));
}

/// A command from the aim set has its error in it. Any other gets the world's, afresh each time.
Vec3 direction_of(World& world, const Fighter& shooter, const Fighter& target,
                  const cr::Command* command, const MissileSpec& spec) {
  const bool sees = can_see(world, shooter, target);
  if (sees && command != nullptr && stock::is_aimed(*command)) {
    return stock::aim_of(*command, shooter.position, target.body(), spec.speed, up);
  }
  const Vec3 lead = target.velocity * (distance(shooter.position, target.position) / spec.speed);
  const Vec3 aim =
      sees ? unit(target.position + lead - shooter.position, shooter.facing) : shooter.facing;
  return strayed(world, shooter, aim, spec);
}

Fighter* first_struck(World& world, const Missile& missile, Vec3 from, bool spares_friends) {
  const int side = world.fighter(missile.shooter).side;
  Fighter* victim = nullptr;
  world.bodies.around(missile.position, 1 + world.longest_stride, [&](std::uint32_t index) {
    Fighter& other = world.fighters[index];
    const bool is_passed = other.side == side && (spares_friends || other.id == missile.shooter);
    const Vec3 nearest = stock::nearest_on_segment(other.position, from, missile.position);
    if (!is_passed && other.is_present() && distance(nearest, other.position) < body_radius &&
        !(other.keeping_low && is_behind_low_wall(world.map, missile.origin, other.position)))
      victim = &other;
  });
  return victim;
}

float damage_of(const Missile& missile) {
  const MissileSpec& spec = missile.spec;
  if (spec.weapon == nullptr || spec.weapon->effective_range <= 0) return spec.damage;
  const float effective = spec.weapon->effective_range;
  return spec.damage *
         (1 - loss_at_reach * stock::ramp(distance(missile.origin, missile.position), effective,
                                          std::max(effective, spec.reach)));
}

}  // namespace

void Weapons::loose(Fighter& shooter, Fighter& target, const cr::Command* command,
                    const MissileSpec& spec) {
  const bool high =
      world.map.at(shooter.position) == Cell::roof || world.map.at(target.position) == Cell::roof;
  missiles_.push_back({shooter.position,
                       direction_of(world, shooter, target, command, spec) * spec.speed,
                       shooter.position, overshoot * spec.reach, shooter.id, high, spec});
  if (can_see(world, target, shooter))
    target.notify(
        stock::percept(stock::Incoming{shooter.id, shooter.position, spec.weapon == nullptr}));
}

void Weapons::shoot(Fighter& shooter, Fighter& target) {
  const WeaponSpec& bow = kit_of(shooter).weapon();
  loose(shooter, target, strokes_[shooter], {bow.arrow_speed, bow.reach, bow.damage, &bow});
  spend_arrow(shooter);
}

void Weapons::shoot_at(Fighter& shooter, Vec3 spot) {
  Fencing& own = fencing_[shooter];
  if (own.windup > 0 || own.recovery > 0) return;
  const WeaponSpec& bow = kit_of(shooter).weapon();
  own.recovery = bow.windup + bow.recovery;
  const MissileSpec spec{bow.arrow_speed, bow.reach, bow.damage, &bow};
  missiles_.push_back({shooter.position,
                       strayed(world, shooter, unit(spot - shooter.position), spec) * spec.speed,
                       shooter.position, overshoot * spec.reach, shooter.id, false, spec});
  spend_arrow(shooter);
}

void Weapons::spend_arrow(Fighter& shooter) {
  const Kit& kit = kit_of(shooter);
  if (kit.weapon().loudness > 0) make_noise(world, shooter, kit.weapon().loudness);
  if (kit.full_load() == 0) return;
  show_enemies(world, shooter,
               stock::percept(stock::Shot{shooter.id, shooter.position,
                                          1 / static_cast<float>(kit.full_load()), world.tick}));
  loadout_->set_arrows(shooter, kit.arrows - 1);
  if (kit.arrows == 0) world.happenings.push_back({happened::ran_out, shooter.id});
}

void Weapons::fly_missiles() {
  std::size_t kept = 0;
  for (Missile& missile : missiles_) {
    if (world.is_decided() || !fly(missile)) missiles_[kept++] = missile;
  }
  missiles_.resize(kept);
}

bool Weapons::fly(Missile& missile) {
  Fighter& shooter = world.fighter(missile.shooter);
  const float flight = length(missile.velocity) * world.tick_seconds;
  const float steps = std::ceil(flight / missile_step);
  for (int step = 0; step < static_cast<int>(steps); ++step) {
    const Vec3 from = missile.position;
    missile.position = from + missile.velocity * (world.tick_seconds / steps);
    missile.range_left -= flight / steps;
    if (missile.range_left < 0 || stops_sight(world.map.at(missile.position), missile.high))
      return true;
    if (obstacle_ != nullptr && obstacle_->stops(missile, from)) return true;
    Fighter* victim = first_struck(world, missile, from, friendly_fire_ == 0);
    if (victim == nullptr) continue;
    hurt(*victim, shooter, missile.origin,
         damage_of(missile) * (victim->side == shooter.side ? friendly_fire_ : 1), true);
    return true;
  }
  return false;
}

}  // namespace sim
