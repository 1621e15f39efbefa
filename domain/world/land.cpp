#include "domain/world/land.hpp"

namespace sim {

cr::stock::GridDef grid_of(const Map& map) {
  cr::stock::GridDef def{.width = map.width, .height = map.height, .grounds = {}};
  for (const CellTraits& cell : cell_traits) def.grounds.push_back({.walkable = cell.walkable});
  def.cells.reserve(map.cells.size());
  for (const Cell cell : map.cells) def.cells.push_back(static_cast<std::uint8_t>(cell));
  return def;
}

}  // namespace sim
