#include "codelets/behaviours.hpp"
#include "domain/world/world.hpp"

namespace sim {

void use_place(World& world, Fighter& fighter) {
  constexpr float farthest = 3.5F;
  const cr::Command* command = fighter.controls.use;
  if (command == nullptr || std::exchange(fighter.last_used, command->id) == command->id) return;
  const auto place = std::ranges::find_if(world.places, [&](const Place& one) {
    return one.name.id == command->aim.variant && one.position == command->aim.position;
  });
  if (place == world.places.end() || distance(place->position, fighter.position) > farthest) {
    world.reports.push_back({fighter.id, command->id, cr::Status::refused});
    return;
  }
  const bool rings = place->rings > 0;
  world.happenings.push_back({Happening::Type::used,
                              fighter.id,
                              {},
                              rings ? cr::Word{cr::stock::alarm} : cr::Word{},
                              static_cast<std::uint32_t>(place - world.places.begin())});
  if (rings)
    tell_comrades(world, fighter,
                  {.fact = cr::stock::alarm, .subject = fighter.id, .position = place->position},
                  place->rings);
}

void sense_places(const World& world, const Fighter& fighter, std::vector<cr::Percept>& percepts) {
  const auto first = std::ssize(percepts);
  for (const Place& place : world.places) {
    if (!place.seen_as || !can_see_spot(world, fighter, place.position)) continue;
    const auto known = std::ranges::find(percepts.begin() + first, percepts.end(), place.seen_as,
                                         &cr::Percept::fact);
    if (known == percepts.end()) {
      percepts.push_back({.fact = place.seen_as, .position = place.position});
    } else if (distance(place.position, fighter.position) <
               distance(known->position, fighter.position)) {
      known->position = place.position;
    }
  }
}

}  // namespace sim
