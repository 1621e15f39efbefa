#include "domain/features/abilities/abilities.hpp"
#include <boost/describe/enum_to_string.hpp>
#include "codelets/facts.hpp"
#include "domain/world/sight.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;
using cr::Status;

constexpr float dash_seconds = 0.3F;
constexpr float power_speed = 12;
constexpr float heal_range = 3;
/// The patient may have stepped away since the healer decided.
constexpr float heal_slack = 0.5F;
/// A shield takes this many times as long to charge as to drain.
constexpr float recharge_time = 4;
constexpr float damage_through_shield = 0.2F;
constexpr float damage_when_buffed = 1.5F;
/// The share of a fighter's strength that an onlooker takes each to be.
constexpr float worth_of_dash = 0.15F;
constexpr float worth_of_power = 0.4F;

void show_spending(World& world, const Fighter& fighter, float worth, float cooldown) {
  show_enemies(world, fighter,
               stock::percept(stock::Spent{fighter.id, fighter.position, worth,
                                           static_cast<std::uint32_t>(cooldown)}));
}

Keys<AbilitySpec> ability_keys() {
  using K = AbilitySpec;
  return {
      key("dash", &K::dash, number(0, 10), "cells that it can spring"),
      key("dash_cooldown", &K::dash_cooldown, number(0, 3600), "seconds"),
      key("power", &K::power, number(0, 1e6F), "hit points of its aimed power"),
      key("power_range", &K::power_range, number(1, 256), "cells"),
      key("power_cooldown", &K::power_cooldown, number(0.5F, 3600), "seconds"),
      key("heal", &K::heal, number(0, 1e6F), "hit points that it can give a comrade"),
      key("heal_cooldown", &K::heal_cooldown, number(0, 3600), "seconds"),
      key("shield", &K::shield, number(0, 3600), "seconds that a full charge keeps its shield up"),
  };
}

}  // namespace

Abilities::Abilities(World& of_world, const Setting& /*setting*/)
    : Feature(of_world),
      commands_(world.listen_for(
          {stock::dash, stock::cast, stock::heal, stock::raise_shield, stock::set_figure})),
      specs_(world.fighters),
      states_(world.fighters) {
  for (const Fighter& fighter : world.fighters) {
    specs_[fighter] = &fighter.kind->parts.get<AbilitySpec>();
    world.allow_speed(specs_[fighter]->dash / dash_seconds);
  }
}

void Abilities::set_buff(Fighter& fighter, float seconds) {
  states_[fighter].buff = seconds;
  (*weapons_)[fighter].might = seconds > 0 ? damage_when_buffed : 1;
  fighter.show(stock::tag::buffed, seconds > 0);
}

void Abilities::sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const {
  const AbilitySpec& spec = *specs_[fighter];
  const AbilityState& state = states_[fighter];
  if (spec.dash > 0 && state.dash_wait == 0)
    percepts.push_back(stock::percept(stock::CanDash{spec.dash}));
  if (spec.power > 0 && state.power_wait == 0)
    percepts.push_back(stock::percept(stock::CanCast{spec.power_range}));
  if (spec.heal > 0 && state.heal_wait == 0)
    percepts.push_back(stock::percept(stock::CanHeal{heal_range}));
  if (spec.shield > 0) percepts.push_back(stock::percept(stock::ShieldEnergy{state.shield_energy}));
  if (state.buff > 0) percepts.push_back({.fact = stock::buffed});
}

bool Abilities::has_any(const Fighter& fighter) const {
  const AbilitySpec& spec = *specs_[fighter];
  return spec.dash + spec.power + spec.heal + spec.shield > 0 || fighter.shows(stock::tag::buffed);
}

void Abilities::prepare() {
  world.each_present([&](Fighter& fighter) {
    if (has_any(fighter) || commands_[fighter] != nullptr) use(fighter);
  });
}

void Abilities::come_to_rest(Fighter& fighter) {
  states_[fighter] = {};
  set_buff(fighter, 0);
}

