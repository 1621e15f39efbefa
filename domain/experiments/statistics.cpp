#include "domain/experiments/statistics.hpp"

#include <algorithm>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace sim {
namespace {

// Stopping as soon as an interval is narrow favours the runs of luck that make it so, and then it
// covers the truth too seldom. So a rule stops only when the interval would be narrow for any
// variance that the sample leaves plausible.
constexpr double plausible = 0.99;

double z_for(double confidence) {
  return boost::math::quantile(boost::math::normal(), (1 + confidence) / 2);
}

bool is_enough(std::uint64_t trials, double variance, double error) {
  return trials >= fewest_trials &&
         z_for(0.95) * std::sqrt(variance / static_cast<double>(trials)) <= error;
}

}  // namespace

Interval wilson_interval(std::uint64_t successes, std::uint64_t trials, double confidence) {
  if (trials == 0) return {};
  const double z = z_for(confidence);
  const auto n = static_cast<double>(trials);
  const auto k = static_cast<double>(successes);
  const double centre = (k + z * z / 2) / (n + z * z);
  const double spread = z * std::sqrt(k * (n - k) / n + z * z / 4) / (n + z * z);
  // Rounding would leave the ends a hair off 0 and 1.
  return {successes == 0 ? 0 : centre - spread, successes == trials ? 1 : centre + spread};
}

bool is_tight(std::uint64_t successes, std::uint64_t trials, double error) {
  const Interval rates = wilson_interval(successes, trials, plausible);
  const double worst = std::clamp(0.5, rates.low, rates.high);
  return is_enough(trials, worst * (1 - worst), error) &&
         wilson_interval(successes, trials).half_width() <= error;
}

Interval mean_interval(double mean, double standard_error, std::uint64_t groups) {
  const auto n = static_cast<double>(groups);
  const double spread =
      quantile(boost::math::students_t(n - 1), 0.975) * standard_error * std::sqrt(n / (n - 1));
  return {std::max(0.0, mean - spread), std::min(1.0, mean + spread)};
}

void Pairs::add(bool a_won, bool b_won) {
  ++count;
  only_a += a_won && !b_won ? 1 : 0;
  only_b += b_won && !a_won ? 1 : 0;
}

double Pairs::difference() const {
  return count == 0 ? 0
                    : (static_cast<double>(only_b) - static_cast<double>(only_a)) /
                          static_cast<double>(count);
}

Interval Pairs::interval(double confidence) const {
  if (count == 0) return {-1, 1};
  const auto n = static_cast<double>(count);
  const auto a = static_cast<double>(only_a);
  const auto b = static_cast<double>(only_b);
  const double z = z_for(confidence);
  // Whether the sample is within chance of a true difference of `gap`.
  const auto is_plausible = [&](double gap) {
    const double middle = (2 * n - b + a) * gap - a - b;
    const double likeliest_only_a =
        (std::sqrt(std::max(middle * middle + 8 * n * a * gap * (1 - gap), 0.0)) - middle) /
        (4 * n);
    return (b - a - n * gap) * (b - a - n * gap) <=
           z * z * n * (2 * likeliest_only_a + gap * (1 - gap));
  };
  const auto edge = [&](double outside) {
    constexpr int halvings = 40;
    double inside = difference();
    for (int step = 0; step < halvings; ++step) {
      const double middle = (inside + outside) / 2;
      (is_plausible(middle) ? inside : outside) = middle;
    }
    return inside;
  };
  return {edge(-1), edge(1)};
}

bool Pairs::is_tight(double error) const {
  const Interval gaps = interval(plausible);
  const double least_gap = std::clamp(0.0, gaps.low, gaps.high);
  const double most_disagreement = wilson_interval(only_a + only_b, count, plausible).high;
  return is_enough(count, most_disagreement - least_gap * least_gap, error) &&
         interval().half_width() <= error;
}

std::string_view Pairs::verdict(double margin) const {
  const auto [low, high] = interval();
  if (low > -margin && high < margin) return "equivalent";
  if (low > 0) return "better";
  return high < 0 ? "worse" : "inconclusive";
}

}  // namespace sim
