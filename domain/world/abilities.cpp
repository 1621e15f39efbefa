#include <cmath>

#include "codelets/fighters.hpp"
#include "domain/world/world.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;
using cr::Status;

constexpr float heal_range = 3;
constexpr float seconds_to_change_weapon = 0.35F;
/// A shield takes this many times as long to charge as to drain.
constexpr float recharge_time = 4;
/// The share of a man's strength that an onlooker takes each to be.
constexpr float worth_of_dash = 0.15F;
constexpr float worth_of_power = 0.4F;

void show_spending(World& world, const Fighter& fighter, float worth, float cooldown) {
  show_enemies(
      world, fighter,
      {.fact = stock::spent, .value = worth, .tags = static_cast<std::uint32_t>(cooldown)});
}

Status dash(World& world, Fighter& fighter, Vec3 toward) {
  const FighterKind& kind = *fighter.kind;
  if (kind.dash <= 0 || fighter.gifts.dash_wait > 0) return Status::refused;
  const Vec3 way = toward - fighter.position;
  fighter.gifts.dash_to = fighter.position + unit(way) * std::min(length(way), kind.dash);
  fighter.gifts.dashing = dash_seconds;
  fighter.gifts.dash_wait = kind.dash_cooldown;
  show_spending(world, fighter, worth_of_dash, kind.dash_cooldown);
  return Status::done;
}

Status cast(World& world, Fighter& fighter, const cr::Command& command) {
  const FighterKind& kind = *fighter.kind;
  Fighter* target = world.present(command.aim.target);
  if (kind.power <= 0 || fighter.gifts.power_wait > 0 || target == nullptr ||
      target->team == fighter.team) {
    return Status::refused;
  }
  if (!can_see(world, fighter, *target)) return Status::running;
  loose(world, fighter, *target, &command, nullptr);
  fighter.gifts.power_wait = kind.power_cooldown;
  show_spending(world, fighter, worth_of_power, kind.power_cooldown);
  return Status::done;
}

Status heal(World& world, Fighter& fighter, Fighter* patient) {
  if (fighter.kind->heal <= 0 || fighter.gifts.heal_wait > 0 || patient == nullptr ||
      patient == &fighter || patient->team != fighter.team ||
      distance(patient->position, fighter.position) > heal_range + 0.5F ||
      !line_of_sight(world.map, fighter.position, patient->position)) {
    return Status::refused;
  }
  patient->hit_points = std::min(patient->kind->health, patient->hit_points + fighter.kind->heal);
  fighter.gifts.heal_wait = fighter.kind->heal_cooldown;
  world.happenings.push_back({Happening::Type::healed, patient->id, fighter.id});
  return Status::done;
}

Status wield(Fighter& fighter, std::uint32_t slot) {
  if (slot < 1 || slot > fighter.other_weapons.size() + 1 ||
      (slot > 1 && fighter.other_weapons[slot - 2] == nullptr)) {
    return Status::refused;
  }
  if (fighter.windup > 0) return Status::running;
  if (std::exchange(fighter.in_hand, slot - 1) != slot - 1)
    fighter.recovery = seconds_to_change_weapon;
  return Status::done;
}

Status raise_shield(const World& world, Fighter& fighter) {
  Gifts& gifts = fighter.gifts;
  if (fighter.kind->shield <= 0 || gifts.shield_energy <= 0) return Status::failed;
  gifts.shielding = 1;
  gifts.shield_energy =
      std::max(0.0F, gifts.shield_energy - world.tick_seconds / fighter.kind->shield);
  return Status::running;
}

Status carry_out(World& world, Fighter& fighter, const cr::Command& command) {
  if (command.action == stock::dash) return dash(world, fighter, command.aim.position);
  if (command.action == stock::cast) return cast(world, fighter, command);
  if (command.action == stock::heal) return heal(world, fighter, world.present(command.aim.target));
  if (command.action == stock::wield) return wield(fighter, command.aim.variant);
  return raise_shield(world, fighter);
}

cr::Percept carried(const Fighter& fighter, std::uint32_t index, const FighterKind& weapon) {
  const bool is_ranged = weapon.arrow_speed > 0;
  const int load = is_ranged ? fighter.kind->ammunition : 0;
  return stock::percept_of(
      {.slot = index + 1,
       .reach = weapon.reach,
       .effective_range = weapon.effective_range > 0
                              ? std::min(weapon.effective_range, weapon.reach)
                              : weapon.reach,
       .damage_rate = weapon.damage / std::max(weapon.windup + weapon.recovery, 0.05F),
       .ammunition = load > 0 ? static_cast<float>(fighter.arrows) / static_cast<float>(load) : 1,
       .is_ranged = is_ranged,
       .is_in_hand = index == fighter.in_hand});
}

}  // namespace

void use_ability(World& world, Fighter& fighter) {
  Gifts& gifts = fighter.gifts;
  for (float* seconds :
       {&gifts.dash_wait, &gifts.power_wait, &gifts.heal_wait, &gifts.dashing, &gifts.buff}) {
    *seconds = std::max(0.0F, *seconds - world.tick_seconds);
  }
  gifts.shielding = 0;
  if (const cr::Command* command = fighter.controls.ability) {
    world.reports.push_back({fighter.id, command->id, carry_out(world, fighter, *command)});
  }
  if (gifts.shielding == 0 && fighter.kind->shield > 0) {
    gifts.shield_energy = std::min(
        1.0F, gifts.shield_energy + world.tick_seconds / (recharge_time * fighter.kind->shield));
  }
}

void sense_gifts(const Fighter& fighter, std::vector<cr::Percept>& percepts) {
  const FighterKind& kind = *fighter.kind;
  const Gifts& gifts = fighter.gifts;
  if (kind.arrow_speed > 0 || fighter.other_weapons[0] != nullptr)
    percepts.push_back(carried(fighter, 0, kind));
  for (std::uint32_t index = 0; index < fighter.other_weapons.size(); ++index) {
    if (const FighterKind* weapon = fighter.other_weapons[index])
      percepts.push_back(carried(fighter, index + 1, *weapon));
  }
  if (kind.dash > 0 && gifts.dash_wait == 0)
    percepts.push_back({.fact = stock::can_dash, .value = kind.dash});
  if (kind.power > 0 && gifts.power_wait == 0)
    percepts.push_back({.fact = stock::can_cast, .value = kind.power_range});
  if (kind.heal > 0 && gifts.heal_wait == 0)
    percepts.push_back({.fact = stock::can_heal, .value = heal_range});
  if (kind.shield > 0)
    percepts.push_back({.fact = stock::shield_energy, .value = gifts.shield_energy});
  if (gifts.buff > 0) percepts.push_back({.fact = stock::buffed});
}

}  // namespace sim
