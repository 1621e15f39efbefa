#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

#include <vector>
#include "coderack/codelet.hpp"
#include "coderack/workspace.hpp"

/// The plain structs that a crowd and its agents are set up with. <coderack/crowd.hpp> includes it.
namespace cr {

/// Calls `job(begin, end)` on ranges that together cover [0, count), on any threads, and returns
/// when all are done.
using ParallelFor = std::function<void(std::size_t count,
                                       const std::function<void(std::size_t, std::size_t)>& job)>;

struct CrowdDef {
  std::uint64_t seed = 1;
  int tick_rate = 20;  ///< ticks a second, 1-1000
  Policy policy = Policy::weighted;
  Curve curve = Curve::sharp;
  unsigned rack_size = 32;
  std::optional<int> fixed_temperature;  ///< 0-100, in place of each agent's own
  Vec3 up{0, 0, 1};
  ParallelFor parallel_for;  ///< for the Think and Act phases; serial if empty
  Chain chain = Chain::direct;
  /// What is so throughout the host's world, such as stock::missiles_pass_friends.
  std::vector<Word> world;
  /// Host units in one stride, which is about three times a body's radius. Minds, sets and tunables
  /// measure in strides; all that the host gives or gets is in its own units.
  float stride = 1;
  /// Whether a calm agent is passed over, and gives up most of its memory, until something concerns
  /// it. Only the cost differs.
  bool sleeps = true;
};

/// Agents who share a board. Zero is null.
struct Squad {
  std::uint32_t id = 0;
};

struct AgentDef {
  Entity entity;
  Squad squad;           ///< null puts it in a squad of its own
  int capacity = 4;      ///< codelets a tick
  float importance = 1;  ///< its weight in the sharing of a budget
};

/// Codelets run since the crowd was made.
struct Tally {
  std::uint64_t run = 0;  ///< fizzles included
  std::uint64_t fizzled = 0;
  std::uint64_t evicted = 0;
};

}  // namespace cr
