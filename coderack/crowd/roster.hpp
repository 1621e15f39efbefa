#pragma once

#include <map>
#include <memory>
#include <vector>

#include "coderack/mind/agent.hpp"
#include "coderack/mind/board.hpp"

namespace cr::detail {

/// An agent's place in the many-agent loop.
struct Seat {
  std::unique_ptr<Agent> agent;
  std::uint32_t alarm = 0;  ///< as Agent::alarm
  // Noted as its thinking ends, so that the serial phases need not reach into every mind.
  bool has_requests = false;
  bool has_thought = false;  ///< in this tick
  bool has_restless_motor = false;
  std::uint8_t command_count = 0;
  std::uint32_t first_command = 0;
  std::uint32_t kept_commands = never;  ///< where they lay in the last tick, if they still stand
};

/// A seat that has work in this phase.
struct Visit {
  void prefetch_head() const { prefetch_bytes(seat->agent.get(), sizeof(Agent)); }
  void prefetch_for_acting() const {
    const Agent& agent = *seat->agent;
    prefetch_bytes(agent.state.data(), agent.state.size());
    prefetch_bytes(agent.intentions.begin(), agent.intentions.bytes());
  }
  void prefetch() const {
    const Agent& agent = *seat->agent;
    prefetch_for_acting();
    agent.rack.prefetch();
    prefetch_bytes(agent.tallies.data(), std::span{agent.tallies}.size_bytes());
    prefetch_bytes(agent.proposals.begin(), cache_line);
    prefetch_bytes(agent.outbox.begin(), cache_line);
    prefetch_bytes(agent.concepts.begin(), agent.concepts.bytes());
    prefetch_bytes(agent.waiting.begin(), agent.waiting.bytes());
    PacedPrefetch::defer(agent.beliefs.begin(), agent.beliefs.bytes());
  }

  Seat* seat;
};

/// A crowd's agents, in order of id, and their boards.
struct Roster {
  [[nodiscard]] Agent* find(Entity entity) const {
    const auto found = by_id.find(entity.id);
    return found == by_id.end() ? nullptr : found->second;
  }

  std::vector<Seat> seats;
  WordTable<Agent*> by_id;
  std::map<std::uint32_t, std::unique_ptr<Board>> squads;  ///< by Squad::id
  std::uint32_t last_squad = 0;
  std::vector<std::uint32_t> free_alarms;
  std::vector<std::unique_ptr<Board>> private_boards;
};

/// Applies the outboxes, by strength and then by agent id.
class Merger {
 public:
  void reserve(std::size_t agents, std::size_t queries);
  void merge(const Roster& roster, std::span<const Visit> thinkers);

 private:
  struct Pending {
    float strength;
    std::uint32_t place;  ///< its seat times max_requests, plus its place in its outbox
  };

  /// False if it has to wait for a later tick.
  bool apply(const Roster& roster, Agent& agent, const Request& request);

  std::vector<Pending> pending_;
  std::vector<int> answered_;
};

std::uint64_t hash_of(const Commons& commons, const Roster& roster, std::optional<int> budget);

}  // namespace cr::detail
