#include "domain/run/simulation.hpp"

#include "coderack/trace.hpp"
#include "domain/run/behaviour_counter.hpp"
#include "domain/run/deployment.hpp"
#include "domain/run/fight.hpp"
#include "domain/run/narrator.hpp"
#include "domain/run/recorder.hpp"
#include "domain/run/workers.hpp"

namespace sim {
namespace {

class DeedsOnly final : public cr::Observer {
 public:
  explicit DeedsOnly(cr::Observer* next) : next_(next) {}

  void observe(const cr::Crowd& crowd, const cr::Event& event) override {
    if (std::holds_alternative<cr::IntentionEvent>(event.detail)) next_->observe(crowd, event);
  }
  void after_tick(const cr::Crowd& crowd, const cr::Mind& mind) override {
    next_->after_tick(crowd, mind);
  }

 private:
  cr::Observer* next_;
};

}  // namespace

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
  }

  DeedsOnly deeds{def.observer};
  if (trace && !options.traces_thoughts) def.observer = &deeds;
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
  result.behaviours = counter.counts();
  if (options.timeline) result.timeline = narrator->timeline();
  return result;
}

}  // namespace sim
