#pragma once

#include <cstddef>
#include <span>

#if defined(_MSC_VER) && defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace cr {

inline constexpr std::size_t cache_line = 64;

inline void prefetch_bytes(const void* start, std::size_t size) {
  for (std::size_t offset = 0; offset < size; offset += cache_line) {
    [[maybe_unused]] const char* line = static_cast<const char*>(start) + offset;
#if defined(__GNUC__)
    __builtin_prefetch(line);
    // g++ takes a loop of nothing but prefetches for dead code.
    asm volatile("");
#elif defined(_M_X64)
    _mm_prefetch(line, _MM_HINT_T0);
#endif
  }
}

/// The many-agent loop. While one thinker is visited, the memory of those after him is fetched:
/// `prefetch_head()` asks for the part that holds his pointers, and `prefetch()`, two visits
/// later, for what they point to.
template <class Thinker, class Visit>
void for_each_prefetched(std::span<Thinker> thinkers, Visit&& visit) {
  const std::size_t count = thinkers.size();
  for (std::size_t index = 0; index < count; ++index) {
    if (index + 4 < count) thinkers[index + 4].prefetch_head();
    if (index + 2 < count) thinkers[index + 2].prefetch();
    visit(thinkers[index]);
  }
}

}  // namespace cr
