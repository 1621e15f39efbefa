// The smallest host: a guard on an empty plain sees a thief, runs him down and strikes him.
#include <array>
#include <codelets/host.hpp>
#include <iostream>

namespace stock = cr::stock;

int main() {
  constexpr float frame = 1.0F / 60;
  std::array actors{
      cr::host::Actor{.entity = {1}, .body = {.speed = 3}, .weapon = {.reach = 1.2F}},
      cr::host::Actor{
          .entity = {2}, .side = 1, .body = {.position = {6, 0, 0}, .velocity = {0, 1, 0}}}};
  auto& [guard, thief] = actors;

  cr::Crowd crowd{{.seed = 7}, stock::assessment(), stock::combat()};
  cr::host::Kit kit{crowd, {.is_clear = [](cr::Vec3, cr::Vec3) { return true; }}};
  crowd.add({.entity = guard.entity});

  for (int frames = 0; frames < 600; ++frames) {
    thief.body.position = thief.body.position + thief.body.velocity * frame;
    kit.sense(actors);
    crowd.advance(frame);
    for (const cr::Command& command : kit.act(frame)) {
      if (command.action == stock::attack && kit.can_hit(guard, thief)) {
        std::cout << "The guard strikes at tick " << crowd.ticks() << ", after "
                  << crowd.tally().run << " codelets.\n";
        return 0;
      }
    }
  }
  std::cout << "The thief got away.\n";
  return 1;
}
