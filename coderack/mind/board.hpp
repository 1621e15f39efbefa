#pragma once

#include <vector>

#include "coderack/mind/agent.hpp"

namespace cr::detail {

inline constexpr unsigned max_notes = 40;

/// What a squad shares. It is read while its members think, and written only between.
struct Board {
  [[nodiscard]] const Belief* find_note(Word fact, Entity subject, std::uint32_t now) const;
  [[nodiscard]] const Claim* find_claim(Word role, std::uint32_t key) const;

  [[nodiscard]] std::span<const Claim> claims_of(Word role) const;
  /// Whether it has that role from the host.
  [[nodiscard]] bool is_appointed(const Agent& agent, Word role) const;

  void join(Agent& agent);
  /// It perceives every note that is up.
  void brief(Agent& agent) const;
  /// Ends its leases, and lets the others know which roles fell vacant.
  void leave(Agent& agent);
  /// Every member perceives it. A full board drops the note that would expire first.
  void pin(const Percept& note, std::uint32_t now, std::uint32_t lifetime);
  /// Keeps up a note that is there already, just as it is. Returns false if it is not.
  bool renew(const Percept& note, std::uint32_t now, std::uint32_t lifetime);
  bool unpin(Word fact, Entity subject, std::uint32_t now);
  void claim(Agent& agent, Word role, std::uint32_t key, float strength);
  void trade(Agent& agent, std::uint32_t offered, Agent& partner, std::uint32_t wanted, Word role);
  void release(Agent& agent, Word role);
  /// Releases it, and lets every member know.
  void resign(Agent& agent, Word role);
  void appoint(Agent& agent, Word role, std::uint32_t key);
  void end_appointments(Agent& agent);

  /// What is on it has changed, so no member is calm.
  void stir(const Commons& commons);

  std::uint32_t calm_from = 0;  ///< tick
  Entity founder;               ///< its first member, by whom a trace knows it
  std::vector<Agent*> members;
  std::vector<std::byte> state;
  std::vector<Claim> claims;  ///< sorted by role, then key
  Bounded<Belief, max_notes> notes;
  /// What members have written in this Merge phase: a weaker write to the same thing is dropped.
  std::vector<std::uint64_t> written;
};

}  // namespace cr::detail
