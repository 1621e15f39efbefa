#include "domain/simulation.hpp"

#include "coderack/trace.hpp"
#include "domain/run/deployment.hpp"
#include "domain/run/fight.hpp"
#include "domain/run/narrator.hpp"
#include "domain/run/workers.hpp"

namespace sim {
namespace {

void trace_states(cr::TraceWriter& trace, const Fight& fight) {
  for (const Fighter& fighter : fight.world().fighters) {
    if (!fighter.is_present()) continue;
    const cr::Crowd* crowd = fight.brain(fighter.team).crowd();
    trace.state(fight.world().tick - 1, fighter.id, fight.scenario().teams[fighter.team].name,
                fighter.body(), crowd != nullptr ? crowd->inspect(fighter.id).temperature() : 0);
  }
}

}  // namespace

struct Simulation::Stage {
  explicit Stage(Scenario given)
      : scenario(std::move(given)), fighters(deploy(scenario)), land(scenario.map) {}

  Scenario scenario;
  std::vector<Fighter> fighters;
  Land land;
};

Simulation::Simulation(Scenario scenario) : stage_(std::make_unique<Stage>(std::move(scenario))) {}
Simulation::~Simulation() = default;

const Scenario& Simulation::scenario() const { return stage_->scenario; }

RunResult Simulation::run(const RunOptions& options) const {
  FightDef def{.seed = options.seed};
  std::optional<Workers> workers;
  if (options.threads > 1) {
    workers.emplace(options.threads);
    def.parallel_for = [&](std::size_t count, const Workers::Job& job) {
      workers->run(count, job);
    };
  }
  std::optional<cr::TraceWriter> trace;
  if (options.trace != nullptr) def.observer = &trace.emplace(*options.trace, scenario().tick_rate);

  Fight fight{scenario(), stage_->land, stage_->fighters, def};
  std::optional<Narrator> narrator;
  if (options.timeline) narrator.emplace(fight);
  while (!fight.end()) {
    fight.tick();
    if (trace) trace_states(*trace, fight);
    if (narrator) narrator->watch();
  }
  RunResult result = fight.result();
  if (narrator) result.timeline = narrator->timeline();
  return result;
}

}  // namespace sim
