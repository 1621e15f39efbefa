#include "codelets/vocabulary.hpp"
#include "domain/world/world.hpp"

namespace sim {
namespace {

namespace stock = cr::stock;

constexpr float shout_range = 18;
constexpr float shout_seconds = 0.4F;
/// The share of its range that a sound keeps when something is in the way.
constexpr float muffling = 0.7F;

template <class Hear>
void for_each_listener(World& world, const Fighter& source, float range, Hear hear) {
  world.bodies.around(source.position, range, [&](std::uint32_t index) {
    Fighter& listener = world.fighters[index];
    const float gap = distance(listener.position, source.position);
    if (&listener == &source || gap > range) return;
    if (gap < muffling * range || line_of_sight(world.map, source.position, listener.position))
      hear(listener);
  });
}

cr::Percept noise_of(const Fighter& source) {
  return {.fact = stock::noise, .position = source.position};
}

}  // namespace

void make_noise(World& world, const Fighter& source, float range) {
  for_each_listener(world, source, range, [&](Fighter& listener) {
    // One noise a tick is all that he can tell apart, and more would crowd out a wound.
    const bool has_heard = std::ranges::find(listener.events, cr::Word{stock::noise},
                                             &cr::Percept::fact) != listener.events.end();
    if (listener.team != source.team && !has_heard) listener.notify(noise_of(source));
  });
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
  const cr::Percept words{.fact = {command->aim.variant},
                          .subject = fighter.id,
                          .position = command->aim.position,
                          .object = command->aim.target};
  for_each_listener(world, fighter, shout_range, [&](Fighter& listener) {
    if (listener.team == fighter.team) listener.notify(words);
  });
  make_noise(world, fighter, shout_range);
  world.happenings.push_back({Happening::Type::said, fighter.id, words.object, words.fact});
  world.reports.push_back({fighter.id, command->id, cr::Status::committed});
}

}  // namespace sim
