#pragma once

#include <array>
#include <cstdint>

#include "coderack/codelet.hpp"

namespace cr {

inline constexpr unsigned bin_count = 7;

/// The bin, from 0, that an urgency falls into.
constexpr unsigned bin_of(unsigned urgency) { return urgency * bin_count / (max_urgency + 1); }

/// What one codelet of each bin weighs. The eighth lane is 0, and fills a SIMD register.
using BinWeights = std::array<std::int32_t, 8>;
/// Indexed by temperature.
using WeightTable = std::array<BinWeights, max_temperature + 1>;

/// For a rack of that size, whose weights must add up in 31 bits.
const WeightTable& weight_table(Curve curve, unsigned rack_size = 1);
const WeightTable& equal_weights();

}  // namespace cr
