#pragma once

#include <cstdint>
#include <vector>

namespace cr::stock::tiles {

struct Tiles;

/// An aligned square of one slow or fast ground, which one node stands for.
struct Block {
  [[nodiscard]] int middle_x() const { return x + side / 2; }
  [[nodiscard]] int middle_y() const { return y + side / 2; }

  int x;
  int y;
  int side;
};

/// Cuts wide stretches of such ground into squares that grow with the distance from any other, so
/// that their number follows the length of its edge. A block has the same ground all round it for
/// its own width, so the way from its middle to a neighbour's is clear.
class Blocks {
 public:
  explicit Blocks(const Tiles& tiles);

  /// For a cell of the grid. One that is in no block is a block of side 1.
  [[nodiscard]] Block at(int x, int y) const {
    const int side = levels_.empty()
                         ? 1
                         : 1 << levels_[static_cast<std::size_t>(y >> least_level) * width_ +
                                        (x >> least_level)];
    return {x & -side, y & -side, side};
  }

 private:
  static constexpr int least_level = 2;

  int width_;
  std::vector<std::uint8_t>
      levels_;  ///< for each square of the least level; 0 if it is in no block
};

}  // namespace cr::stock::tiles
