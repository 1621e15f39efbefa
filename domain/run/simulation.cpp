#include "domain/run/simulation.hpp"

#include "coderack/trace.hpp"
#include "domain/formats/text.hpp"
#include "domain/run/behaviour_counter.hpp"
#include "domain/run/deployment.hpp"
#include "domain/run/fight.hpp"
#include "domain/run/narrator.hpp"
#include "domain/run/recorder.hpp"
#include "domain/run/workers.hpp"

namespace sim {
namespace {

std::string ending_of(const RunResult& result) {
  const std::string cause = result.decisive_goal.empty()
                                ? ""
                                : ", with " + result.decisive_goal +
                                      (result.cause == EndCause::goals ? " met," : " failed,");
  if (result.winner) return "Victory for " + *result.winner + cause;
  if (result.end == End::defeat) return "Defeat" + cause;
  return result.end == End::done ? "Done" : "Timeout";
}

void set_up(cr::TraceWriter& trace, const TraceOptions& options) {
  for (const auto& [key, value] : options.settings) trace.setting(key, value);
  trace.set_detail(options.minds ? cr::Detail::bodies : options.detail);
  if (!options.minds) return;
  for (const cr::Entity agent : *options.minds) trace.set_detail(agent, options.detail);
}

}  // namespace

std::string verdict(const RunResult& result, const Scenario& scenario) {
  return ending_of(result) + " after " +
         with_decimals(static_cast<double>(result.ticks) / scenario.tick_rate, 1) + " s";
}

struct Simulation::Stage {
  Stage(Scenario given, const Stage* similar)
      : scenario(std::move(given)),
        fighters(deploy(scenario)),
        land(similar != nullptr && similar->scenario.map == scenario.map ? similar->land
                                                                         : Land{scenario.map}) {}

  Scenario scenario;
  std::vector<Fighter> fighters;
  Land land;
};

Simulation::Simulation(Scenario scenario, const Simulation* similar)
    : stage_(std::make_unique<Stage>(std::move(scenario),
                                     similar != nullptr ? similar->stage_.get() : nullptr)) {}
Simulation::~Simulation() = default;

const Scenario& Simulation::scenario() const { return stage_->scenario; }

RunResult Simulation::run(const RunOptions& options) const {
  FightDef def{.seed = options.seed, .keeps_details = options.details};
  std::optional<Workers> workers;
  if (options.threads > 1) {
    workers.emplace(options.threads);
    def.parallel_for = [&](std::size_t count, const Workers::Job& job) {
      workers->run(count, job);
    };
  }
  std::optional<cr::TraceWriter> trace;
  if (options.trace != nullptr) {
    const std::string title = scenario().name + ", seed " + std::to_string(options.seed);
    def.observer = &trace.emplace(*options.trace, cr::TraceDef{scenario().tick_rate, title});
    set_up(*trace, options.traced);
  }

  BehaviourCounter counter{scenario(), def.observer};
  if (!scenario().behaviours.empty()) def.observer = &counter;

  Fight fight{scenario(), stage_->land, stage_->fighters, def};
  std::optional<Narrator> narrator;
  std::optional<Recorder> recorder;
  if (options.timeline || trace) narrator.emplace(fight);
  if (trace) recorder.emplace(*trace, fight);
  while (!fight.end()) {
    fight.tick();
    if (narrator) narrator->watch();
    if (recorder) recorder->record(narrator->timeline());
  }
  RunResult result = fight.result();
  if (trace) trace->outcome(std::max(result.ticks, 1U) - 1, verdict(result, scenario()));
  result.behaviours = counter.counts();
  if (options.timeline) result.timeline = narrator->timeline();
  return result;
}

}  // namespace sim
