#pragma once

#include <cstdint>
#include <limits>
#include <random>
#include <vector>

#include "bench/baselines/slot_rack.hpp"

namespace bench {

/// std::discrete_distribution, rebuilt for each draw because it cannot change one weight.
class DiscreteDistribution {
 public:
  explicit DiscreteDistribution(unsigned size) : bins_(size, no_bin), slot_weights_(size) {}

  void set_weights(const cr::BinWeights& weights) {
    weights_ = weights.data();
    for (std::size_t slot = 0; slot < bins_.size(); ++slot) {
      slot_weights_[slot] = weights[bins_[slot]];
    }
  }

  void set_bin(unsigned slot, std::uint8_t bin) {
    bins_[slot] = bin;
    slot_weights_[slot] = weights_[bin];
  }

  unsigned pick(cr::Random& random) const {
    Generator generator{random};
    return std::discrete_distribution<unsigned>(slot_weights_.begin(),
                                                slot_weights_.end())(generator);
  }

  void prefetch() const {
    cr::prefetch_bytes(bins_.data(), bins_.size());
    cr::prefetch_bytes(slot_weights_.data(), slot_weights_.size() * sizeof(std::int32_t));
  }

 private:
  struct Generator {
    using result_type = std::uint32_t;
    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }
    result_type operator()() const { return random.bits(); }
    cr::Random& random;
  };

  std::vector<std::uint8_t> bins_;
  std::vector<std::int32_t> slot_weights_;
  const std::int32_t* weights_ = nullptr;
};

}  // namespace bench
