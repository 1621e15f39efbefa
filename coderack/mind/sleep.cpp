#include <algorithm>

#include "coderack/mind/board.hpp"

/// A calm agent with nothing in hand sleeps until its next timer, or until something concerns it.
/// Thinking in between would change nothing.
namespace cr::detail {
namespace {

std::uint32_t first_timer(const Agent& agent) {
  std::uint32_t first = std::min({agent.next_expiry, agent.next_scout, agent.concepts.earliest()});
  for (const Standing& standing : agent.intentions) {
    if (!agent.repertoire().motives[standing.motive_index].def->dozes)
      first = std::min(first, later(standing.weighed, agent.commons->review_ticks));
  }
  return first;
}

void move_into_drawer(Agent& agent) {
  Block drawer = agent.commons->drawers.take();
  std::byte* next = drawer.get();
  const auto pack = [&](auto& list) { next = list.move_to(next, list.size()); };
  pack(agent.intentions);
  pack(agent.concepts);
  pack(agent.beliefs);
  pack(agent.waiting);
  pack(agent.proposals);
  pack(agent.outbox);
  agent.rack.move_into(nullptr);
  agent.commons->desks.put_back(std::exchange(agent.memory, std::move(drawer)));
  agent.has_desk = false;
}

}  // namespace

std::size_t desk_bytes(unsigned rack_size) {
  return Rack::bytes_for(rack_size) + max_channels * sizeof(Standing) +
         max_concepts * sizeof(Activation) + max_beliefs * sizeof(Belief) +
         max_waiting * sizeof(Waiting) + max_proposals * sizeof(Proposal) +
         max_requests * sizeof(Request);
}

void move_into_desk(Agent& agent, Block desk) {
  agent.rack.move_into(desk.get());
  std::byte* next = desk.get() + Rack::bytes_for(agent.rack.size());
  next = agent.intentions.move_to(next, max_channels);
  next = agent.concepts.move_to(next, max_concepts);
  next = agent.beliefs.move_to(next, max_beliefs);
  next = agent.waiting.move_to(next, max_waiting);
  next = agent.proposals.move_to(next, max_proposals);
  agent.outbox.move_to(next, max_requests);
  agent.old_drawer = std::exchange(agent.memory, std::move(desk));
  agent.has_desk = true;
}

void wake_sleeper(Agent& agent) {
  agent.is_asleep = false;
  agent.commons->alarms[agent.alarm] = 0;
  if (!agent.has_desk) move_into_desk(agent, agent.commons->desks.take());
}

bool is_calm(const Agent& agent) {
  return agent.tick() >= agent.calm_from && agent.tick() >= agent.board->calm_from;
}

void rest_if_idle(Agent& agent) {
  if (agent.old_drawer) agent.commons->drawers.put_back(std::move(agent.old_drawer));
  if (!is_calm(agent) || !agent.rack.empty() || !agent.waiting.empty() || !agent.outbox.empty() ||
      agent.surprise > 0 || temperature_of(agent) != agent.temperature)
    return;
  // The order of its free slots bears on evictions, so it must not depend on whether it slept.
  agent.rack.move_into(agent.memory.get());
  const std::uint32_t alarm = first_timer(agent);
  if (!agent.commons->def.sleeps || alarm <= agent.tick() + 1) return;
  agent.is_asleep = true;
  agent.commons->alarms[agent.alarm] = alarm;
  if (agent.intentions.bytes() + agent.concepts.bytes() + agent.beliefs.bytes() +
          agent.proposals.bytes() <=
      drawer_bytes)
    move_into_drawer(agent);
}

}  // namespace cr::detail
