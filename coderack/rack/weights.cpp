#include "coderack/rack/weights.hpp"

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

// Scaled by 16 so that rounding does not flatten the hot end.
constexpr WeightTable game_table = power_table(16, 4, 1);
constexpr WeightTable copycat_table = power_table(1, 110.0 / 15, 10.0 / 15);
constexpr WeightTable equal_table = power_table(1, 0, 0);

}  // namespace

const WeightTable& weight_table(Curve curve) {
  return curve == Curve::copycat ? copycat_table : game_table;
}

const WeightTable& equal_weights() { return equal_table; }

}  // namespace cr
