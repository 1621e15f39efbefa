#include <benchmark/benchmark.h>

#include <chrono>

#include "codelets/host.hpp"

/// The library alone, through its public API: only Crowd::tick() is timed. The kit stands in for
/// the world, on a plain where nobody is hurt.
namespace bench {
namespace {

namespace stock = cr::stock;

constexpr int squad_size = 10;
constexpr int settling_ticks = 240;
constexpr int timed_ticks = 200;
constexpr float tick_seconds = 0.05F;

cr::Crowd make_crowd() {
  return {{}, stock::assessment(), stock::combat(), stock::communication(), stock::formation()};
}

/// Squads in pairs on a plain, that go for each other or else stand guard.
std::vector<cr::host::Actor> deploy(cr::Crowd& crowd, int agents, bool fights) {
  std::vector<cr::host::Actor> actors;
  for (int number = 0; number < agents / squad_size; ++number) {
    const int pair = number / 2;
    const cr::Vec3 middle{0, 60 * static_cast<float>(pair)};
    const cr::Vec3 post = middle + cr::Vec3{number % 2 == 0 ? -20.0F : 20.0F, 0};
    const cr::Squad squad = crowd.add_squad();
    crowd.pin(squad, stock::order,
              stock::percept(fights ? stock::SquadOrder{stock::Order::assault, middle}
                                    : stock::SquadOrder{stock::Order::guard, post}));
    for (int place = 0; place < squad_size; ++place) {
      const cr::Entity entity{static_cast<std::uint32_t>(actors.size() + 1)};
      actors.push_back(
          {.entity = entity,
           .side = number % 2,
           .body = {.position = post + cr::Vec3{0, static_cast<float>(place)}, .speed = 3},
           .weapon = {.reach = 1.2F}});
      crowd.add({entity, squad});
    }
  }
  return actors;
}

/// An item is one agent's tick: Think, Merge and Act.
void library(benchmark::State& state, bool fights) {
  const auto agents = static_cast<int>(state.range(0));
  for ([[maybe_unused]] auto turn : state) {
    cr::Crowd crowd = make_crowd();
    cr::host::Kit kit{crowd, {.is_clear = [](cr::Vec3, cr::Vec3) { return true; }}};
    std::vector<cr::host::Actor> actors = deploy(crowd, agents, fights);
    std::chrono::duration<double> spent{};
    for (int tick = 0; tick < settling_ticks + timed_ticks; ++tick) {
      kit.sense(actors);
      const auto began = std::chrono::steady_clock::now();
      crowd.tick();
      if (tick >= settling_ticks) spent += std::chrono::steady_clock::now() - began;
      kit.act(tick_seconds);
    }
    state.SetIterationTime(spent.count());
  }
  state.SetItemsProcessed(state.iterations() * agents * timed_ticks);
}

BENCHMARK_CAPTURE(library, fighting, true)
    ->Name("library/fighting")
    ->Arg(1'000)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(library, calm, false)
    ->Name("library/calm")
    ->Arg(1'000)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace bench
