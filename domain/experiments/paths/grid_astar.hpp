#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "domain/formats/map.hpp"

namespace sim {

struct AStarAnswer {
  std::optional<double> length;
  std::uint32_t nodes = 0;  ///< expanded
  double microseconds = 0;
};

/// The baseline: Boost.Graph's A* over the walkable cells, in eight directions with no corner
/// cutting. Its graph and its maps are made once, and it stops at the goal.
class GridAStar {
 public:
  explicit GridAStar(const Map& map);
  ~GridAStar();

  AStarAnswer find(CellAt start, CellAt goal);

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace sim
