#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "domain/formats/map.hpp"

namespace sim {

/// Tells in constant time that nothing could hide one spot from another, which saves tracing most
/// lines of sight. It holds however doors move.
class Clearings {
 public:
  explicit Clearings(const Map& map) : stride_(map.width + 1), counts_(stride_ * (map.height + 1)) {
    for (int y = 0; y < map.height; ++y) {
      std::uint16_t in_row = 0;
      for (int x = 0; x < map.width; ++x) {
        const Cell cell = map.at(x, y);
        in_row += traits(cell).opaque || cell == Cell::brush || is_door(cell) ? 1 : 0;
        counts_[(y + 1) * stride_ + x + 1] =
            static_cast<std::uint16_t>(count_before(x + 1, y) + in_row);
      }
    }
  }

  /// For two spots on the map.
  [[nodiscard]] bool is_open_between(cr::Vec3 a, cr::Vec3 b) const {
    const auto left = static_cast<int>(std::min(a.x, b.x));
    const auto top = static_cast<int>(std::min(a.y, b.y));
    const int right = static_cast<int>(std::max(a.x, b.x)) + 1;
    const int bottom = static_cast<int>(std::max(a.y, b.y)) + 1;
    const int count = count_before(right, bottom) - count_before(left, bottom) -
                      count_before(right, top) + count_before(left, top);
    return static_cast<std::uint16_t>(count) == 0 && (right - left) * (bottom - top) <= UINT16_MAX;
  }

 private:
  [[nodiscard]] int count_before(int x, int y) const { return counts_[y * stride_ + x]; }

  std::size_t stride_;
  std::vector<std::uint16_t> counts_;  ///< of such cells above and to the left, modulo 2^16
};

}  // namespace sim
