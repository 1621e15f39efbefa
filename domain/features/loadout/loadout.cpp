#include "domain/features/loadout/loadout.hpp"
#include "codelets/facts.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

/// Seconds; keeps the damage rate of a weapon with no delay finite.
constexpr float shortest_cycle = 0.05F;

stock::Weapon view_of(const Kit& kit, std::uint32_t index) {
  const WeaponSpec& weapon = *kit.weapons[index];
  const bool is_ranged = weapon.arrow_speed > 0;
  const int load = is_ranged ? kit.full_load() : 0;
  return {.slot = index + 1,
          .reach = weapon.reach,
          .effective_range = weapon.effective_range > 0
                                 ? std::min(weapon.effective_range, weapon.reach)
                                 : weapon.reach,
          .damage_rate = weapon.damage / std::max(weapon.windup + weapon.recovery, shortest_cycle),
          .ammunition = load > 0 ? static_cast<float>(kit.arrows) / static_cast<float>(load) : 1,
          .is_ranged = is_ranged,
          .is_in_hand = index == kit.in_hand};
}

Keys<WeaponSpec> weapon_keys() {
  using K = WeaponSpec;
  return {
      key("damage", &K::damage, number(0, 1e6F), "hit points a blow or an arrow"),
      key("reach", &K::reach, number(0.75F, 256), "cells, centre to centre"),
      key("windup", &K::windup, number(0, 60), "seconds until a blow lands or an arrow flies"),
      key("recovery", &K::recovery, number(0, 60), "seconds before the next can start"),
      key("parry", &K::parry, number(0, 1), "chance that a parry made in time stops a blow"),
      key("arrow_speed", &K::arrow_speed, number(0, 200), "cells a second; 0 for a melee weapon"),
      key("spread", &K::spread, number(0, 90), "degrees that an arrow can stray at full skill"),
      key("accuracy", &K::accuracy, number(0, 1), "chance that a hit does harm"),
      key("ammunition", &K::ammunition, whole_number(0, 1'000'000),
          "arrows in a full load; 0 for no limit"),
      key("effective_range", &K::effective_range, number(0, 256),
          "cells beyond which arrows weaken, to half at reach; 0 for none"),
      key("weapons", &K::weapons, texts(Kit::most_weapons - 1),
          "kinds whose weapons it carries as well"),
      key("loudness", &K::loudness, number(0, 256), "cells at which its shots are heard"),
  };
}

void check_other_weapons(const Node& table, Parts& parts, const Names& kinds) {
  for (std::string& name : parts.get<WeaponSpec>().weapons) {
    const std::optional<std::size_t> known = find_any_case(kinds, name);
    if (!known) table.find("weapons")->fail(unknown("kind", name, kinds));
    name = kinds[*known];
  }
}

}  // namespace

Loadout::Loadout(World& of_world, const Setting& setting)
    : Feature(of_world), kits_(world.fighters) {
  for (Fighter& fighter : world.fighters) {
    const auto& own = fighter.kind->parts.get<WeaponSpec>();
    kits_[fighter].weapons = {&own};
    for (const std::string& kind : own.weapons) {
      kits_[fighter].weapons.push_back(
          &std::ranges::find(setting.kinds, kind, &FighterKind::name)->parts.get<WeaponSpec>());
    }
    Loadout::equip(fighter);
  }
}

void Loadout::take_in_hand(Fighter& fighter, std::uint32_t index) {
  kits_[fighter].in_hand = index;
  fighter.show(stock::tag::ranged, kits_[fighter].shoots());
}

void Loadout::set_arrows(Fighter& fighter, int arrows) {
  kits_[fighter].arrows = arrows;
  fighter.show(stock::tag::ranged, kits_[fighter].shoots());
}

namespace {

/// With one melee weapon there is nothing to choose or to run out of.
bool is_worth_telling(const Kit& kit) {
  return kit.weapons.size() > 1 || kit.weapon().arrow_speed > 0;
}

}  // namespace

float Loadout::seconds_between_reports(const Fighter& fighter) const {
  return is_worth_telling(kits_[fighter]) ? stock::carried.def.memory : cr::forever;
}

void Loadout::sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const {
  const Kit& kit = kits_[fighter];
  if (!is_worth_telling(kit)) return;
  for (std::uint32_t index = 0; index < kit.weapons.size(); ++index)
    percepts.push_back(stock::percept(view_of(kit, index)));
}

void Loadout::equip(Fighter& fighter) {
  take_in_hand(fighter, 0);
  set_arrows(fighter, kits_[fighter].full_load());
}

void Loadout::hash_fighter(const Fighter& fighter, cr::Hasher& hasher) const {
  hasher.add(kits_[fighter].arrows, kits_[fighter].in_hand);
}

FeatureDef loadout_feature() {
  return {.kind_keys = keys_of(weapon_keys(), "sight"),
          .check_kind = check_other_weapons,
          .make = make_feature<Loadout>};
}

}  // namespace sim
