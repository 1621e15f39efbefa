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
  const cr::Command* move = nullptr;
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
      move = &command;
    } else if (command.action == stock::attack) {
      attack(self, command);
    } else if (command.action == stock::parry) {
      self.parrying = command.aim.target;
      const std::optional<Swing>& blow = fighter(self.parrying).swing;
      if (!blow) crowd.report(self.entity, command.id, cr::Status::done);
    } else if (command.action == stock::look_at) {
      face(self.body, command.aim.position);
    } else if (command.action == stock::say) {
      kit_.relay(command);
    }
  }
  self.accepted = std::move(accepted);
  if (self.attacking) face(self.body, fighter(self.attacking).body.position);
  kit_.walk(self, self.swing ? nullptr : move, seconds);
  const bool flees = move != nullptr && move->action == stock::flee;
  self.tags = flees ? stock::tag::fleeing : 0;
  self.fled_for = flees ? self.fled_for + seconds : 0;
  if (self.fled_for > surrender_after) take_out(self);
}

void Game::attack(Fighter& self, const cr::Command& command) {
  Fighter& foe = fighter(command.aim.target);
  self.attacking = foe.entity;
  if (self.swing || now < self.ready_at || !kit_.can_hit(self, foe)) return;
  crowd.report(self.entity, command.id, cr::Status::committed);
  self.swing = {command.id, foe.entity, now + swing_seconds};
  ++swings;
  kit_.tell(foe.entity, stock::percept(stock::Swing{self.entity, self.body.position}));
}

void Game::finish_swing(Fighter& self) {
  Fighter& foe = fighter(self.swing->target);
  crowd.report(self.entity, self.swing->command, cr::Status::running);
  self.swing.reset();
  self.ready_at = now + recovery_seconds;
  if (!kit_.can_hit(self, foe) || foe.parrying == self.entity) return;
  kit_.hurt(foe, self, damage);
  if (foe.body.health == 0) take_out(foe);
}

void Game::take_out(Fighter& loser) {
  loser.is_out = true;
  loser.swing.reset();
  loser.body.health = 0;
  crowd.remove(loser.entity);
}
