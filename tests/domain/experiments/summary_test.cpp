#include "domain/experiments/summary.hpp"

#include <gtest/gtest.h>

namespace sim {
namespace {

// The examples of R. Newcombe, "Two-sided confidence intervals for the single proportion",
// Statistics in Medicine 17, 1998: the score method without continuity correction.
TEST(WilsonInterval, MatchesPublishedValues) {
  struct Example {
    std::uint64_t successes;
    std::uint64_t trials;
    Interval interval;
  };
  for (const Example& example :
       {Example{81, 263, {0.2553, 0.3662}}, Example{15, 148, {0.0624, 0.1605}},
        Example{0, 20, {0, 0.1611}}, Example{1, 29, {0.0061, 0.1718}}}) {
    const Interval interval = wilson_interval(example.successes, example.trials);
    EXPECT_NEAR(interval.low, example.interval.low, 0.00005);
    EXPECT_NEAR(interval.high, example.interval.high, 0.00005);
  }
}

TEST(WilsonInterval, ReachesZeroAndOneExactly) {
  EXPECT_EQ(wilson_interval(0, 7).low, 0);
  EXPECT_EQ(wilson_interval(7, 7).high, 1);
}

TEST(BatchSummary, RatesWinsAgainstAllRuns) {
  BatchSummary summary(Scenario{.teams = {{.name = "red"}, {.name = "blue"}}});
  summary.add({.end = End::victory, .winner = "blue"});
  summary.add({.end = End::victory, .winner = "blue"});
  summary.add({.end = End::timeout});
  summary.add({.end = End::done});
  EXPECT_EQ(summary.runs, 4U);
  EXPECT_EQ(summary.timeouts, 1U);
  EXPECT_EQ(summary.done, 1U);
  EXPECT_EQ(summary.teams[0].wins, 0U);
  EXPECT_EQ(summary.rate(summary.teams[1].wins), 0.5);
}

}  // namespace
}  // namespace sim