void Abilities::use(Fighter& fighter) {
  const AbilitySpec& spec = *specs_[fighter];
  AbilityState& state = states_[fighter];
  const auto less_a_tick = [&](float seconds) {
    return std::max(0.0F, seconds - world.tick_seconds);
  };
  for (float* seconds : {&state.dash_wait, &state.power_wait, &state.heal_wait, &state.dashing})
    *seconds = less_a_tick(*seconds);
  if (state.buff > 0) set_buff(fighter, less_a_tick(state.buff));
  state.shielding = 0;

  const cr::Command* command = commands_[fighter];
  if (command != nullptr)
    world.reports.push_back({fighter.id, command->id, carry_out(fighter, *command)});

  if (state.dashing > 0) fighter.controls.leap = Leap{state.dash_to, spec.dash / dash_seconds};
  if (spec.shield <= 0) return;
  (*weapons_)[fighter].guard = state.shielding > 0 ? damage_through_shield : 1;
  if (state.shielding > 0) {
    fighter.controls.face_spot = command;
  } else {
    state.shield_energy =
        std::min(1.0F, state.shield_energy + world.tick_seconds / (recharge_time * spec.shield));
  }
}

Status Abilities::carry_out(Fighter& fighter, const cr::Command& command) {
  if (command.action == stock::dash) return dash(fighter, command.aim.position);
  if (command.action == stock::cast) return cast(fighter, command);
  if (command.action == stock::heal) return heal(fighter, world.present(command.aim.target));
  if (command.action == stock::raise_shield) return raise_shield(fighter);
  for (const Figure figure : enum_values<Figure>()) {
    if (cr::Concept{boost::describe::enum_to_string(figure, "")}.id != command.aim.variant)
      continue;
    world.scale(fighter, figure, command.aim.amount);
    return Status::done;
  }
  return Status::refused;
}

Status Abilities::dash(const Fighter& fighter, Vec3 toward) {
  const AbilitySpec& spec = *specs_[fighter];
  AbilityState& state = states_[fighter];
  if (spec.dash <= 0 || state.dash_wait > 0) return Status::refused;
  const Vec3 way = toward - fighter.position;
  state.dash_to = fighter.position + unit(way) * std::min(length(way), spec.dash);
  state.dashing = dash_seconds;
  state.dash_wait = spec.dash_cooldown;
  show_spending(world, fighter, worth_of_dash, spec.dash_cooldown);
  return Status::done;
}

Status Abilities::cast(Fighter& fighter, const cr::Command& command) {
  const AbilitySpec& spec = *specs_[fighter];
  Fighter* target = world.present(command.aim.target);
  if (spec.power <= 0 || states_[fighter].power_wait > 0 || target == nullptr ||
      target->side == fighter.side) {
    return Status::refused;
  }
  if (!can_see(world, fighter, *target)) return Status::running;
  weapons_->loose(fighter, *target, &command, {power_speed, spec.power_range, spec.power});
  states_[fighter].power_wait = spec.power_cooldown;
  show_spending(world, fighter, worth_of_power, spec.power_cooldown);
  return Status::done;
}

Status Abilities::heal(const Fighter& fighter, Fighter* patient) {
  const AbilitySpec& spec = *specs_[fighter];
  if (spec.heal <= 0 || states_[fighter].heal_wait > 0 || patient == nullptr ||
      patient == &fighter || patient->side != fighter.side ||
      distance(patient->position, fighter.position) > heal_range + heal_slack ||
      !line_of_sight(world.map, fighter.position, patient->position)) {
    return Status::refused;
  }
  patient->hit_points = std::min(patient->kind->health, patient->hit_points + spec.heal);
  states_[fighter].heal_wait = spec.heal_cooldown;
  world.happenings.push_back({happened::healed, patient->id, fighter.id});
  return Status::done;
}

Status Abilities::raise_shield(const Fighter& fighter) {
  const float seconds = specs_[fighter]->shield;
  AbilityState& state = states_[fighter];
  if (seconds <= 0 || state.shield_energy <= 0) return Status::failed;
  state.shielding = 1;
  state.shield_energy = std::max(0.0F, state.shield_energy - world.tick_seconds / seconds);
  return Status::running;
}

void Abilities::narrate(const Happening& happening, Story& story) const {
  if (happening.type == happened::healed)
    story.tell(story.name_of(happening.other) + " heals " + story.name_of(happening.actor));
}

void Abilities::draw(cr::Canvas& canvas) const {
  constexpr float shield_ring = 0.55F;
  constexpr float buff_ring = 0.45F;
  for (const Fighter& fighter : world.fighters) {
    if (!fighter.is_present()) continue;
    if (states_[fighter].shielding > 0) canvas.circle("shield", fighter.position, shield_ring);
    if (states_[fighter].buff > 0) canvas.circle("buff", fighter.position, buff_ring);
  }
}

FeatureDef abilities_feature() {
  return {.kind_keys = keys_of(ability_keys()), .make = make_feature<Abilities>};
}

}  // namespace sim
