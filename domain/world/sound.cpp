#include "domain/world/sound.hpp"
#include "codelets/host/senses.hpp"
#include "domain/world/sight.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

constexpr float shout_range = 18;
constexpr float shout_seconds = 0.4F;

template <class Hear>
void for_each_listener(World& world, Vec3 source, float range, Hear hear) {
  const auto is_clear = [&](Vec3 from, Vec3 to) { return line_of_sight(world.map, from, to); };
  world.bodies.around(source, range, [&](std::uint32_t index) {
    Fighter& listener = world.fighters[index];
    if (cr::host::is_heard(source, range, listener.position, is_clear)) hear(listener);
  });
}

void hear_noise(Fighter& listener, Vec3 where) {
  // One noise a tick is all that he can tell apart, and more would crowd out a wound.
  if (std::ranges::count(listener.events, cr::Word{stock::noise}, &cr::Percept::fact) == 0) {
    listener.notify({.fact = stock::noise, .position = where});
  }
}

}  // namespace

void make_noise(World& world, const Fighter& source, float range) {
  for_each_listener(world, source.position, range, [&](Fighter& listener) {
    if (listener.side != source.side && !source.is_neutral) hear_noise(listener, source.position);
  });
}

void make_noise(World& world, Vec3 where, float range) {
  for_each_listener(world, where, range, [&](Fighter& listener) { hear_noise(listener, where); });
}

void tell_comrades(World& world, const Fighter& source, const cr::Percept& words, float range) {
  for_each_listener(world, source.position, range, [&](Fighter& listener) {
    if (listener.side == source.side && &listener != &source) listener.notify(words);
  });
  make_noise(world, source, range);
}

void speak(World& world, Fighter& fighter) {
  const cr::Command* command = fighter.controls.voice;
  if (command == nullptr) return;
  if (command->id == fighter.last_said) {
    fighter.speaking -= world.tick_seconds;
    if (fighter.speaking <= 0) world.reports.push_back({fighter.id, command->id, cr::Status::done});
    return;
  }
  fighter.last_said = command->id;
  fighter.speaking = shout_seconds;
  const auto words = stock::as<stock::Say>(command->aim);
  tell_comrades(world, fighter, cr::host::speech_of(*command), shout_range);
  world.happenings.push_back({happened::said, fighter.id, words.listener, words.fact});
  world.reports.push_back({fighter.id, command->id, cr::Status::committed});
}

}  // namespace sim
