#pragma once

#include <cstdint>
#include <string_view>

namespace sim {

/// No rule stops an experiment sooner.
inline constexpr std::uint64_t fewest_trials = 30;

struct Interval {
  [[nodiscard]] double half_width() const { return (high - low) / 2; }

  double low = 0;
  double high = 1;
};

/// Wilson's score interval for a proportion, without continuity correction.
Interval wilson_interval(std::uint64_t successes, std::uint64_t trials, double confidence = 0.95);
/// Whether sampling may stop, with its 95% interval no more than `error` to either side.
bool is_tight(std::uint64_t successes, std::uint64_t trials, double error);

/// Student's 95% interval for a share that is the mean of `groups`, with the standard error that
/// they give before the correction for a sample.
Interval mean_interval(double mean, double standard_error, std::uint64_t groups);

/// Two variants, run by run.
struct Pairs {
  void add(bool a_won, bool b_won);
  /// b's win rate less a's.
  [[nodiscard]] double difference() const;
  /// Tango's score interval, which stays wide enough when few pairs or none disagree.
  [[nodiscard]] Interval interval(double confidence = 0.95) const;
  [[nodiscard]] bool is_tight(double error) const;
  /// Of b: "better", "worse", "equivalent" or "inconclusive".
  [[nodiscard]] std::string_view verdict(double margin) const;

  std::uint64_t count = 0;
  std::uint64_t only_a = 0;
  std::uint64_t only_b = 0;
};

}  // namespace sim
