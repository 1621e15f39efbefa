#include <benchmark/benchmark.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "bench/baselines/discrete_distribution.hpp"
#include "bench/baselines/priority_queue.hpp"
#include "bench/baselines/roulette.hpp"
#include "bench/baselines/sum_tree.hpp"
#include "bench/floor.hpp"
#include "bench/workload.hpp"

namespace bench {
namespace {

constexpr unsigned crowd_rack_size = 64;

template <class Scheduler, int FollowUps>
void one_rack(benchmark::State& state) {
  Thinker<Scheduler, FollowUps> thinker(static_cast<unsigned>(state.range(0)), 0);
  std::int64_t ran = 0;
  for ([[maybe_unused]] auto iteration : state) ran += thinker.think();
  state.SetItemsProcessed(ran);
}

template <class Scheduler>
void many_racks(benchmark::State& state) {
  std::vector<Thinker<Scheduler, 1>> thinkers;
  thinkers.reserve(state.range(0));
  for (std::int64_t agent = 0; agent < state.range(0); ++agent) {
    thinkers.emplace_back(crowd_rack_size, agent);
  }
  std::int64_t ran = 0;
  for ([[maybe_unused]] auto iteration : state) {
    cr::for_each_prefetched(std::span(thinkers), [&](auto& thinker) { ran += thinker.think(); });
  }
  state.SetItemsProcessed(ran);
}

/// `FollowUpsToEvict` is 1 for the floor alone, which has the same work in every case.
template <class Scheduler, int FollowUpsToEvict = 2>
void add_design(const std::string& design) {
  const auto add = [&](const std::string& prefix, void (*function)(benchmark::State&)) {
    return benchmark::RegisterBenchmark((prefix + design).c_str(), function);
  };
  for (auto* sized : {add("cycle/", one_rack<Scheduler, 1>),
                      add("evict/", one_rack<Scheduler, FollowUpsToEvict>)}) {
    sized->RangeMultiplier(4)->Range(16, cr::max_rack_size);
  }
  add("crowd/", many_racks<Scheduler>)->Arg(100'000)->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool registered = [] {
  add_design<Floor, 1>("floor");
  add_design<cr::Rack>("rack");
  add_design<cr::ScalarRack>("rack_scalar");
  add_design<PriorityQueue>("priority_queue");
  add_design<SlotRack<Roulette>>("roulette");
  add_design<SlotRack<SumTree>>("sum_tree");
  add_design<SlotRack<DiscreteDistribution>>("discrete_distribution");
  return true;
}();

}  // namespace
}  // namespace bench
