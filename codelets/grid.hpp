#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "codelets/terrain.hpp"

namespace cr::stock {

/// One sort of cell.
struct Ground {
  bool walkable = true;
  float cost = 1;  ///< per unit of length. Searches are quickest where most cells cost exactly 1.
  bool door = false;  ///< can be closed; it starts open
  /// If set, nobody crosses the cell against this direction.
  std::int8_t one_way_x = 0;
  std::int8_t one_way_y = 0;
};

struct GridDef {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> cells;  ///< row by row; each is an index into `grounds`
  std::vector<Ground> grounds{{}, {.walkable = false}};
  float clearance = 0.4F;  ///< kept from walls, in cells; under 0.5
  /// Where the corner of cell (0, 0) is, and a cell's two sides: square, and of equal length.
  Vec3 origin;
  Vec3 x_side{1, 0, 0};
  Vec3 y_side{0, 1, 0};
  /// A graph that needs more is refused. Each takes about 50 bytes while the graph is built.
  std::size_t most_arcs = SIZE_MAX;
};

/// Terrain for a tile map. Its graph has nodes only at the corners of obstacles, on doors and
/// one-way ground, and along the edges of ground that costs other than 1, with a few more within.
class Grid final : public Terrain {
 public:
  /// Fails if the definition does not hold together.
  explicit Grid(GridDef def);
  Grid(const Grid& other);
  Grid& operator=(const Grid&) = delete;
  ~Grid() override;

  /// Call only between ticks. Fails if that cell is no door.
  void set_open(int x, int y, bool open);
  /// An answer for the clear_walk query. Its work is bounded: a walk across more than about 30
  /// rows and as many columns, or 30 cells that are not plain, counts as not clear.
  [[nodiscard]] bool is_clear(Vec3 from, Vec3 to) const;

  [[nodiscard]] const RouteGraph& graph() const override;
  [[nodiscard]] float fastest() const override;
  Progress sweep(Sweep& sweep, int& steps) const override;
  Progress link(Linking& linking, int& steps, std::vector<Edge>& links) const override;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace cr::stock
