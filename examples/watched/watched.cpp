// A game that can be looked into: a guard chases a thief who runs in circles, in real time.
//
//   watched game.jsonl 60 &
//   coderack view game.jsonl --follow
#include <array>
#include <chrono>
#include <cmath>
#include <codelets/host.hpp>
#include <coderack/trace.hpp>
#include <fstream>
#include <iostream>
#include <span>
#include <thread>

namespace stock = cr::stock;

int main(int count, char** words) {
  const std::span arguments{words, static_cast<std::size_t>(count)};
  if (count != 3) {
    std::cerr << "Usage: watched TRACE SECONDS\n";
    return 2;
  }
  constexpr int tick_rate = 20;
  constexpr float step = 1.0F / tick_rate;
  std::array actors{cr::host::Actor{.entity = {1}, .body = {.speed = 3}, .weapon = {.reach = 1.2F}},
                    cr::host::Actor{.entity = {2}, .side = 1}};
  auto& [guard, thief] = actors;
  cr::Crowd crowd{{.seed = 7}, stock::assessment(), stock::combat()};
  cr::host::Kit kit{crowd, {.is_clear = [](cr::Vec3, cr::Vec3) { return true; }}};
  crowd.add({.entity = guard.entity});

  std::ofstream file{arguments[1]};
  cr::TraceWriter trace{file, {.tick_rate = tick_rate, .title = "The chase"}};
  crowd.observe(&trace);
  trace.agent(guard.entity, {.name = "guard", .team = "watch"});
  trace.agent(thief.entity, {.name = "thief", .team = "thieves"});

  auto due = std::chrono::steady_clock::now();
  for (const double seconds = std::strtod(arguments[2], nullptr);
       file && crowd.seconds() < seconds;) {
    const std::uint32_t tick = crowd.ticks();
    const float angle = crowd.seconds() / 2;
    thief.body.position = cr::Vec3{std::cos(angle), std::sin(angle)} * 7;
    kit.sense(actors);
    crowd.tick();
    kit.act(step);
    for (const cr::host::Actor& actor : actors) trace.state(tick, actor.entity, actor.body);
    std::this_thread::sleep_until(due += std::chrono::milliseconds{1000 / tick_rate});
  }
  if (!file) std::cerr << "Cannot write " << arguments[1] << "\n";
  return file ? 0 : 1;
}
