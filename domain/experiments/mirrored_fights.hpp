#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "domain/scenario/scenario.hpp"

namespace sim {

struct FightKind {
  std::string_view name;
  int swordsmen;  ///< a side
  int archers;
  int width;  ///< of the map, in cells
  int height;
  int largest_block;  ///< cells a side
  int tries_at_blocks;
};

inline constexpr std::array fight_kinds{
    FightKind{"mixed", 3, 1, 30, 15, 3, 10},  FightKind{"melee", 5, 0, 30, 15, 3, 4},
    FightKind{"six", 4, 2, 36, 19, 3, 16},    FightKind{"archers", 1, 3, 30, 15, 3, 10},
    FightKind{"twelve", 9, 3, 56, 40, 8, 40},
};

/// Two equal teams on a random map that is the same from either end.
Scenario mirrored_scenario(const FightKind& kind, std::uint64_t seed);

}  // namespace sim
