#pragma once

#include <array>
#include <cstdint>

namespace sim {

/// As 0xRRGGBB, by a team's place in its scenario, in replays and reports alike.
constexpr std::uint32_t team_colour(std::size_t team) {
  constexpr std::array<std::uint32_t, 12> colours{0xe8553e, 0x3583e6, 0xa55fe0, 0x16a596,
                                                  0xe08a14, 0xd6409f, 0x58a82c, 0x8c6e54,
                                                  0x56b4e9, 0x777777, 0xa0a000, 0x4a56b8};
  return colours[team % colours.size()];
}

}  // namespace sim
