#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "domain/formats/map.hpp"

namespace sim {

/// Which teams have someone in each large square of the map, to tell at once that no enemy is near.
class Presence {
 public:
  Presence(const Map& map, float range)
      : per_cell_(1 / std::max(range, smallest_square)),
        width_(square_of(static_cast<float>(map.width)) + 2),
        teams_(width_ * (square_of(static_cast<float>(map.height)) + 2)) {}

  void clear() { std::ranges::fill(teams_, 0); }
  void add(cr::Vec3 spot, int team) { teams_[place_of(spot)] |= bit_of(team); }

  /// False only if nobody of another team is within the range.
  [[nodiscard]] bool may_have_enemy_near(cr::Vec3 spot, int team) const {
    const std::size_t middle = place_of(spot);
    std::uint32_t near = 0;
    for (const std::size_t row : {middle - width_, middle, middle + width_})
      near |= teams_[row - 1] | teams_[row] | teams_[row + 1];
    return team >= last_bit || (near & ~bit_of(team)) != 0;
  }

 private:
  static constexpr float smallest_square = 8;
  /// Shared by all the teams from that one on.
  static constexpr int last_bit = 31;

  static std::uint32_t bit_of(int team) {
    return 1U << static_cast<unsigned>(std::min(team, last_bit));
  }
  /// There is a border of empty squares.
  [[nodiscard]] std::size_t square_of(float along) const {
    return static_cast<std::size_t>(static_cast<int>(along * per_cell_)) + 1;
  }
  [[nodiscard]] std::size_t place_of(cr::Vec3 spot) const {
    return square_of(spot.y) * width_ + square_of(spot.x);
  }

  float per_cell_;
  std::size_t width_;
  std::vector<std::uint32_t> teams_;  ///< a bit for each
};

}  // namespace sim
