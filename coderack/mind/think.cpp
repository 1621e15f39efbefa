#include <algorithm>

#include "coderack/mind/guard.hpp"
#include "coderack/mind/thinker.hpp"

namespace cr::detail {
namespace {

constexpr float heat_of_indecision = 0.5F;
constexpr float surprise_fade_per_second = 0.5F;

// A train of thought that feeds on itself loses its hold, whatever its kinds and payloads.
constexpr int fresh_generations = 5;
constexpr int urgency_lost_per_generation = 17;
constexpr int most_habituated = 15;
constexpr int last_generation =
    fresh_generations + (max_urgency - most_habituated) / urgency_lost_per_generation;

int most_urgency_in(int generation) {
  return max_urgency - urgency_lost_per_generation * std::max(0, generation - fresh_generations);
}

void record(Agent& agent, CodeletEvent::What what, const Codelet& codelet) {
  if (!agent.observed(Detail::thoughts)) return;
  const KindEntry& kind = agent.repertoire().kinds[codelet.kind];
  agent.record(CodeletEvent{what, codelet, kind.name, kind.set->def.name});
}

Alike& alike(Agent& agent, KindIndex kind, const Payload& payload) {
  const std::uint32_t mixed =
      (kind * 1009U + payload.words[0] + payload.words[1] * 31U) * 0x9e3779b9U;
  return agent
      .waiting_by_hash[scale_down(mixed, static_cast<std::uint32_t>(agent.waiting_by_hash.size()))];
}

OwnTally& tally_for(Agent& agent, const Codelet& codelet) {
  return agent.tallies[agent.repertoire().kinds[codelet.kind].set->index];
}

void on_leaving_rack(Agent& agent, const Codelet& codelet) {
  Alike& others = alike(agent, codelet.kind, codelet.payload);
  others = {static_cast<std::uint16_t>(others.count - 1)};
  agent.background_waiting -= codelet.flags & background_flag;
}

const Codelet* twin_of(Agent& agent, KindIndex kind, const Payload& payload) {
  const Alike others = alike(agent, kind, payload);
  if (others.count == 0) return nullptr;
  if (others.slot != none) {
    const Codelet& known = agent.rack.at(others.slot);
    if (known.kind == kind && known.payload == payload) return &known;
    if (others.count == 1) return nullptr;
  }
  return agent.rack.find(kind, payload);
}

void evict(Agent& agent) {
  const Codelet victim = agent.rack.evict(agent.random, agent.tick());
  on_leaving_rack(agent, victim);
  ++tally_for(agent, victim).evicted;
  record(agent, CodeletEvent::What::evicted, victim);
  if (agent.repertoire().kinds[victim.kind].step == Step::notice) on_notice_evicted(agent, victim);
}

void dispatch(Agent& agent, const KindEntry& kind) {
  Mind mind{agent, kind.set};
  switch (kind.step) {
    case Step::scout:
      if (!applies(agent, agent.repertoire().rules[kind.detail])) return mind.fizzle();
      return (*kind.run)(mind);
    case Step::custom:
      return (*kind.run)(mind);
    case Step::notice:
      return run_notice(agent);
    case Step::scan:
      return run_scan(agent);
    case Step::weigh:
      return run_weigh(agent);
    case Step::build:
      return run_build(agent);
    case Step::review:
      return run_review(agent);
  }
}

class RackThinker final : public Thinker {
 public:
  void think(Agent& agent, int most_codelets) const override {
    wake(agent);
    expire_beliefs(agent);
    post_notices(agent);
    post_background_scouts(agent);
    post_reviews(agent);
    update_temperature(agent);
    run_rack(agent, most_codelets);
    agent.running = {};
    rest_if_idle(agent);
  }
};

}  // namespace

Agent::Agent(const Commons& shared, std::uint64_t seed, const AgentDef& def, Board& squad_board)
    : Self{&shared, def.entity, {}},
      rack({shared.def.rack_size, shared.def.policy, shared.def.curve}, nullptr),
      random(seed, def.entity.id),
      commons(&shared),
      board(&squad_board),
      calm_from(later(shared.tick, shared.calm_ticks)),
      detail(shared.detail_for(def.entity)),
      capacity(def.capacity),
      importance(def.importance),
      salt(random.bits()),
      tallies(shared.repertoire.sets.size()),
      state(shared.repertoire.initial_mind) {
  move_into_desk(*this, shared.desks.make());
}

void post(Agent& agent, KindIndex kind, int urgency, const Payload& payload, std::uint32_t parent,
          std::uint8_t flags) {
  rouse(agent);
  post_quietly(agent, kind, urgency, payload, parent, flags);
}

void post_quietly(Agent& agent, KindIndex kind, int urgency, const Payload& payload,
                  std::uint32_t parent, std::uint8_t flags) {
  const int generation =
      agent.running.serial == 0
          ? 0
          : std::min(last_generation, (agent.running.flags >> generation_shift) + 1);
  const auto clamped =
      static_cast<std::uint8_t>(std::clamp(urgency, 0, most_urgency_in(generation)));
  flags |= generation << generation_shift;
  if (const Codelet* twin = twin_of(agent, kind, payload)) {
    Codelet merged = *twin;
    if (clamped > merged.urgency) {
      merged.urgency = clamped;
      merged.flags = static_cast<std::uint8_t>((merged.flags & background_flag) |
                                               generation << generation_shift);
      agent.rack.remove(*twin);
      alike(agent, kind, payload).slot = static_cast<std::uint16_t>(agent.rack.post(merged));
    }
    return record(agent, CodeletEvent::What::merged, merged);
  }
  if (agent.rack.full()) evict(agent);
  const Codelet codelet{kind, clamped, flags, agent.tick(), ++agent.last_serial, parent, payload};
  shelve(agent, codelet);
  record(agent, CodeletEvent::What::posted, codelet);
}

void shelve(Agent& agent, const Codelet& codelet) {
  Alike& others = alike(agent, codelet.kind, codelet.payload);
  others = {static_cast<std::uint16_t>(others.count + 1),
            static_cast<std::uint16_t>(agent.rack.post(codelet))};
  agent.background_waiting += codelet.flags & background_flag;
}

void count_post(Agent& agent) {
  wake(agent);
  if (agent.posts_left == 0) [[unlikely]] {
    fail("it posted or proposed more than " + std::to_string(most_posts) + " times in one run");
  }
  --agent.posts_left;
}

void note_fault(Agent& agent, const std::string& culprit, const char* cause) {
  agent.fizzled = true;
  agent.commons->has_faults = true;
  if (!agent.fault.empty()) return;
  agent.fault = culprit + " failed for agent " + std::to_string(agent.entity.id) + " in tick " +
                std::to_string(agent.tick()) + ": " + cause;
}

int temperature_of(const Agent& agent) {
  float strongest = 0;
  for (const Standing& standing : agent.intentions) {
    strongest = std::max(strongest, standing.strength);
  }
  // Steep, so that a mind with anything worth doing is cool.
  const float doubt = (1 - strongest) * (1 - strongest);
  const float heat = heat_of_indecision * doubt * doubt + agent.surprise;
  return agent.commons->def.fixed_temperature.value_or(
      std::clamp(static_cast<int>(heat * max_temperature), 0, max_temperature));
}

void update_temperature(Agent& agent) {
  agent.surprise =
      std::max(0.0F, agent.surprise - surprise_fade_per_second * agent.commons->tick_seconds);
  agent.temperature = temperature_of(agent);
  agent.rack.set_temperature(agent.temperature);
}

void startle(Agent& agent, float amount) {
  agent.surprise = std::min(1.0F, agent.surprise + amount);
}

void run_codelet(Agent& agent, const Codelet& codelet) {
  agent.running = codelet;
  agent.fizzled = false;
  const KindEntry& kind = agent.repertoire().kinds[codelet.kind];
  OwnTally& tally = agent.tallies[kind.set->index];
  ++tally.run;
  const std::size_t own_event = agent.events.size();
  record(agent, CodeletEvent::What::ran, codelet);
  guarded(
      agent,
      [&] {
        dispatch(agent, kind);
        if (agent.to_settle != 0) settle_proposal(agent);
      },
      [&] { return "codelet " + kind.set->def.name + "." + kind.name; });
  agent.to_settle = 0;
  if (!agent.fizzled) return;
  ++tally.fizzled;
  if (agent.observed(Detail::thoughts)) {
    std::get_if<CodeletEvent>(&agent.events[own_event].detail)->what = CodeletEvent::What::fizzled;
  }
}

void run_rack(Agent& agent, int most_codelets) {
  agent.rack.run(agent.random, agent.tick(), most_codelets, [&](const Codelet& codelet) {
    on_leaving_rack(agent, codelet);
    run_codelet(agent, codelet);
  });
}

std::shared_ptr<const Thinker> rack_thinker() { return std::make_shared<RackThinker>(); }

}  // namespace cr::detail
