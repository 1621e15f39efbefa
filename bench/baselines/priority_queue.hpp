#pragma once

#include <cstdint>
#include <queue>
#include <vector>

#include "coderack/rack/rack.hpp"

namespace bench {

struct LessUrgent {
  bool operator()(const cr::Codelet& a, const cr::Codelet& b) const {
    return a.urgency < b.urgency;
  }
};

/// The most urgent first: not random, and blind to temperature.
class PriorityQueue : std::priority_queue<cr::Codelet, std::vector<cr::Codelet>, LessUrgent> {
 public:
  explicit PriorityQueue(const cr::RackDef& def) { c.reserve(def.size); }

  void set_temperature(int /*temperature*/) {}
  void post(const cr::Codelet& codelet) { push(codelet); }
  /// Drops the last leaf, the cheapest eviction that a heap has.
  void evict(cr::Random& /*random*/, std::uint32_t /*now*/) { c.pop_back(); }

  template <class Run>
  int run(cr::Random& /*random*/, std::uint32_t /*now*/, int capacity, Run&& run) {
    int ran = 0;
    cr::PacedPrefetch upcoming(capacity);
    for (; ran < capacity && !empty(); ++ran) {
      upcoming.step();
      const cr::Codelet codelet = top();
      pop();
      run(codelet);
    }
    upcoming.finish();
    return ran;
  }

  void prefetch() const { cr::PacedPrefetch::defer(c.data(), c.size() * sizeof(cr::Codelet)); }
};

}  // namespace bench
