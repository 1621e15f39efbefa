#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "coderack/crowd.hpp"
#include "coderack/crowd/roster.hpp"
#include "coderack/mind/thinker.hpp"

namespace cr {
namespace detail {

struct Provision {
  Word query;
  std::function<Payload(const Question&)> answer;
  int per_tick;
};

/// All that a crowd is.
struct Core {
  Core(CrowdDef def, std::vector<SetDef> sets) : commons(std::move(def), std::move(sets)) {}

  /// These two fail, naming `call`, if it comes from a function that the crowd is calling.
  void check_can_change(const char* call) const;
  void check_can_look(const char* call) const;
  /// Names every query that a set needs and the host has not provided; empty if there is none.
  [[nodiscard]] std::string missing_queries() const;
  /// Gives the answer to the sets that need it, or else keeps it.
  void provide(Provision provision);
  [[nodiscard]] const SetInfo& set_named(std::string_view name) const;
  [[nodiscard]] std::unique_ptr<Board> make_board() const;
  /// So that no tick has to allocate for the agents that there are now.
  void make_room();
  /// Gives a new agent its place in Commons::alarms.
  void give_alarm(Seat& seat);
  void rouse_all() const;
  /// Tells each agent how closely it is observed.
  void ask_observer() const;
  /// Hands its events to the observer.
  void deliver_events(const Crowd& crowd, Agent& agent) const;

  Commons commons;
  std::shared_ptr<const Thinker> thinker = rack_thinker();
  Roster roster;
  Merger merger;
  std::vector<Provision> spare_provisions;  ///< for a set that a reload may bring
  std::vector<Visit> visits;
  std::vector<Command> commands;
  bool may_have_ended_commands = false;  ///< since the last tick
  /// Set aside until the next tick, because the host may be going through `commands`.
  std::vector<Command> room_for_commands;
  std::vector<Tally> of_departed = std::vector<Tally>(commons.repertoire.sets.size());
  std::optional<int> budget;
  double ticks_owed = 0;
  bool is_thinking = false;
  mutable std::atomic<int> onlookers = 0;  ///< observers and canvases being called
};

/// Keeps the crowd from being changed while it lasts.
class Looking {
 public:
  explicit Looking(const Core& core) : core_(core) { ++core_.onlookers; }
  Looking(const Looking&) = delete;
  Looking& operator=(const Looking&) = delete;
  ~Looking() { --core_.onlookers; }

 private:
  const Core& core_;
};

/// Sets each agent's allowance for this tick.
void share_budget(const Roster& roster, int budget, std::uint32_t tick);

template <class Part>
void add_to(Tally& total, const Part& part) {
  total.run += part.run;
  total.fizzled += part.fizzled;
  total.evicted += part.evicted;
}

}  // namespace detail

struct Crowd::Impl : detail::Core {
  using Core::Core;
};

}  // namespace cr
