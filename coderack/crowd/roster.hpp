#pragma once

#include <map>
#include <memory>
#include <vector>

#include "coderack/mind/agent.hpp"
#include "coderack/mind/board.hpp"

namespace cr::detail {

/// An agent's place in the many-agent loop.
struct Seat {
  void prefetch_head() const { prefetch_bytes(agent.get(), head_bytes); }
  void prefetch_state() const { prefetch_bytes(agent->state.data(), agent->state.size()); }
  void prefetch() const {
    prefetch_state();
    agent->rack.prefetch();
    PacedPrefetch::defer(agent->lists().data(), agent->lists().size());
  }

  std::unique_ptr<Agent> agent;
  // Noted as its thinking ends, so that the serial phases need not reach into every mind.
  bool has_requests = false;
  std::uint32_t command_count = 0;
  std::uint32_t first_command = 0;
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
  std::vector<std::unique_ptr<Board>> private_boards;
};

/// Applies the outboxes, by strength and then by agent id.
class Merger {
 public:
  void reserve(std::size_t agents, std::size_t queries);
  void merge(const Roster& roster);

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
