#include "coderack/crowd/roster.hpp"
#include "coderack/hasher.hpp"

namespace cr::detail {
namespace {

/// Field by field, because the bytes between fields are undefined.
void add_states(Hasher& hasher, const Repertoire& repertoire, const std::vector<std::byte>& block,
                bool on_board) {
  for (const StateEntry& state : repertoire.states) {
    if (state.def->on_board != on_board) continue;
    for (const Field& field : state.def->layout.fields) {
      hasher.add_bytes(&block[state.offset + field.offset], field.size);
    }
  }
}

void add_board(Hasher& hasher, const Repertoire& repertoire, const Board& board) {
  add_states(hasher, repertoire, board.state, true);
  hasher.add(board.calm_from);
  for (const Claim& claim : board.claims) hasher.add(claim);
  for (const Belief& note : board.notes) hasher.add(note);
}

void add_agent(Hasher& hasher, const Agent& agent) {
  Random stream = agent.random;
  hasher.add(agent.entity, agent.capacity, agent.last_serial, agent.surprise, agent.body);
  hasher.add(stream.bits(), agent.importance, agent.is_taken_over, agent.calm_from);
  agent.rack.for_each([&](const Codelet& codelet) { hasher.add(codelet); });
  for (const Belief& belief : agent.beliefs) hasher.add(belief);
  for (const Activation& entry : agent.concepts) hasher.add(entry);
  for (const Proposal& proposal : agent.proposals) hasher.add(proposal);
  for (const Waiting& waiting : agent.waiting) {
    hasher.add(waiting.percept, waiting.expires, waiting.urgency, waiting.posted, waiting.in_view);
  }
  for (const Standing& standing : agent.intentions) {
    hasher.add(static_cast<const Intention&>(standing), standing.given_strength, standing.proposed,
               standing.weighed, standing.committed);
  }
  for (const Request& request : agent.outbox) {
    hasher.add(request.type, request.set, request.strength, request.topic, request.key,
               request.extra, request.data);
  }
  add_states(hasher, agent.repertoire(), agent.state, false);
}

}  // namespace

std::uint64_t hash_of(const Commons& commons, const Roster& roster, std::optional<int> budget) {
  const Repertoire& repertoire = commons.repertoire;
  Hasher hasher;
  hasher.add(commons.def.seed, commons.tick, budget.value_or(-1));
  for (const Seat& seat : roster.seats) add_agent(hasher, *seat.agent);
  for (const auto& [id, board] : roster.squads) add_board(hasher, repertoire, *board);
  for (const auto& board : roster.private_boards) add_board(hasher, repertoire, *board);
  for (const SetInfo& set : repertoire.sets) {
    if (set.service) hasher.add(set.service->hash());
  }
  return hasher.value();
}

}  // namespace cr::detail
