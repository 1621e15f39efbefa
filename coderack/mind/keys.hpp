#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "coderack/rack/prefix_sums.hpp"

namespace cr::detail {

/// The keys of a short list's entries, side by side. A search that stops at the first match costs a
/// mispredicted branch, which is more than comparing them all at once.
template <class Key, unsigned Size>
struct alignas(16) Keys : std::array<Key, Size> {
  static_assert(Size % 16 == 0 && Size < 64 && (sizeof(Key) == 2 || sizeof(Key) == 4));

  /// A bit for each of the first `count` that equals `key`.
  [[nodiscard]] std::uint64_t matches(Key key, std::size_t count) const {
    std::uint64_t found = 0;
#if defined(CODERACK_SSE2)
    const auto* lanes = reinterpret_cast<const __m128i*>(this->data());
    const auto eight = [&](unsigned group) {
      if constexpr (sizeof(Key) == 2) {
        return _mm_cmpeq_epi16(lanes[group], _mm_set1_epi16(static_cast<short>(key)));
      } else {
        const __m128i wanted = _mm_set1_epi32(static_cast<int>(key));
        return _mm_packs_epi32(_mm_cmpeq_epi32(lanes[2 * group], wanted),
                               _mm_cmpeq_epi32(lanes[2 * group + 1], wanted));
      }
    };
    const auto sixteen = [&](unsigned group) {
      const int bits = _mm_movemask_epi8(_mm_packs_epi16(eight(2 * group), eight(2 * group + 1)));
      return static_cast<std::uint64_t>(bits) << 16 * group;
    };
    found = sixteen(0);
    if constexpr (Size > 16) found |= sixteen(1);
    if constexpr (Size > 32) found |= sixteen(2);
    found &= (std::uint64_t{1} << count) - 1;
#else
    for (std::size_t index = 0; index < count; ++index)
      found |= std::uint64_t{(*this)[index] == key} << index;
#endif
    return found;
  }
};

}  // namespace cr::detail
