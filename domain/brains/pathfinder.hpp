#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "codelets/sets.hpp"
#include "codelets/terrain.hpp"
#include "coderack/crowd.hpp"

namespace sim {

struct PathAnswer {
  cr::stock::RouteStatus status{};
  std::vector<cr::Vec3> waypoints;
  double length = 0;
  std::uint64_t codelets = 0;  ///< of the navigation set, fizzles included
  std::uint32_t nodes = 0;
  std::uint32_t ticks = 0;
  std::size_t bytes = 0;
  double microseconds = 0;
};

/// Puts each query to a fresh agent of the default capacity, who has only the navigation set, no
/// cache, and an errand to run.
class Pathfinder {
 public:
  Pathfinder(std::shared_ptr<const cr::stock::Terrain> terrain, std::uint64_t seed);
  Pathfinder(const Pathfinder&) = delete;
  Pathfinder& operator=(const Pathfinder&) = delete;

  PathAnswer find(cr::Vec3 start, cr::Vec3 goal);

 private:
  std::optional<PathAnswer> answer_;
  cr::Crowd crowd_;
  std::uint32_t asked_ = 0;
};

}  // namespace sim
