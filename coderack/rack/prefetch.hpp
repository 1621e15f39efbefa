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

/// The many-agent loop. While one agent is visited, the memory of those after it is fetched:
/// `prefetch_head()` asks for the part that holds an agent's pointers, and `fetch`, `Ahead` visits
/// later, for what they point to.
template <std::size_t Ahead, class Item, class Fetch, class Visit>
void for_each_prefetched(std::span<Item> items, Fetch fetch, Visit&& visit) {
  const std::size_t count = items.size();
  for (std::size_t index = 0; index < count; ++index) {
    if (index + 2 * Ahead < count) items[index + 2 * Ahead].prefetch_head();
    if (index + Ahead < count) fetch(items[index + Ahead]);
    visit(items[index]);
  }
}

/// For thinking, which needs all that `prefetch()` asks for.
template <class Item, class Visit>
void for_each_prefetched(std::span<Item> items, Visit&& visit) {
  for_each_prefetched<2>(
      items, [](Item& item) { item.prefetch(); }, visit);
}

}  // namespace cr
