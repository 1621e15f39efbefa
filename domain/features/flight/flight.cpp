#include "domain/features/flight/flight.hpp"
#include "codelets/vocabulary.hpp"

namespace sim {
namespace {

constexpr float seconds_to_get_away = 3;
constexpr float seconds_to_get_away_pursued = 10;
constexpr float pursuit_range = 6;

bool is_pursued(const World& world, const Fighter& fighter) {
  bool pursued = false;
  world.bodies.around(fighter.position, pursuit_range, [&](std::uint32_t index) {
    const Fighter& other = world.fighters[index];
    pursued |= other.side != fighter.side && !other.is_neutral && other.is_present() &&
               distance(other.position, fighter.position) < pursuit_range;
  });
  return pursued;
}

}  // namespace

void Flight::set_seconds(Fighter& fighter, float seconds) {
  seconds_[fighter] = seconds;
  fighter.show(cr::stock::tag::fleeing, seconds > 0);
}

void Flight::finish() {
  world.each_present([&](Fighter& fighter) {
    const cr::Command* move = fighter.controls.move;
    if (move == nullptr || move->action != cr::stock::flee) return set_seconds(fighter, 0);
    if (seconds(fighter) == 0) world.happenings.push_back({happened::broke, fighter.id});
    set_seconds(fighter, seconds(fighter) + world.tick_seconds);
    if (seconds(fighter) > seconds_to_get_away_pursued ||
        (seconds(fighter) > seconds_to_get_away && !is_pursued(world, fighter))) {
      world.take_out(fighter, Fate::fled);
    }
  });
}

void Flight::watch(const Fighter& fighter, Story& story) const {
  const std::string& name = story.name_of(fighter.id);
  if (seconds(fighter) == 0 && story.forget("broke " + name))
    story.tell(name + " turns to fight again");
}

void Flight::narrate(const Happening& happening, Story& story) const {
  if (happening.type != happened::broke) return;
  story.tell_once("broke " + story.name_or_team_of(happening.actor),
                  story.name_of(happening.actor) + " breaks and runs");
}

FeatureDef flight_feature() { return {.make = make_feature<Flight>}; }

}  // namespace sim
