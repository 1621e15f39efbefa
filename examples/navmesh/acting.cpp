// Carrying out commands, and saying what came of them.
#include <algorithm>

#include "game.hpp"
#include "level.hpp"

using cr::Vec3;

namespace {

constexpr float swing_seconds = 0.6F;
constexpr float recovery_seconds = 0.4F;
constexpr float damage = 0.25F;
/// Stands for a stagger, a lock held by a script, or whatever else makes a real game say no.
constexpr float refusal_chance = 0.15F;
constexpr float surrender_after = 2;  ///< seconds of running

bool is_move(const cr::Command& command) {
  return command.action == stock::move_to || command.action == stock::hide ||
         command.action == stock::flee;
}

bool can_hit(const Fighter& self, const Fighter& foe) {
  return !foe.is_out && distance(self.body.position, foe.body.position) <= reach &&
         level::in_sight(self.body.position, foe.body.position);
}

void face(cr::Body& body, Vec3 spot) {
  body.facing = unit(level::flat(spot - body.position), body.facing);
}

}  // namespace

bool Game::refuses(const Fighter& self, const cr::Command& command) {
  const bool is_attack = command.action == stock::attack;
  if (is_attack && !self.swing && fighter(command.aim.target).is_out) return true;
  const bool is_new = std::ranges::find(self.accepted, command.id) == self.accepted.end();
  return is_new && (is_attack || is_move(command)) && random() < refusal_chance;
}

void Game::act(Fighter& self, float seconds) {
  if (self.swing && now >= self.swing->ends) finish_swing(self);
  std::vector<std::uint32_t> accepted;
  Vec3 step;
  bool flees = false;
  self.attacking = self.parrying = {};
  for (const cr::Command& command : crowd.commands()) {
    if (command.agent != self.entity) continue;
    if (refuses(self, command)) {
      crowd.report(self.entity, command.id, cr::Status::refused);
      refused.push_back(command);
      continue;
    }
    accepted.push_back(command.id);
    if (is_move(command)) {
      const Vec3 way = level::flat(command.via - self.body.position);
      const float pace = stock::as<stock::Move>(command.aim).pace;
      step = unit(way) * std::min(length(way), pace * self.body.speed * seconds);
      flees = command.action == stock::flee;
    } else if (command.action == stock::attack) {
      attack(self, command);
    } else if (command.action == stock::parry) {
      self.parrying = command.aim.target;
      const std::optional<Swing>& blow = fighter(self.parrying).swing;
      if (!blow) crowd.report(self.entity, command.id, cr::Status::done);
    } else if (command.action == stock::look_at) {
      face(self.body, command.aim.position);
    } else if (command.action == stock::say) {
      shout(self, command);
    }
  }
  self.accepted = std::move(accepted);
  if (self.attacking) face(self.body, fighter(self.attacking).body.position);
  walk(self, self.swing ? Vec3{} : step, seconds);
  self.fled_for = flees ? self.fled_for + seconds : 0;
  if (self.fled_for > surrender_after) take_out(self);
}

void Game::attack(Fighter& self, const cr::Command& command) {
  Fighter& foe = fighter(command.aim.target);
  self.attacking = foe.entity;
  if (self.swing || now < self.ready_at || !can_hit(self, foe)) return;
  crowd.report(self.entity, command.id, cr::Status::committed);
  self.swing = {command.id, foe.entity, now + swing_seconds};
  ++swings;
  foe.events.push_back(stock::percept(stock::Swing{self.entity, self.body.position}));
}

void Game::finish_swing(Fighter& self) {
  Fighter& foe = fighter(self.swing->target);
  crowd.report(self.entity, self.swing->command, cr::Status::running);
  self.swing.reset();
  self.ready_at = now + recovery_seconds;
  if (!can_hit(self, foe) || foe.parrying == self.entity) return;
  foe.events.push_back(stock::percept(stock::Wound{.source = self.body.position}));
  foe.body.health = std::max(0.0F, foe.body.health - damage);
  if (foe.body.health == 0) take_out(foe);
}

void Game::walk(Fighter& self, Vec3 step, float seconds) {
  const Vec3 from = self.body.position;
  for (const Fighter& other : fighters) {
    const float overlap = 2 * body_radius - distance(from, other.body.position);
    if (other.is_out || &other == &self || overlap <= 0) continue;
    step = step + unit(level::flat(from - other.body.position), {1, 0, 0}) * (overlap / 2);
  }
  if (step != Vec3{}) self.body.position = mesh.slide(from, step);
  self.body.velocity = (self.body.position - from) * (1 / seconds);
}

void Game::take_out(Fighter& loser) {
  loser.is_out = true;
  loser.swing.reset();
  crowd.remove(loser.entity);
  for (const Fighter& witness : fighters) {
    if (witness.is_out || !level::in_sight(witness.body.position, loser.body.position)) continue;
    crowd.tell(witness.entity, stock::fallen,
               stock::percept(stock::Fallen{.who = loser.entity,
                                            .position = loser.body.position,
                                            .is_ally = witness.team == loser.team}));
  }
}
