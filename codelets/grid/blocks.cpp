#include "codelets/grid/blocks.hpp"

#include <algorithm>

#include "codelets/grid/tiles.hpp"

namespace cr::stock::tiles {
namespace {

constexpr int mixed = -1;

/// For each aligned square of one size, the ground that fills it, or `mixed`.
struct Squares {
  [[nodiscard]] int at(int x, int y) const {
    return x >= 0 && y >= 0 && x < width && y < height
               ? grounds[static_cast<std::size_t>(y) * width + x]
               : mixed;
  }

  int width;
  int height;
  std::vector<std::int16_t> grounds;
};

template <class GroundAt>
int ground_all_over(int left, int top, int side, GroundAt ground_at) {
  const int first = ground_at(left, top);
  for (int y = top; y < top + side && first != mixed; ++y) {
    for (int x = left; x < left + side; ++x) {
      if (ground_at(x, y) != first) return mixed;
    }
  }
  return first;
}

template <class GroundAt>
Squares coarser(int width, int height, int factor, GroundAt ground_at) {
  Squares made{width / factor, height / factor};
  for (int y = 0; y < made.height; ++y) {
    for (int x = 0; x < made.width; ++x)
      made.grounds.push_back(
          static_cast<std::int16_t>(ground_all_over(x * factor, y * factor, factor, ground_at)));
  }
  return made;
}

}  // namespace

Blocks::Blocks(const Tiles& tiles) : width_((tiles.def.width >> least_level) + 1) {
  Squares squares = coarser(tiles.def.width, tiles.def.height, 1 << least_level, [&](int x, int y) {
    const Ground& ground = tiles.ground(x, y);
    const bool is_only_weighted = ground.walkable && ground.cost != 1 && !ground.door &&
                                  ground.one_way_x == 0 && ground.one_way_y == 0;
    return is_only_weighted ? static_cast<int>(&ground - tiles.def.grounds.data()) : mixed;
  });
  const auto square_at = [&](int x, int y) { return squares.at(x, y); };
  // A larger block covers the smaller ones in it.
  for (int level = least_level; std::min(squares.width, squares.height) >= 3; ++level) {
    const int span = 1 << (level - least_level);
    for (int y = 0; y < squares.height; ++y) {
      for (int x = 0; x < squares.width; ++x) {
        if (ground_all_over(x - 1, y - 1, 3, square_at) == mixed) continue;
        levels_.resize(static_cast<std::size_t>(width_) * ((tiles.def.height >> least_level) + 1));
        for (int row = y * span; row < (y + 1) * span; ++row)
          std::fill_n(
              &levels_[static_cast<std::size_t>(row) * width_ + static_cast<std::size_t>(x) * span],
              span, level);
      }
    }
    squares = coarser(squares.width, squares.height, 2, square_at);
  }
}

}  // namespace cr::stock::tiles
