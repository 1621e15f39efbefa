#include <benchmark/benchmark.h>

#include <chrono>

#include "bench/claims/battle.hpp"
#include "bench/claims/scene.hpp"
#include "coderack/trace.hpp"

/// What a flight recorder adds to a tick. Each fight is run with and without one, a second of
/// each in turn, so that the machine's noise falls on both.
namespace bench {
namespace {

double seconds_of_turn(sim::Fight& fight, cr::FlightRecorder* recorder) {
  const auto began = std::chrono::steady_clock::now();
  for (int left = fight.scenario().tick_rate; left > 0 && !fight.end(); --left) {
    fight.tick();
    if (recorder == nullptr) continue;
    for (const sim::Fighter& fighter : fight.world().fighters) {
      if (fighter.is_present()) recorder->state(fight.world().tick - 1, fighter.id, fighter.body());
    }
  }
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

void time_recorder(benchmark::State& state, const sim::Scenario& scenario, cr::Detail detail) {
  const sim::Land land{scenario.map};
  const std::vector<sim::Fighter> fighters = sim::deploy(scenario);
  cr::FlightRecorder recorder{{scenario.tick_rate}};
  recorder.set_detail(detail);
  double without = 0;
  double with = 0;
  std::uint64_t seed = 0;
  for ([[maybe_unused]] auto turn : state) {
    sim::Fight plain{scenario, land, fighters, {.seed = ++seed}};
    sim::Fight recorded{scenario, land, fighters, {.seed = seed, .observer = &recorder}};
    while (!plain.end()) {
      without += seconds_of_turn(plain, nullptr);
      with += seconds_of_turn(recorded, &recorder);
    }
  }
  state.counters["slowdown"] = with / without;
}

void recorded_ambush(benchmark::State& state, cr::Detail detail) {
  time_recorder(state, sim::built_in("ambush"), detail);
}

void recorded_battle(benchmark::State& state) {
  time_recorder(state, sim::claims::battle(3), cr::Detail::decisions);
}

BENCHMARK_CAPTURE(recorded_ambush, decisions, cr::Detail::decisions)
    ->Name("recorder/decisions")
    ->Arg(15)
    ->Iterations(60);
BENCHMARK(recorded_battle)->Name("recorder/decisions")->Arg(900)->Iterations(4);
BENCHMARK_CAPTURE(recorded_ambush, bodies, cr::Detail::bodies)
    ->Name("recorder/bodies")
    ->Arg(15)
    ->Iterations(30);
BENCHMARK_CAPTURE(recorded_ambush, thoughts, cr::Detail::thoughts)
    ->Name("recorder/thoughts")
    ->Arg(15)
    ->Iterations(10);

}  // namespace
}  // namespace bench
