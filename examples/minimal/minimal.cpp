// The smallest host: a guard on an empty plain sees a thief, runs him down and strikes him.
#include <algorithm>
#include <codelets/facts.hpp>
#include <codelets/sets.hpp>
#include <coderack/crowd.hpp>
#include <iostream>
#include <vector>

namespace stock = cr::stock;

int main() {
  constexpr cr::Entity guard{1};
  constexpr cr::Entity thief{2};
  constexpr float frame = 1.0F / 60;
  constexpr float tick = 1.0F / 20;
  constexpr float reach = 1.2F;

  cr::Crowd crowd{{.seed = 7}, stock::assessment(), stock::combat()};
  crowd.provide(stock::line_of_sight, [](cr::Vec3, cr::Vec3) { return true; });
  crowd.provide(stock::clear_walk, [](cr::Vec3, cr::Vec3) { return true; });
  crowd.add({.entity = guard});

  cr::Body body{.speed = 3};
  cr::Vec3 thief_at{6, 0, 0};
  const cr::Vec3 thief_velocity{0, 1, 0};
  for (int frames = 0; frames < 600; ++frames) {
    thief_at = thief_at + thief_velocity * frame;
    const std::vector<cr::Percept> percepts{
        stock::percept(stock::Armed{.reach = reach}),
        stock::percept(
            stock::Seen{.who = thief, .position = thief_at, .velocity = thief_velocity})};
    crowd.sense(guard, body, percepts);
    if (crowd.advance(frame) == 0) continue;

    for (const cr::Command& command : crowd.commands()) {
      if (command.action == stock::move_to) {
        const cr::Vec3 way = command.via - body.position;
        body.position = body.position + unit(way) * std::min(length(way), body.speed * tick);
      }
      if (command.action == stock::attack && distance(body.position, thief_at) <= reach) {
        std::cout << "The guard strikes at tick " << crowd.ticks() << ", after "
                  << crowd.tally().run << " codelets.\n";
        return 0;
      }
    }
  }
  std::cout << "The thief got away.\n";
  return 1;
}
