#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "coderack/codelet.hpp"
#include "coderack/rack/random.hpp"

namespace cr {

inline constexpr unsigned slot_bits = 12;
inline constexpr unsigned max_rack_size = 1U << slot_bits;

/// Of three slots picked at random, with replacement, the one whose codelet has the highest
/// (age + 1) x (101 - urgency). A tie goes to the earlier pick.
inline unsigned pick_victim(std::span<const Codelet> slots, Random& random, std::uint32_t now) {
  const auto size = static_cast<std::uint32_t>(slots.size());
  // Score, order and slot in one number, so that the choice has no branch to mispredict.
  const auto ranked = [&](std::uint32_t bits, std::uint64_t precedence) {
    const unsigned slot = scale_down(bits, size);
    const std::uint64_t score =
        (std::uint64_t{now - slots[slot].birth} + 1) * (max_urgency + 1U - slots[slot].urgency);
    return (score * 4 + precedence) << slot_bits | slot;
  };
  // Three picks among 4096 need more than 32 bits, so each takes 21 of 64.
  const std::uint32_t one = random.bits();
  const std::uint32_t two = random.bits();
  const std::uint64_t worst = std::max(std::max(ranked(one, 2), ranked(two, 1)),
                                       ranked(one << 21U | (two << 21U) >> 11U, 0));
  return static_cast<unsigned>(worst % max_rack_size);
}

}  // namespace cr
