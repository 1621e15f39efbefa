#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "coderack/rack/prefix_sums.hpp"

namespace cr::detail {

/// A byte of each key of a short list, side by side. A search that stops at the first match costs a
/// mispredicted branch, which is more than comparing them all at once. A match may be a false one.
template <unsigned Size>
struct alignas(16) Marks : std::array<std::uint8_t, Size> {
  static_assert(Size % 16 == 0 && Size < 64);

  /// A bit for each of the first `count` that equals `mark`.
  [[nodiscard]] std::uint64_t matches(std::uint8_t mark, std::size_t count) const {
    std::uint64_t found = 0;
#if defined(CODERACK_SSE2)
    const auto* lanes = reinterpret_cast<const __m128i*>(this->data());
    const __m128i wanted = _mm_set1_epi8(static_cast<char>(mark));
    const auto sixteen = [&](unsigned group) {
      return static_cast<std::uint64_t>(_mm_movemask_epi8(_mm_cmpeq_epi8(lanes[group], wanted)))
             << 16 * group;
    };
    found = sixteen(0);
    if constexpr (Size > 16) found |= sixteen(1);
    if constexpr (Size > 32) found |= sixteen(2);
    found &= (std::uint64_t{1} << count) - 1;
#else
    for (std::size_t index = 0; index < count; ++index)
      found |= std::uint64_t{(*this)[index] == mark} << index;
#endif
    return found;
  }
};

}  // namespace cr::detail
