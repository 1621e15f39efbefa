#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "bench/baselines/slot_rack.hpp"

namespace bench {

/// A binary tree of weight sums, descended without branches. A new temperature rebuilds it.
class SumTree {
 public:
  explicit SumTree(unsigned size) : bins_(std::bit_ceil(size), no_bin), sums_(2 * bins_.size()) {}

  void set_weights(const cr::BinWeights& weights) {
    weights_ = weights.data();
    const std::size_t leaves = bins_.size();
    for (std::size_t slot = 0; slot < leaves; ++slot) sums_[leaves + slot] = weights[bins_[slot]];
    for (std::size_t node = leaves - 1; node > 0; --node) {
      sums_[node] = sums_[2 * node] + sums_[2 * node + 1];
    }
  }

  void set_bin(unsigned slot, std::uint8_t bin) {
    bins_[slot] = bin;
    const std::size_t leaf = bins_.size() + slot;
    const std::int32_t change = weights_[bin] - sums_[leaf];
    for (std::size_t node = leaf; node > 0; node /= 2) sums_[node] += change;
  }

  unsigned pick(cr::Random& random) const {
    auto ticket = static_cast<std::int32_t>(random.below(sums_[1]));
    std::size_t node = 1;
    while (node < bins_.size()) {
      const std::int32_t left = sums_[2 * node];
      const std::int32_t go_right = ticket >= left ? 1 : 0;
      ticket -= left & -go_right;
      node = 2 * node + go_right;
    }
    return static_cast<unsigned>(node - bins_.size());
  }

  void prefetch() const {
    cr::prefetch_bytes(bins_.data(), bins_.size());
    cr::prefetch_bytes(sums_.data(), sums_.size() * sizeof(std::int32_t));
  }

 private:
  std::vector<std::uint8_t> bins_;
  std::vector<std::int32_t> sums_;
  const std::int32_t* weights_ = nullptr;
};

}  // namespace bench
