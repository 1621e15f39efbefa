#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "coderack/vec3.hpp"

namespace sim {

enum class Cell : std::uint8_t { open, wall, tree, water, brush, roof, roof_edge };

struct CellTraits {
  char symbol;  ///< in `map.rows`
  std::string_view name;
  bool walkable;
  bool opaque;  ///< to sight and arrows at ground level
  std::string_view doc;
};

/// Indexed by Cell.
inline constexpr std::array cell_traits{
    CellTraits{'.', "open", true, false, "open ground"},
    CellTraits{'#', "wall", false, true, "stops bodies, sight and arrows"},
    CellTraits{'T', "tree", false, true, "stops bodies, sight and arrows"},
    CellTraits{'~', "water", false, false, "stops bodies only"},
    CellTraits{'%', "brush", true, false, "hides whoever keeps low in it, and what lies behind"},
    CellTraits{'R', "roof", true, true,
               "high ground: sight and arrows to and from it pass over roof edges"},
    CellTraits{'+', "roof_edge", false, true, "a building's side; a gap in it is the stairs"},
};

constexpr const CellTraits& traits(Cell cell) {
  return cell_traits[static_cast<std::size_t>(cell)];
}

/// `over_roofs` is for a line that starts or ends on a roof.
constexpr bool stops_sight(Cell cell, bool over_roofs) {
  return traits(cell).opaque && !(over_roofs && (cell == Cell::roof || cell == Cell::roof_edge));
}

/// Cell (x, y) covers [x, x+1) x [y, y+1), from the top left. Everything outside is wall.
struct Map {
  int width = 0;
  int height = 0;
  std::vector<Cell> cells;  ///< row by row

  [[nodiscard]] bool contains(int x, int y) const {
    return x >= 0 && y >= 0 && x < width && y < height;
  }
  [[nodiscard]] Cell at(int x, int y) const {
    return contains(x, y) ? cells[static_cast<std::size_t>(y) * width + x] : Cell::wall;
  }
  [[nodiscard]] Cell at(cr::Vec3 point) const {
    return point.x < 0 || point.y < 0 ? Cell::wall
                                      : at(static_cast<int>(point.x), static_cast<int>(point.y));
  }
  [[nodiscard]] bool walkable(int x, int y) const { return traits(at(x, y)).walkable; }
};

struct CellAt {
  int x = 0;
  int y = 0;

  [[nodiscard]] cr::Vec3 centre() const {
    return {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F, 0};
  }
  bool operator==(const CellAt&) const = default;
};

}  // namespace sim
