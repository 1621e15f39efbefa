#pragma once

#include <memory>

#include "codelets/grid.hpp"
#include "domain/formats/map.hpp"
#include "domain/world/clearings.hpp"
#include "domain/world/cover.hpp"

namespace sim {

std::shared_ptr<cr::stock::Grid> grid_of(const Map& map);

/// A map with what a brain may ask about it. Copies share the costly parts.
struct Land {
  explicit Land(const Map& ground)
      : map(std::make_shared<Map>(ground)),
        grid(grid_of(ground)),
        cover(std::make_shared<Cover>(ground)),
        clearings(std::make_shared<Clearings>(ground)) {}

  /// For a run in which doors move.
  [[nodiscard]] Land changeable_copy() const;
  void set_door(CellAt door, bool open) const;

  std::shared_ptr<Map> map;
  std::shared_ptr<cr::stock::Grid> grid;
  std::shared_ptr<const Cover> cover;
  std::shared_ptr<const Clearings> clearings;
};

}  // namespace sim
