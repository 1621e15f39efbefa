#pragma once

#include <cstdint>

#include "coderack/rack/pcg.hpp"

namespace cr {

/// Maps 32 random bits to [0, bound). The standard distributions differ between platforms.
constexpr std::uint32_t scale_down(std::uint32_t bits, std::uint32_t bound) {
  return static_cast<std::uint32_t>((std::uint64_t{bits} * bound) >> 32U);
}

/// SplitMix64's finaliser: neighbouring inputs give unrelated outputs.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
  value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
  return value ^ (value >> 31U);
}

/// One pcg32 stream.
class Random {
 public:
  /// Both are scrambled, because pcg32 streams that share a state are correlated.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : engine_(scramble(scramble(seed + 1) + stream), scramble(stream + 1)) {}

  std::uint32_t bits() { return engine_(); }
  std::uint32_t below(std::uint32_t bound) { return scale_down(bits(), bound); }
  /// In [0, 1).
  float unit() { return static_cast<float>(bits() >> 8U) * 0x1p-24F; }
  float between(float low, float high) { return low + (high - low) * unit(); }

  /// How many numbers have been drawn since it was `start`.
  [[nodiscard]] std::uint64_t drawn_since(const Random& start) const {
    return engine_ - start.engine_;
  }
  void skip(std::uint64_t draws) { engine_.advance(draws); }

 private:
  pcg32 engine_;
};

}  // namespace cr
