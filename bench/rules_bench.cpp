#include <benchmark/benchmark.h>

#include "bench/claims/claims.hpp"

namespace {

constexpr std::uint32_t agents = 100;

/// An item is one agent's tick, with an enemy beside him and rules that do not apply.
void tick_with_rules(benchmark::State& state, int rules, bool indexed) {
  sim::claims::RuleCrowd crowd{{rules, indexed}, 1};
  crowd.add_agents(agents);
  crowd.ticks_to_react();
  for ([[maybe_unused]] auto turn : state) crowd.tick();
  state.SetItemsProcessed(state.iterations() * agents);
}

// The floor is a hundred rules, so that the others are reported as ratios to it.
BENCHMARK_CAPTURE(tick_with_rules, few, 100, true)->Name("rules/floor")->Arg(10'000);
BENCHMARK_CAPTURE(tick_with_rules, indexed, 10'000, true)->Name("rules/indexed")->Arg(10'000);
BENCHMARK_CAPTURE(tick_with_rules, unindexed, 10'000, false)->Name("rules/unindexed")->Arg(10'000);

}  // namespace
