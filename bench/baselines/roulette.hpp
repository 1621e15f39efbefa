#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

#include "bench/baselines/slot_rack.hpp"

namespace bench {

/// Walks the slots until their weights add up to a random ticket. The total is kept up to date.
class Roulette {
 public:
  explicit Roulette(unsigned size) : bins_(size, no_bin) {}

  void set_weights(const cr::BinWeights& weights) {
    weights_ = weights.data();
    total_ = std::inner_product(weights.begin(), weights.end(), counts_.begin(), 0);
  }

  void set_bin(unsigned slot, std::uint8_t bin) {
    const std::uint8_t before = bins_[slot];
    total_ += weights_[bin] - weights_[before];
    --counts_[before];
    ++counts_[bin];
    bins_[slot] = bin;
  }

  unsigned pick(cr::Random& random) const {
    auto ticket = static_cast<std::int32_t>(random.below(total_));
    for (unsigned slot = 0;; ++slot) {
      ticket -= weights_[bins_[slot]];
      if (ticket < 0) return slot;
    }
  }

  void prefetch() const { cr::prefetch_bytes(bins_.data(), bins_.size()); }

 private:
  std::vector<std::uint8_t> bins_;
  std::array<std::int32_t, 8> counts_{};
  const std::int32_t* weights_ = nullptr;
  std::int32_t total_ = 0;
};

}  // namespace bench
