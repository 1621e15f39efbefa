// What each man sees and hears. The floor stops sight, but not voices.
#include "game.hpp"
#include "level.hpp"

namespace {

constexpr float earshot = 15;
/// He is aware of anyone this near, whichever way he faces.
constexpr float elbow_room = 3;

bool sees(const cr::Body& self, cr::Vec3 other) {
  const float range = distance(self.position, other);
  return range < sight && (range < elbow_room || dot(self.facing, other - self.position) > 0) &&
         level::in_sight(self.position, other);
}

}  // namespace

void Game::sense(Fighter& self) {
  std::vector<cr::Percept>& percepts = self.events;
  percepts.push_back(stock::percept(stock::Armed{.reach = reach}));
  for (const Fighter& other : fighters) {
    if (other.is_out || &other == &self || !sees(self.body, other.body.position)) continue;
    percepts.push_back(
        stock::percept(stock::Seen{.who = other.entity,
                                   .position = other.body.position,
                                   .velocity = other.body.velocity,
                                   .facing = other.body.facing,
                                   .attacking = other.attacking,
                                   .health = other.body.health,
                                   .tags = other.fled_for > 0 ? stock::tag::fleeing : 0,
                                   .is_ally = other.team == self.team}));
  }
  crowd.sense(self.entity, self.body, percepts);
  percepts.clear();
}

void Game::shout(const Fighter& speaker, const cr::Command& command) {
  const auto said = stock::as<stock::Say>(command.aim);
  for (Fighter& other : fighters) {
    if (other.is_out || &other == &speaker || other.team != speaker.team ||
        distance(other.body.position, speaker.body.position) > earshot)
      continue;
    other.events.push_back(
        stock::percept(stock::Speech{said.fact, speaker.entity, said.about, said.listener}));
  }
  crowd.report(command.agent, command.id, cr::Status::done);
}
