#pragma once

#include <vector>

#include "codelets/grid.hpp"
#include "codelets/grid/bit_plane.hpp"
#include "codelets/grid/blocks.hpp"

namespace cr::stock::tiles {

struct Cell {
  int x;
  int y;
};

/// In cells.
struct Point {
  float x;
  float y;
};

inline Point centre_of(Cell cell) {
  return {static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F};
}

/// A grid's cells, in its own coordinates. A cell is plain if it is walkable, costs 1, and is
/// neither a door nor one-way; other walkable cells are special.
struct Tiles {
  explicit Tiles(GridDef grid_def);

  [[nodiscard]] bool contains(int x, int y) const {
    return x >= 0 && y >= 0 && x < def.width && y < def.height;
  }
  [[nodiscard]] const Ground& ground(int x, int y) const {
    return def.grounds[def.cells[static_cast<std::size_t>(y) * def.width + x]];
  }
  [[nodiscard]] bool is_plain(int x, int y) const { return !uneven.contains(x, y); }
  [[nodiscard]] bool is_special(int x, int y) const {
    return !is_plain(x, y) && contains(x, y) && ground(x, y).walkable;
  }
  /// For any cell within one of the map.
  [[nodiscard]] bool is_passable(int x, int y) const {
    return is_plain(x, y) ||
           (is_special(x, y) && !shut[static_cast<std::size_t>(y) * def.width + x]);
  }
  [[nodiscard]] bool is_passable(Point point) const {
    return point.x >= 0 && point.y >= 0 && point.x < static_cast<float>(def.width) &&
           point.y < static_cast<float>(def.height) &&
           is_passable(static_cast<int>(point.x), static_cast<int>(point.y));
  }

  GridDef def;
  CellSet uneven;  ///< every cell that is not plain, and the border
  std::vector<bool> shut;
};

/// Whether the points are a few rows apart, with only plain ground between and about them.
bool is_short_and_plain(const Tiles& tiles, Point from, Point to);

/// Sweeps a square body between two points, a row or column at each step.
Progress sweep(const Tiles& tiles, Point from, Point to, Sweep& state, int& steps);

/// The nodes of a simple subgoal graph (Uras, Koenig and Hernandez, 2013), to which are added the
/// special cells and their neighbours, or for a block of them, its middle.
class Subgoals {
 public:
  Subgoals(const Tiles& tiles, const Blocks& blocks);

  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  [[nodiscard]] bool contains(int x, int y) const { return nodes_.test(x, y); }
  [[nodiscard]] Node node_at(int x, int y) const { return nodes_.rank(x, y); }

  /// Appends the nodes that a plain cell reaches over plain ground without passing another, with
  /// their distances in cells. If `southward`, only those in half of the directions.
  Progress reach(const Tiles& tiles, Cell from, bool southward, std::array<std::int32_t, 4>& cursor,
                 int& steps, std::vector<Edge>& links) const;

 private:
  std::vector<Cell> cells_;
  BitPlane nodes_;
  CellSet stops_;  ///< nodes, and cells that are not plain
};

}  // namespace cr::stock::tiles
