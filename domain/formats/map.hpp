#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "coderack/vec3.hpp"

namespace sim {

inline constexpr int max_map_side = 4096;

enum class Cell : std::uint8_t {
  open,
  wall,
  tree,
  water,
  brush,
  roof,
  roof_edge,
  mud,
  road,
  open_door,
  shut_door,
  drop_east,
  drop_west,
  drop_south,
  drop_north,
  shelter,
  brazier,
  low_wall
};

struct CellTraits {
  char symbol;  ///< in `map.rows`
  std::string_view name;
  std::uint32_t colour;  ///< in a replay, 0xRRGGBB
  bool walkable;
  bool opaque;  ///< to sight and arrows at ground level
  std::string_view doc;
  float slowness = 1;  ///< the time that crossing it takes, against open ground
  /// If set, nobody moves against this direction on it.
  std::int8_t one_way_x = 0;
  std::int8_t one_way_y = 0;
};

/// Indexed by Cell.
inline constexpr std::array cell_traits{
    CellTraits{'.', "open", 0xd9d4bf, true, false, "open ground"},
    CellTraits{'#', "wall", 0x4a4742, false, true, "stops bodies, sight and arrows"},
    CellTraits{'T', "tree", 0x2f5238, false, true, "stops bodies, sight and arrows"},
    CellTraits{'~', "water", 0x6d9cc0, false, false, "stops bodies only"},
    CellTraits{'%', "brush", 0x9db873, true, false,
               "hides whoever keeps low in it, and what lies behind"},
    CellTraits{'R', "roof", 0xc99a6b, true, true,
               "high ground: sight and arrows to and from it pass over roof edges"},
    CellTraits{'+', "roof_edge", 0x7d5638, false, true,
               "a building's side; a gap in it is the stairs"},
    CellTraits{',', "mud", 0x9a8364, true, false, "crossed at a third of the speed", 3},
    CellTraits{'=', "road", 0xeee8d5, true, false, "crossed a third faster", 0.75F},
    CellTraits{'/', "open_door", 0xd8b36a, true, false, "a door that starts open"},
    CellTraits{'D', "shut_door", 0x8a5a1c, false, true, "a door that starts shut"},
    CellTraits{'>', "drop_east", 0xb5b0c4, true, false, "cannot be crossed westward", 1, 1, 0},
    CellTraits{'<', "drop_west", 0xb5b0c4, true, false, "cannot be crossed eastward", 1, -1, 0},
    CellTraits{'v', "drop_south", 0xb5b0c4, true, false, "cannot be crossed northward", 1, 0, 1},
    CellTraits{'^', "drop_north", 0xb5b0c4, true, false, "cannot be crossed southward", 1, 0, -1},
    CellTraits{'S', "shelter", 0xc7b299, true, false, "out of the rain and wind"},
    CellTraits{'B', "brazier", 0xf08a24, false, false, "lights 6 cells around it, in any weather"},
    CellTraits{'o', "low_wall", 0x8f8a7e, false, false,
               "stops bodies, and hides whoever keeps low just behind it"},
};

constexpr const CellTraits& traits(Cell cell) {
  return cell_traits[static_cast<std::size_t>(cell)];
}

constexpr bool is_door(Cell cell) { return cell == Cell::open_door || cell == Cell::shut_door; }

/// The most that any ground multiplies an agent's speed by.
inline constexpr float best_going = 1 / traits(Cell::road).slowness;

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
  bool operator==(const Map&) const = default;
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
