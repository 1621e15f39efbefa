#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "bench/workload.hpp"

namespace bench {

/// A FIFO ring: what the workload costs when nothing is chosen. Its one pcg32 call a cycle is the
/// workload's own.
class Floor {
 public:
  explicit Floor(const cr::RackDef& def)
      : ring_(std::bit_ceil(def.size)), mask_(ring_.size() - 1) {}

  void set_temperature(int /*temperature*/) {}
  void post(const cr::Codelet& codelet) { ring_[tail_++ & mask_] = codelet; }

  template <class Run>
  int run(cr::Random& /*random*/, std::uint32_t /*now*/, int capacity, Run&& run) {
    int ran = 0;
    cr::PacedPrefetch u(capacity);
    for (; ran < capacity && head_ != tail_; ++ran) {
      u.step();
      run(cr::Codelet{ring_[head_++ & mask_]});
    }
    u.finish();
    return ran;
  }

  /// Only the entries that the next tick reads, which in a full ring are the ones it writes.
  void prefetch() const { cr::PacedPrefetch::defer(&ring_[head_ & mask_], 513); }

 private:
  std::vector<cr::Codelet> ring_;
  std::size_t mask_;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
};

}  // namespace bench
