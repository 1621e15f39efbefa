#include <benchmark/benchmark.h>

#include <chrono>
#include <cmath>

#include <stdexcept>
#include <utility>

#include "bench/claims/battle.hpp"
#include "bench/claims/scene.hpp"
#include "domain/experiments/batch.hpp"
#include "domain/features/noises/noises.hpp"
#include "domain/run/workers.hpp"

/// Whole fights, as `coderack run` and `coderack batch` run them. Set-up is not timed, but for a
/// batch.
namespace bench {
namespace {

template <class Work>
double seconds_for(Work work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

class FightTimer {
 public:
  /// The first `settling_ticks` of each fight are not timed.
  FightTimer(sim::Scenario scenario, int threads, std::uint32_t settling_ticks)
      : settling_ticks_(settling_ticks),
        scenario_(std::move(scenario)),
        fighters_(sim::deploy(scenario_)) {
    if (threads > 1) workers_.emplace(threads);
  }

  /// Returns its seconds.
  double fight(std::uint64_t seed) {
    sim::Fight fight{scenario_,
                     land_,
                     fighters_,
                     {seed, [this](std::size_t count, const auto& job) { share_out(count, job); }}};
    while (fight.world().tick < settling_ticks_) fight.tick();
    const cr::Tally settled = tally_of(fight);
    const double before = sense_ + brains_ + world_;
    while (!fight.end()) {
      const double began = sense_ + brains_ + world_;
      agent_ticks_ += std::ranges::count_if(fight.world().fighters, &sim::Fighter::is_present);
      sense_ += seconds_for([&] { fight.sense(); });
      is_deciding_ = true;
      brains_ += seconds_for([&] { fight.think(); });
      is_deciding_ = false;
      if (std::exchange(crowd_jobs_, 0) != 2 * scenario_.teams.size())
        throw std::logic_error("a tick is no longer Think and then Act");
      world_ += seconds_for([&] { fight.move(); });
      by_tick_.push_back(sense_ + brains_ + world_ - began);
    }
    tally_.run += tally_of(fight).run - settled.run;
    tally_.fizzled += tally_of(fight).fizzled - settled.fizzled;
    return sense_ + brains_ + world_ - before;
  }

  void report(benchmark::State& state) {
    const auto agent_ticks = static_cast<double>(agent_ticks_);
    const auto ticks = static_cast<double>(by_tick_.size());
    std::ranges::sort(by_tick_);
    state.SetItemsProcessed(agent_ticks_);
    state.counters["sense_ns"] = 1e9 * sense_ / agent_ticks;
    state.counters["think_ns"] = 1e9 * think_ / agent_ticks;
    state.counters["merge_act_ns"] = 1e9 * (brains_ - think_) / agent_ticks;
    state.counters["world_ns"] = 1e9 * world_ / agent_ticks;
    state.counters["codelets"] = static_cast<double>(tally_.run) / agent_ticks;
    state.counters["fizzles"] =
        static_cast<double>(tally_.fizzled) / static_cast<double>(tally_.run);
    state.counters["tick_p99"] = by_tick_[static_cast<std::size_t>(0.99 * (ticks - 1))] * ticks /
                                 (sense_ + brains_ + world_);
  }

 private:
  [[nodiscard]] cr::Tally tally_of(const sim::Fight& fight) const {
    cr::Tally sum;
    for (int team = 0; team < std::ssize(scenario_.teams); ++team) {
      sum.run += fight.brain(team).crowd()->tally().run;
      sum.fizzled += fight.brain(team).crowd()->tally().fizzled;
    }
    return sum;
  }

  /// A crowd's tick shares out Think, and then Act.
  void share_out(std::size_t count, const sim::Workers::Job& job) {
    const auto run = [&] { workers_ ? workers_->run(count, job) : job(0, count); };
    if (!is_deciding_ || ++crowd_jobs_ % 2 == 0) return run();
    think_ += seconds_for(run);
  }

  std::uint32_t settling_ticks_;
  sim::Scenario scenario_;
  sim::Land land_{scenario_.map};
  std::vector<sim::Fighter> fighters_;
  std::optional<sim::Workers> workers_;
  bool is_deciding_ = false;
  std::uint64_t crowd_jobs_ = 0;
  double sense_ = 0;
  double brains_ = 0;
  double world_ = 0;
  double think_ = 0;
  std::vector<double> by_tick_;
  std::int64_t agent_ticks_ = 0;
  cr::Tally tally_;
};

/// An item is one agent's tick.
void time_fights(benchmark::State& state, sim::Scenario scenario, int threads,
                 std::uint32_t settling_ticks = 0) {
  FightTimer timer{std::move(scenario), threads, settling_ticks};
  std::uint64_t seed = 0;
  for ([[maybe_unused]] auto turn : state) state.SetIterationTime(timer.fight(++seed));
  timer.report(state);
}

void ambush(benchmark::State& state) { time_fights(state, sim::built_in("ambush"), 1); }

void battle(benchmark::State& state, int threads) {
  const double fields = std::sqrt(static_cast<double>(state.range(0)) / sim::claims::men_per_field);
  time_fights(state, sim::claims::battle(static_cast<int>(fields)), threads);
}

void town(benchmark::State& state, float share_fighting) {
  constexpr std::uint32_t settling_ticks = 240;
  sim::Scenario scenario = sim::claims::town(
      static_cast<int>(state.range(0)) / sim::claims::men_per_field, share_fighting);
  scenario.seconds = 21;
  time_fights(state, std::move(scenario), 1, settling_ticks);
}

/// A thousand sleepers hear one noise, a third of the way through.
void alarm(benchmark::State& state) {
  constexpr std::uint32_t settling_ticks = 240;
  sim::Scenario scenario =
      sim::claims::town(static_cast<int>(state.range(0)) / sim::claims::men_per_field, 0);
  scenario.seconds = 21;
  scenario.parts.all<sim::NoiseSpec>().push_back({.at = {200, 200}, .seconds = 15, .range = 71});
  time_fights(state, std::move(scenario), 1, settling_ticks);
}

/// An item is one run of the ambush.
void batch(benchmark::State& state, unsigned jobs) {
  const sim::Simulation simulation{sim::built_in("ambush")};
  for ([[maybe_unused]] auto turn : state) {
    sim::run_batch(
        {1, static_cast<std::uint64_t>(state.range(0)), jobs},
        [&](std::uint64_t seed) { return simulation.run({.seed = seed}); },
        [](std::uint64_t /*seed*/, const sim::RunResult& /*result*/) {});
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

constexpr auto ms = benchmark::kMillisecond;
BENCHMARK(ambush)->Name("ambush/one_thread")->Arg(15)->Iterations(40)->UseManualTime()->Unit(ms);
BENCHMARK_CAPTURE(battle, few, 1)
    ->Name("battle/one_thread")
    ->Arg(100)
    ->Iterations(20)
    ->UseManualTime()
    ->Unit(ms);
BENCHMARK_CAPTURE(battle, one, 1)
    ->Name("battle/one_thread")
    ->Arg(10'000)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(ms);
BENCHMARK_CAPTURE(battle, two, 2)
    ->Name("battle/two_threads")
    ->Arg(10'000)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(ms);
BENCHMARK_CAPTURE(town, calm, 0.0F)
    ->Name("calm/one_thread")
    ->Arg(1'000)
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(ms);
BENCHMARK_CAPTURE(town, busy, 0.02F)
    ->Name("town/one_thread")
    ->Arg(50'000)
    ->Repetitions(1)
    ->Repetitions(1)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(ms);
BENCHMARK(alarm)
    ->Name("alarm/one_thread")
    ->Arg(50'000)
    ->Repetitions(1)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(ms);
BENCHMARK_CAPTURE(batch, one, 1)
    ->Name("batch/one_thread")
    ->Arg(100)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(ms);
BENCHMARK_CAPTURE(batch, two, 2)
    ->Name("batch/two_threads")
    ->Arg(100)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(ms);

}  // namespace
}  // namespace bench
