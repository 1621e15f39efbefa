#include "coderack/rack/weights.hpp"
#include <algorithm>
#include <limits>
#include "coderack/rack/eviction.hpp"

namespace cr {
namespace {

// std::pow differs between platforms in its last digits; these series use only + - * /.
constexpr double natural_log(double value) {
  const double ratio = (value - 1) / (value + 1);
  double power = ratio;
  double sum = 0;
  for (int odd = 1; odd < 140; odd += 2) {
    sum += power / odd;
    power *= ratio * ratio;
  }
  return 2 * sum;
}

constexpr double exponential(double value) {
  double term = 1;
  double sum = 1;
  for (int order = 1; order < 64; ++order) {
    term *= value / order;
    sum += term;
  }
  return sum;
}

constexpr std::int32_t rounded(double value) {
  const auto whole = static_cast<std::int32_t>(value);
  return 2 * (value - whole) < 1 ? whole : whole + 1;
}

constexpr WeightTable power_table(double scale, double cold_exponent, double hot_exponent) {
  WeightTable table{};
  for (unsigned bin = 0; bin < bin_count; ++bin) {
    const double log_bin = natural_log(bin + 1);
    for (int temperature = 0; temperature <= max_temperature; ++temperature) {
      const double exponent =
          cold_exponent + (hot_exponent - cold_exponent) * temperature / max_temperature;
      table[temperature][bin] = rounded(scale * exponential(exponent * log_bin));
    }
  }
  return table;
}

/// Each bin outweighs the one below by the same ratio.
constexpr WeightTable ratio_table(double cold_ratio, double hot_ratio) {
  WeightTable table{};
  for (int temperature = 0; temperature <= max_temperature; ++temperature) {
    const double ratio = cold_ratio + (hot_ratio - cold_ratio) * temperature / max_temperature;
    double weight = 1;
    for (unsigned bin = 0; bin < bin_count; ++bin, weight *= ratio)
      table[temperature][bin] = rounded(weight);
  }
  return table;
}

constexpr std::int32_t heaviest_in(unsigned rack_size) {
  return std::numeric_limits<std::int32_t>::max() /
         static_cast<std::int32_t>(std::max(rack_size, 1U));
}

/// The rows that are too heavy for the largest rack are scaled down, but no weight to 0.
constexpr WeightTable fit_for_any_rack(WeightTable table) {
  for (BinWeights& row : table) {
    const std::int32_t divisor = row[bin_count - 1] / heaviest_in(max_rack_size) + 1;
    for (unsigned bin = 0; bin < bin_count; ++bin) row[bin] = std::max(1, row[bin] / divisor);
  }
  return table;
}

// Scaled by 16 so that rounding does not flatten the hot end.
constexpr WeightTable game_table = power_table(16, 4, 1);
constexpr WeightTable copycat_table = power_table(1, 110.0 / 15, 10.0 / 15);
constexpr WeightTable sharp_table = ratio_table(16, 2);
constexpr WeightTable lighter_sharp_table = fit_for_any_rack(sharp_table);
constexpr WeightTable equal_table = power_table(1, 0, 0);

}  // namespace

const WeightTable& weight_table(Curve curve, unsigned rack_size) {
  if (curve == Curve::game) return game_table;
  if (curve == Curve::copycat) return copycat_table;
  return sharp_table[0][bin_count - 1] <= heaviest_in(rack_size) ? sharp_table
                                                                 : lighter_sharp_table;
}

const WeightTable& equal_weights() { return equal_table; }

}  // namespace cr
