#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "coderack/rack/prefetch.hpp"

namespace cr {

/// Spreads a large prefetch over the steps of a loop. A core has only a dozen or so misses in
/// flight, so asking for a whole rack at once stalls it, while a few lines a codelet are hidden.
///
/// The range passes from defer() to the thread's next loop. It is never read, so it may dangle.
class PacedPrefetch {
 public:
  /// Leaves a range for the next loop, and fetches at once any that no loop took up.
  static void defer(const void* start, std::size_t size) {
    const Range untaken = std::exchange(deferred(), {static_cast<const char*>(start), size});
    prefetch_bytes(untaken.start, untaken.size);
  }

  /// Takes up the deferred range, for a loop of at most `steps` steps.
  explicit PacedPrefetch(int steps) : PacedPrefetch(std::exchange(deferred(), {}), steps) {}
  PacedPrefetch(const void* start, std::size_t size, int steps)
      : PacedPrefetch({static_cast<const char*>(start), size}, steps) {}

  void step() {
    if (left_.size == 0) return;
    const std::size_t size = std::min(stride_, left_.size);
    prefetch_bytes(left_.start, size);
    left_ = {left_.start + size, left_.size - size};
  }

  /// Fetches what is left when the loop ends early.
  void finish() const { prefetch_bytes(left_.start, left_.size); }

 private:
  struct Range {
    const char* start;
    std::size_t size;
  };

  PacedPrefetch(Range range, int steps) : left_(range) {
    if (left_.size == 0) return;
    const auto lines = static_cast<unsigned>((left_.size - 1) / cache_line);
    stride_ = (lines / static_cast<unsigned>(std::max(steps, 1)) + 1) * cache_line;
  }

  static Range& deferred() {
    thread_local Range range{};
    return range;
  }

  Range left_;
  std::size_t stride_ = 0;
};

}  // namespace cr
