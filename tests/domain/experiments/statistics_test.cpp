#include "domain/experiments/statistics.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "coderack/rack/random.hpp"

namespace sim {
namespace {

/// The share of trials for which `trial` gives true.
template <class Trial>
double share_of(int trials, Trial trial) {
  cr::Random random{1};
  double count = 0;
  for (int index = 0; index < trials; ++index) count += trial(random) ? 1 : 0;
  return count / trials;
}

Pairs independent(cr::Random& random, float a, float b, int runs) {
  Pairs pairs;
  for (int run = 0; run < runs; ++run) {
    const bool a_won = random.unit() < a;
    pairs.add(a_won, random.unit() < b);
  }
  return pairs;
}

bool covers(Interval interval, double truth) {
  return interval.low <= truth && truth <= interval.high;
}

TEST(VerdictStatistics, EqualVariantsSeldomDifferAndAGapOfFifteenPointsIsFound) {
  for (const int runs : {30, 200, 500}) {
    for (const float rate : {0.05F, 0.5F, 0.8F})
      EXPECT_LE(share_of(500,
                         [&](cr::Random& random) {
                           return !covers(independent(random, rate, rate, runs).interval(), 0);
                         }),
                0.08);
  }
  const auto found_in = [](int runs) {
    return share_of(500, [&](cr::Random& random) {
      return independent(random, 0.425F, 0.575F, runs).verdict(0.05) == "better";
    });
  };
  EXPECT_GE(found_in(200), 0.8);
  EXPECT_LT(found_in(30), 0.5);
}

TEST(VerdictStatistics, ARareDifferenceAtTheMarginIsSeldomCalledEquivalent) {
  EXPECT_EQ((Pairs{40, 0, 0}).verdict(0.05), "inconclusive");
  EXPECT_EQ((Pairs{100, 0, 0}).verdict(0.05), "equivalent");
  for (const int runs : {40, 60, 75, 100, 150, 300}) {
    for (const float only_a : {0.0F, 0.02F}) {
      EXPECT_LE(share_of(2000,
                         [&](cr::Random& random) {
                           Pairs pairs;
                           for (int run = 0; run < runs; ++run) {
                             const float draw = random.unit();
                             pairs.add(draw<only_a, draw> 1 - only_a - 0.05F);
                           }
                           return pairs.verdict(0.05) == "equivalent";
                         }),
                0.04)
          << runs << " " << only_a;
    }
  }
}

TEST(Verdict, EachIsGivenWhenTheIntervalSaysSo) {
  EXPECT_EQ((Pairs{100, 2, 30}).verdict(0.05), "better");
  EXPECT_EQ((Pairs{100, 30, 2}).verdict(0.05), "worse");
  EXPECT_EQ((Pairs{100, 20, 22}).verdict(0.05), "inconclusive");
  EXPECT_EQ((Pairs{10'000, 200, 400}).verdict(0.05), "equivalent");
  EXPECT_EQ((Pairs{10'000, 200, 400}).verdict(0.01), "better");
}

TEST(TargetErrorStatistics, IntervalsKeepTheirCoverageWhereANaiveRuleLosesIt) {
  const auto coverage = [](float rate, auto stops, auto interval_of) {
    return share_of(1000, [&](cr::Random& random) {
      std::uint64_t wins = 0;
      std::uint64_t runs = 0;
      for (; runs < 2 || !stops(wins, runs); ++runs) wins += random.unit() < rate ? 1 : 0;
      return covers(interval_of(wins, runs), rate);
    });
  };
  const auto wilson = [](std::uint64_t wins, std::uint64_t runs) {
    return wilson_interval(wins, runs);
  };
  for (const float rate : {0.02F, 0.1F, 0.25F, 0.5F, 0.9F})
    EXPECT_GE(coverage(
                  rate, [](auto wins, auto runs) { return is_tight(wins, runs, 0.06); }, wilson),
              0.93)
        << rate;

  const auto wald = [](double wins, double runs) {
    const double spread = 1.96 * std::sqrt(wins * (runs - wins) / runs) / runs;
    return Interval{wins / runs - spread, wins / runs + spread};
  };
  EXPECT_LT(
      coverage(
          0.1F, [&](auto wins, auto runs) { return wald(wins, runs).half_width() <= 0.06; }, wald),
      0.5);
}

TEST(TargetErrorStatistics, SoDoThoseOfADifference) {
  for (const auto& [a, b] : {std::pair{0.5F, 0.5F}, {0.4F, 0.55F}, {0.02F, 0.1F}, {0.05F, 0.95F}}) {
    EXPECT_GE(share_of(1000,
                       [a = a, b = b](cr::Random& random) {
                         Pairs pairs;
                         while (!pairs.is_tight(0.08)) {
                           const bool a_won = random.unit() < a;
                           pairs.add(a_won, random.unit() < b);
                         }
                         return covers(pairs.interval(), b - a);
                       }),
              0.93)
        << a << " " << b;
  }
}

}  // namespace
}  // namespace sim
