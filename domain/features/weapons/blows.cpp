#include "codelets/facts.hpp"
#include "domain/features/weapons/weapons.hpp"
#include "domain/world/sight.hpp"
#include "domain/world/sound.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;
using cr::Status;

constexpr float aim_cosine = 0.85F;
/// A blow that has begun still lands on someone who has stepped back this far.
constexpr float lunge = 0.3F;
constexpr float damage_from_behind = 1.6F;
constexpr float damage_of_a_club = 0.5F;
constexpr float stagger_seconds = 0.2F;
constexpr float clash_range = 9;
constexpr float seconds_to_change_weapon = 0.35F;
/// So that even an instant blow is seen coming for a tick.
constexpr float shortest_windup = 1e-3F;
constexpr float windup_rounding = 1e-4F;
// Recovery is uneven, so that two duellists do not stay in step.
constexpr float quickest_recovery = 0.7F;
constexpr float slowest_recovery = 1.3F;

bool faces(const Fighter& fighter, Vec3 spot, float cosine) {
  return dot(unit(spot - fighter.position), fighter.facing) >= cosine;
}

}  // namespace

Status Weapons::wield(Fighter& fighter, std::uint32_t slot) {
  if (slot < 1 || slot > kit_of(fighter).weapons.size()) return Status::refused;
  if (fencing_[fighter].windup > 0) return Status::running;
  if (kit_of(fighter).in_hand != slot - 1) fencing_[fighter].recovery = seconds_to_change_weapon;
  loadout_->take_in_hand(fighter, slot - 1);
  return Status::done;
}

void Weapons::use_weapon(Fighter& fighter) {
  const cr::Command* command = strokes_[fighter];
  Fencing& own = fencing_[fighter];
  Status status = Status::running;
  own.parrying = {};
  own.recovery = std::max(0.0F, own.recovery - world.tick_seconds);
  if (own.windup > 0) {
    own.windup -= world.tick_seconds;
    if (own.windup > windup_rounding) return;
    finish_windup(fighter);
  } else if (Fighter* target = command != nullptr ? world.present(command->aim.target) : nullptr) {
    status = command->action == stock::parry ? parry(fighter, *target) : attack(fighter, *target);
  } else {
    fighter.attacking = {};
    status = Status::refused;
  }
  if (command != nullptr) world.reports.push_back({fighter.id, command->id, status});
}

Status Weapons::attack(Fighter& fighter, Fighter& target) {
  if (target.side == fighter.side) return Status::refused;
  fighter.attacking = target.id;
  Fencing& own = fencing_[fighter];
  const Kit& kit = kit_of(fighter);
  if (own.recovery > 0 || own.guard < 1 ||
      distance(fighter.position, target.position) > kit.reach() ||
      !faces(fighter, target.position, aim_cosine) || !can_see(world, fighter, target)) {
    return Status::running;
  }
  own.windup = std::max(kit.weapon().windup / fighter.factor_of(Figure::tempo), shortest_windup);
  if (!kit.shoots() && faces(target, fighter.position, 0))
    target.notify(stock::percept(stock::Swing{fighter.id, fighter.position}));
  return Status::committed;
}

Status Weapons::parry(const Fighter& fighter, const Fighter& attacker) {
  if (fencing_[attacker].windup <= 0 || attacker.attacking != fighter.id) return Status::done;
  fencing_[fighter].parrying = attacker.id;
  return Status::running;
}

void Weapons::finish_windup(Fighter& fighter) {
  const Kit& kit = kit_of(fighter);
  fencing_[fighter].windup = 0;
  fencing_[fighter].recovery = kit.weapon().recovery *
                               world.random.between(quickest_recovery, slowest_recovery) /
                               fighter.factor_of(Figure::tempo);
  if (Fighter* target = world.present(fighter.attacking))
    kit.shoots() ? shoot(fighter, *target) : land_blow(fighter, *target);
}

void Weapons::land_blow(Fighter& fighter, Fighter& victim) {
  const Kit& kit = kit_of(fighter);
  if (distance(fighter.position, victim.position) > kit.reach() + lunge ||
      !line_of_sight(world.map, fighter.position, victim.position)) {
    return;
  }
  make_noise(world, fighter, clash_range);
  const bool in_front = faces(victim, fighter.position, 0);
  // With no skill, a parry works half as often.
  if (in_front && fencing_[victim].parrying == fighter.id &&
      world.random.unit() < kit_of(victim).weapon().parry * (0.5F + 0.5F * victim.skill)) {
    fencing_[fighter].recovery += stagger_seconds;
    world.happenings.push_back({happened::parried, fighter.id, victim.id});
    return;
  }
  hurt(victim, fighter, fighter.position,
       kit.weapon().damage * (in_front ? 1 : damage_from_behind) *
           (kit.is_out_of_arrows() ? damage_of_a_club : 1),
       false);
}

void Weapons::hurt(Fighter& victim, Fighter& by, Vec3 from, float damage, bool by_missile) {
  if (world.random.unit() >= kit_of(by).weapon().accuracy) return;
  damage *= fencing_[by].might * by.factor_of(Figure::damage) / victim.factor_of(Figure::toughness);
  if (faces(victim, from, 0)) damage *= fencing_[victim].guard;
  damage = std::min(damage, victim.hit_points);
  victim.hit_points -= damage;
  victim.notify(stock::percept(stock::Wound{from, by_missile}));
  if (by_missile) by.notify({.fact = stock::hit_home});
  if (victim.kind->role == Role::base) {
    for (Fighter& comrade : world.fighters) {
      if (comrade.side == victim.side && comrade.is_present())
        comrade.notify({.fact = stock::base_attacked, .position = victim.position});
    }
  }
  world.happenings.push_back(
      {.type = happened::hit, .actor = victim.id, .other = by.id, .harm = damage});
  if (victim.hit_points <= 0) world.take_out(victim, Fate::dead, by.id);
}

}  // namespace sim
