#pragma once

#include <boost/math/distributions/chi_squared.hpp>
#include <cstddef>
#include <vector>

namespace rack_tests {

/// Seeds are fixed, so a test either always passes or always fails; this is the chance that a
/// correct change to the stream breaks one comparison.
inline constexpr double significance = 1e-5;

/// Counts outcomes beside their stated chances, which may differ from trial to trial. That only
/// lowers the variance, so the test stays on the safe side.
class Tally {
 public:
  explicit Tally(std::size_t cells) : observed_(cells), expected_(cells) {}

  void observe(std::size_t cell) { ++observed_.at(cell); }
  void expect(std::size_t cell, double chance) { expected_.at(cell) += chance; }

  /// Pearson's test. A cell expected fewer than 10 times is pooled with its neighbour.
  [[nodiscard]] double p_value() const {
    std::vector<double> observed{0};
    std::vector<double> expected{0};
    double remaining = 0;
    for (const double count : expected_) remaining += count;
    for (std::size_t cell = 0; cell < expected_.size(); ++cell) {
      if (expected.back() >= 10 && remaining >= 10) {
        observed.push_back(0);
        expected.push_back(0);
      }
      observed.back() += observed_[cell];
      expected.back() += expected_[cell];
      remaining -= expected_[cell];
    }
    double statistic = 0;
    for (std::size_t cell = 0; cell < expected.size(); ++cell) {
      const double excess = observed[cell] - expected[cell];
      statistic += excess * excess / expected[cell];
    }
    // Throws if only one cell is left, so that too few trials cannot pass.
    const boost::math::chi_squared distribution(static_cast<double>(expected.size() - 1));
    return cdf(complement(distribution, statistic));
  }

 private:
  std::vector<double> observed_;
  std::vector<double> expected_;
};

}  // namespace rack_tests
