#include <algorithm>
#include <cmath>
#include <numbers>

#include "bindings/godot/native/stage.hpp"
#include "codelets/geometry.hpp"
#include "coderack/error.hpp"

/// Carrying out commands.
namespace cr::godot {
namespace {

constexpr float seconds_for_a_script = 5;
constexpr float turns_a_second = 1.5F;
/// A blow that has begun follows one who is backing off.
constexpr float lunge = 1.25F;
constexpr float strides_a_shot_carries = 18;

bool is_going(const Command& command) {
  return command.action == stock::move_to || command.action == stock::hide ||
         command.action == stock::flee;
}

Errand* errand_of(Puppet& puppet, std::uint32_t command) {
  const auto found =
      std::ranges::find(puppet.errands, command, [](const Errand& one) { return one.command.id; });
  return found != puppet.errands.end() ? &*found : nullptr;
}

bool is_striking(const Puppet& puppet) {
  return std::ranges::any_of(puppet.errands,
                             [](const Errand& one) { return one.command.action == stock::attack; });
}

Vec3 turned_toward(Vec3 facing, Vec3 wanted, Vec3 up, float most_turns) {
  if (facing == wanted) return facing;
  const float turns = std::atan2(dot(cross(facing, wanted), up), dot(facing, wanted)) /
                      (2 * std::numbers::pi_v<float>);
  return std::abs(turns) <= most_turns
             ? wanted
             : unit(stock::turned(facing, up, std::copysign(most_turns, turns)));
}

}  // namespace

void Stage::act(Brain& brain, float seconds) {
  const std::span<const Command> commands = brain.crowd.commands();
  auto first = commands.begin();
  for (Puppet& puppet : cast_) {
    if (puppet.brain != &brain || puppet.is_player) continue;
    first = std::find_if(first, commands.end(),
                         [&](const Command& one) { return one.agent >= puppet.entity; });
    const auto end = std::find_if(first, commands.end(),
                                  [&](const Command& one) { return one.agent != puppet.entity; });
    for (Errand& errand : puppet.errands) errand.stands = false;
    if (puppet.is_alive()) obey(puppet, {first, end}, seconds);
    if (!puppet.errands.empty()) settle_errands(puppet);
  }
}

void Stage::obey(Puppet& puppet, std::span<const Command> commands, float seconds) {
  const Command* going = nullptr;
  std::optional<Vec3> gaze;
  puppet.attacking = puppet.parrying = {};
  for (const Command& command : commands) {
    if (is_going(command)) {
      going = &command;
    } else if (command.action == stock::look_at) {
      gaze = gaze.value_or(command.aim.position);
    } else {
      pursue(puppet, command);
      if (command.action == stock::attack) gaze = command.aim.position;
    }
  }
  puppet.is_keeping_low = going != nullptr && going->action == stock::hide && !puppet.attacking;
  const bool flees = going != nullptr && going->action == stock::flee;
  puppet.tags = flees ? puppet.tags | stock::tag::fleeing : puppet.tags & ~stock::tag::fleeing;
  Vec3 velocity;
  {
    const Turn turn{watch_, Party::library};
    velocity = puppet.brain->kit.steer(puppet, going, seconds);
  }
  move(puppet, velocity,
       gaze ? (*gaze - puppet.body.position) * (1 / ground_.stride()) : puppet.bound, seconds);
}

void Stage::move(Puppet& puppet, Vec3 velocity, Vec3 gaze, float seconds) {
  constexpr float strides_a_second_unseen = 0.01F;
  Vec3& facing = puppet.body.facing;
  facing = turned_toward(facing, stock::heading_of(gaze, ground_.up(), facing), ground_.up(),
                         turns_a_second * seconds);
  const bool turns =
      puppet.traits.turns_body && std::exchange(puppet.shown_facing, facing) != facing;
  const bool walks = length(velocity) > strides_a_second_unseen * ground_.stride();
  // Once more after it stops, so that the body's own velocity says so.
  const bool moves =
      std::exchange(puppet.was_moving, walks) || walks || limbs_.is_falling(puppet.node);
  if (!turns && !moves) return;
  const Turn turn{watch_, Party::movement};
  if (turns) limbs_.face(puppet.node, facing);
  // Turning it may have run a script that freed it.
  if (moves && puppet.node != nullptr) limbs_.move(puppet.node, walks ? velocity : Vec3{}, seconds);
}

void Stage::pursue(Puppet& puppet, const Command& command) {
  const bool is_attack = command.action == stock::attack;
  if (is_attack) puppet.attacking = command.aim.target;
  if (command.action == stock::parry) {
    puppet.parrying = command.aim.target;
    const Puppet* attacker = find(puppet.parrying);
    if (attacker == nullptr || !is_striking(*attacker))
      puppet.brain->crowd.report(puppet.entity, command.id, Status::done);
  }
  if (Errand* errand = errand_of(puppet, command.id)) {
    errand->stands = true;
  } else if (is_attack) {
    begin_blow(puppet, command);
  } else {
    // The sets end a parry or a use themselves. Other commands are answered in the next frame.
    const bool lasts = command.action == stock::parry || command.action == stock::use;
    begin(puppet, command, lasts ? forever : 0);
  }
}

void Stage::begin_blow(Puppet& puppet, const Command& command) {
  Puppet* foe = find(command.aim.target);
  if (foe == nullptr || !foe->is_alive()) {
    puppet.brain->crowd.report(puppet.entity, command.id, Status::refused);
    return;
  }
  if (now() < puppet.ready_at || !puppet.brain->kit.can_hit(puppet, *foe)) return;
  if (!puppet.brain->crowd.report(puppet.entity, command.id, Status::committed)) return;
  begin(puppet, command, puppet.traits.windup_seconds);
  if (foe->brain != nullptr && !puppet.weapon.is_ranged)
    foe->brain->kit.tell(foe->entity,
                         stock::percept(stock::Swing{puppet.entity, puppet.body.position}));
}

void Stage::begin(Puppet& puppet, const Command& command, float seconds) {
  puppet.errands.push_back({command, now() + seconds});
  notices_.push_back({Notice::What::began, puppet.entity, command.id});
}

void Stage::settle_errands(Puppet& puppet) {
  for (std::size_t index = puppet.errands.size(); index-- > 0;) {
    const Errand errand = puppet.errands[index];
    if (errand.stands && now() <= errand.due) continue;
    if (!errand.stands) {
      notices_.push_back({Notice::What::ended, puppet.entity, errand.command.id});
      puppet.errands.erase(puppet.errands.begin() + static_cast<std::ptrdiff_t>(index));
      continue;
    }
    if (errand.is_scripts)
      notices_.push_back({Notice::What::unanswered, puppet.entity, errand.command.id});
    const Word action = errand.command.action;
    const bool is_known = action == stock::attack || action == stock::say;
    answer(puppet.entity, errand.command.id,
           errand.is_scripts ? Status::failed : (is_known ? Status::done : Status::refused));
  }
}

void Stage::hold(Entity agent, std::uint32_t command) {
  Puppet* puppet = find(agent);
  Errand* errand = puppet != nullptr ? errand_of(*puppet, command) : nullptr;
  if (errand == nullptr || std::exchange(errand->is_scripts, true)) return;
  // Other commands may take as long as they like, since the agent can break them off.
  const bool is_brief =
      errand->command.action == stock::attack || errand->command.action == stock::say;
  errand->due = is_brief ? now() + seconds_for_a_script : forever;
}

void Stage::answer(Entity agent, std::uint32_t command, Status status) {
  check_is_between_ticks();
  Puppet* puppet = find(agent);
  Errand* errand = puppet != nullptr ? errand_of(*puppet, command) : nullptr;
  if (errand == nullptr || !puppet->is_alive() || std::exchange(errand->is_answered, true)) return;
  errand->due = forever;
  const Command order = errand->command;
  if (order.action == stock::attack && status != Status::refused) {
    // A blow ends, and the attack goes on.
    // A script's missile may well arrive after its target has left the shooter's sight.
    const bool is_sure = errand->is_scripts && puppet->weapon.is_ranged;
    puppet->errands.erase(puppet->errands.begin() + (errand - puppet->errands.data()));
    return end_blow(*puppet, order,
                    status == Status::done && (is_sure || lands(*puppet, order.aim.target)));
  }
  if (order.action == stock::say && status == Status::done) {
    speeches_.push_back(order);
    if (trace_) trace_->say(last_tick(), agent, puppet->brain->crowd.name(Word{order.aim.variant}));
  }
  puppet->brain->crowd.report(agent, command, status);
}

bool Stage::lands(const Puppet& puppet, Entity target) {
  const Puppet* foe = find(target);
  if (foe == nullptr) return false;
  if (puppet.weapon.is_ranged) return puppet.brain->kit.can_hit(puppet, *foe);
  // If every parry held, blows at a steady beat could be parried for ever.
  const bool is_parried = foe->parrying == puppet.entity && dice_.unit() < foe->traits.parry_chance;
  return !is_parried &&
         distance(puppet.body.position, foe->body.position) <= lunge * puppet.weapon.reach;
}

void Stage::end_blow(Puppet& puppet, const Command& attack, bool has_hit) {
  puppet.brain->crowd.report(puppet.entity, attack.id, Status::running);
  puppet.ready_at = now() + puppet.traits.seconds_between_attacks;
  if (puppet.weapon.is_ranged)
    make_noise(puppet.entity, puppet.body.position, strides_a_shot_carries);
  if (has_hit) hurt(attack.aim.target, puppet.entity, puppet.traits.damage);
}

void Stage::hurt(Entity victim, Entity attacker, float damage) {
  Puppet* puppet = find(victim);
  if (puppet == nullptr || !puppet->is_alive()) return;
  // Or rounding would leave it a sliver after as many blows as should kill it.
  constexpr float sliver = 1e-5F;
  const float left = puppet->body.health - damage / puppet->traits.max_health;
  set_health(victim, left > sliver ? left : 0);
  notices_.push_back({Notice::What::hurt, victim, 0, attacker, damage});
  const Puppet* source = find(attacker);
  if (puppet->brain == nullptr || source == nullptr) return;
  puppet->brain->kit.tell(
      victim, stock::percept(stock::Wound{source->body.position, source->weapon.is_ranged}));
}

void Stage::make_noise(Entity source, Vec3 where, float strides) {
  if (strides < 0) fail("a noise carries 0 strides or more");
  const Puppet* maker = find(source);
  noises_.push_back({where, strides * ground_.stride(),
                     maker != nullptr ? std::optional{maker->side} : std::nullopt});
}

void Stage::tell(Entity agent, const Thought& news) {
  const Puppet* puppet = find(agent);
  if (!has_mind(puppet)) return;
  check_is_between_ticks();
  puppet->brain->crowd.tell(
      agent, Fact{news.name},
      {.subject = news.about, .position = news.position, .value = news.value});
}

void Stage::spread_sounds() {
  for (Brain& brain : brains_) {
    for (const Noise& noise : noises_) brain.kit.make_noise(noise.where, noise.range, noise.side);
    for (const Command& speech : speeches_) brain.kit.relay(speech);
  }
  noises_.clear();
  speeches_.clear();
}

}  // namespace cr::godot
