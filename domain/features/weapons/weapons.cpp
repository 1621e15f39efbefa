#include "domain/features/weapons/weapons.hpp"
#include "codelets/facts.hpp"

namespace sim {

namespace stock = cr::stock;

Weapons::Weapons(World& of_world, const Setting& setting)
    : Feature(of_world),
      strokes_(world.listen_for({stock::attack, stock::parry})),
      changes_(world.listen_for({stock::wield})),
      fencing_(world.fighters),
      friendly_fire_(setting.parts.get<FriendlyFire>().share) {
  missiles_.reserve(2 * world.fighters.size());
}

void Weapons::sense(const Fighter& fighter, std::vector<cr::Percept>& percepts) const {
  const Kit& kit = kit_of(fighter);
  percepts.push_back(stock::percept(stock::Armed{kit.reach(), kit.shoots()}));
}

void Weapons::prepare() {
  constexpr float pace_in_windup = 0.5F;
  world.each_present([&](Fighter& fighter) {
    fighter.controls.face_target = strokes_[fighter];
    if (fencing_[fighter].windup > 0) fighter.controls.pace_limit = pace_in_windup;
    if (const cr::Command* command = changes_[fighter]) {
      world.reports.push_back(
          {fighter.id, command->id, wield(fighter, stock::as<stock::Wield>(command->aim).slot)});
    }
  });
}

void Weapons::strike() {
  world.each_present([&](Fighter& fighter) { use_weapon(fighter); });
  fly_missiles();
}

void Weapons::hash_fighter(const Fighter& fighter, cr::Hasher& hasher) const {
  hasher.add(fencing_[fighter].windup, fencing_[fighter].recovery);
}

void Weapons::hash(cr::Hasher& hasher) const {
  for (const Missile& missile : missiles_) hasher.add(missile.position, missile.velocity);
}

void Weapons::narrate(const Happening& happening, Story& story) const {
  const std::string& name = story.name_of(happening.actor);
  if (happening.type == happened::ran_out)
    story.tell_once("ran out " + story.name_or_team_of(happening.actor),
                    name + " is out of arrows");
  if (happening.type != happened::hit) return;
  const Fighter& victim = world.fighter(happening.actor);
  const Fighter& attacker = world.fighter(happening.other);
  const Kit& kit = kit_of(attacker);
  if (kit.shoots() || distance(attacker.position, victim.position) > kit.reach() + 1) {
    const bool from_roof = world.map.at(attacker.position) == Cell::roof;
    return story.tell_once(
        "shot " + story.team_of(victim.id),
        story.name_of(attacker.id) + " shoots " + name + (from_roof ? " from a roof" : ""));
  }
  story.tell_once("blow", story.name_of(attacker.id) + " lands the first blow, on " + name +
                              " at " + place(victim.position));
}

void Weapons::draw(cr::Canvas& canvas) const {
  constexpr float shaft = 0.7F;
  for (const Fighter& fighter : world.fighters) {
    if (fighter.is_present() && fighter.kind->role == Role::tower)
      canvas.circle("tower", fighter.position, kit_of(fighter).weapons[0]->reach);
  }
  for (const Missile& missile : missiles_) {
    canvas.line(missile.spec.weapon != nullptr ? "arrow" : "power",
                std::array{missile.position - unit(missile.velocity) * shaft, missile.position});
  }
}

FeatureDef weapons_feature() {
  return {.scenario_keys = keys_of<FriendlyFire>(
              {key("friendly_fire", &FriendlyFire::share, number(0, 1),
                   "share of its damage that a missile does a friend; at 0 it flies past")}),
          .make = make_feature<Weapons>};
}

}  // namespace sim
